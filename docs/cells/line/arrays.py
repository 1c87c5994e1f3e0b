import numpy as np

x = np.array([1, 2, 3])
print(10 * x)
print(10 * x + 5)
print(x[0])
