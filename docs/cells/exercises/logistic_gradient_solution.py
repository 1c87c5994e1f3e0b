import numpy as np


def logistic_gradient(theta, x, y):
    s = theta[0] + theta[1] * x
    h = 1 / (1 + np.exp(-s))
    d0 = (h - y).mean()
    d1 = ((h - y) * x).mean()
    return [d0, d1]
