import numpy as np


def logistic_gradient(theta, x, y):
    s = theta[0] + theta[1] * x
    # np.exp(-s) is e to the -s.
    # Return both derivatives.
    return None
