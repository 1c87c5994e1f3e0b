import numpy as np

import linreg

# Put your own data and result here
x = np.array([0, 1, 2, 3])
y = np.array([1, 3, 4, 4])
theta = [1.2, 1.1]

print(x.shape, y.shape)
print("α <", linreg.learning_rate_limit(x))

# Yours first, then the exact answer
for t in [theta, linreg.fit(x, y).theta]:
    print("θ =", np.round(t, 4), end="  ")
    print(f"J = {linreg.cost(t, x, y):.4g}")
