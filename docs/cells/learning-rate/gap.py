import numpy as np

x = np.array([1.0, 2.0, 3.0])
y = np.array([1.0, 2.0, 3.0])
alpha = 0.45

theta1 = 0.0
for _ in range(6):
    slope = np.mean((theta1 * x - y) * x)
    theta1 = theta1 - alpha * slope
    print(f"θ1 = {theta1:.3f}")
