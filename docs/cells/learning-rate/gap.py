import numpy as np

x = np.array([1, 2, 3])
y = np.array([1, 2, 3])
alpha = 0.45

theta1 = 0.0
for _ in range(6):
    errors = theta1 * x - y
    slope = (errors * x).mean()
    theta1 = theta1 - alpha * slope
    print(f"θ1 = {theta1:.3f}")
