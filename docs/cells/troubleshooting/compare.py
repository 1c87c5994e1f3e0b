import numpy as np

import linreg

# Put your data and result here
x = np.array([0, 1, 2, 3])
y = np.array([1, 3, 4, 4])
theta = [1.2, 1.1]

print(x.shape, y.shape)
limit = linreg.learning_rate_limit(x)
print(f"α < {limit:.4g}")

# Yours, then the exact answer
best = linreg.fit(x, y).theta
for t in [theta, best]:
    j = linreg.cost(t, x, y)
    print("θ =", t)
    print(f"  J = {j:.4g}")
