import numpy as np

x = np.array([0, 1, 2, 3])
y = np.array([1, 3, 4, 4])

h = 1 + 1 * x  # line A
errors = h - y
squares = errors**2
print("h - y =", errors)
print("(h - y)² =", squares)
print("Σ =", squares.sum())
print("m =", len(x))
