import numpy as np

import linreg

x = np.array([0, 1, 2, 3])
y = np.array([1, 3, 4, 4])

# Try 0.01, then 0.4, then 0.5.
alpha = 0.1

walk = linreg.gradient_descent(
    x,
    y,
    learning_rate=alpha,
    steps=200,
)
print(walk)
