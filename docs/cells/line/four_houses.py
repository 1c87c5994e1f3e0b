import numpy as np

x = np.array([2104, 1416, 1534, 852])
y = np.array([460, 232, 315, 178])

# One prediction for each house
h = -40 + 0.23 * x
print("h =", h)
print("y =", y)
