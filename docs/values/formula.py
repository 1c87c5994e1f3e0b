"""Numbers quoted in chapter 8."""

import linreg

x, y = [0, 1, 2, 3], [1, 3, 4, 4]
best = linreg.fit(x, y).theta
houses = linreg.fit(*linreg.datasets.houses()).theta
