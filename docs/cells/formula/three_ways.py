import numpy as np

import linreg

x, y = linreg.datasets.houses()

run = linreg.gradient_descent(x, y)
print(run.theta)
print(linreg.fit(x, y).theta)
print(np.polyfit(x, y, deg=1))
