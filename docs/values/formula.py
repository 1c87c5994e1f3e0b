"""Numbers quoted in chapter 8."""

import linreg

x, y = [0, 1, 2, 3], [1, 3, 4, 4]
best = linreg.fit(x, y).theta
houses = linreg.fit(*linreg.datasets.houses()).theta

ice_x, ice_y = linreg.datasets.japan_ice_cream()
ice_cream = linreg.fit(ice_x, ice_y).theta
ice_covariance = round(float(((ice_x - ice_x.mean()) * (ice_y - ice_y.mean())).mean()), 1)
ice_variance = round(float(ice_x.var()), 1)
