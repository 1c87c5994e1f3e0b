import numpy as np

import linreg

x, y = linreg.datasets.houses()

print(linreg.gradient_descent(x, y).theta)
print(linreg.fit(x, y).theta)
print(np.polyfit(x, y, deg=1))
