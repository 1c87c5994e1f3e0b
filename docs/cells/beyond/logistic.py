import numpy as np

from linreg import datasets


def g(s):
    return 1 / (1 + np.exp(-s))


def gradient(theta, x, y):
    X = np.column_stack([x**0, x])
    h = g(X @ theta)
    return X.T @ (h - y) / len(y)


data = datasets.japan_ice_cream()
x = (data.x - 20) / 10
y = np.where(data.y >= 800, 1, 0)

start = np.zeros(2)
gradient_descent(x, y, 3, 100, start)
