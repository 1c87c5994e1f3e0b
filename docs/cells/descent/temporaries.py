import numpy as np

x = np.array([0, 1, 2, 3])
y = np.array([1, 3, 4, 4])


def slope0(t0, t1):  # ∂J/∂θ0
    return (t0 + t1 * x - y).mean()


def slope1(t0, t1):  # ∂J/∂θ1
    return ((t0 + t1 * x - y) * x).mean()


t0, t1 = 0, 0
temp0 = t0 - 0.1 * slope0(t0, t1)
temp1 = t1 - 0.1 * slope1(t0, t1)
t0 = temp0
t1 = temp1
print("θ =", round(t0, 3), round(t1, 3))
