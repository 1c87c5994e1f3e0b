import numpy as np

x = np.array([1, 2, 3])
y = np.array([1, 2, 3])
m = len(x)

for slope in [0.0, 0.5, 1.0, 1.5, 2.0]:
    errors = slope * x - y
    j = (errors**2).sum() / (2 * m)
    print("θ1 =", slope, " J =", round(j, 2))
