import numpy as np

x = np.array([[1, 2], [2, 0], [3, 1]])
theta = np.array([1, 2, 3])

X = np.column_stack([np.ones(len(x)), x])
h = X @ theta
print(x.shape, X.shape, h.shape)
print("h =", h)
