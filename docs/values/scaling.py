"""Numbers quoted in chapter 7."""

import numpy as np

import linreg

x, y = linreg.datasets.houses()
limit = linreg.learning_rate_limit(x)
best = linreg.fit(x, y).theta
lowest = linreg.cost(best, x, y)
stalled = linreg.gradient_descent(x, y, 1e-7, 1500)

curvature = np.array([[1, x.mean()], [x.mean(), np.mean(x**2)]])
gentlest, sharpest = np.linalg.eigvalsh(curvature)
steps_to_halve = np.log(0.5) / np.log1p(-1e-7 * gentlest)

centred = x - x.mean()
z = linreg.standardise(x)

ice_x, ice_y = linreg.datasets.japan_ice_cream()
ice_w = linreg.step([0, 0], linreg.standardise(ice_x), ice_y, 1)
ice_theta = ice_w[0] - ice_w[1] * ice_x.mean() / ice_x.std(), ice_w[1] / ice_x.std()
