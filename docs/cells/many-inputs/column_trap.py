import numpy as np

h = np.array([13, 9, 14, 16])
y = np.array([12, 10, 14, 14])
print(h - y)

column = y.reshape(4, 1)
print(h - column)
