import numpy as np

x1 = [1, 2, 3, 4]
x2 = [2, 0, 1, 1]
x = np.column_stack([x1, x2])

ones = np.ones(len(x))
X = np.column_stack([ones, x])

theta = np.array([5, 2, 3])
h = X @ theta
print(x.shape, X.shape, h.shape)
print("h =", h)
