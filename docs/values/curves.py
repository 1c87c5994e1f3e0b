"""Numbers quoted in the chapter on curves."""

import numpy as np

import linreg

# 2014 comes first, so the first m months are the training set.
x, y = (np.roll(values, -60) for values in linreg.datasets.japan_ice_cream())
seen, unseen, largest = {}, {}, {}
for degree in (1, 2, 3, 9):
    z = linreg.powers((x - 20) / 10, degree)
    theta = linreg.fit(z[:12], y[:12]).theta
    seen[degree] = linreg.rmse(theta, z[:12], y[:12])
    unseen[degree] = linreg.rmse(theta, z[12:], y[12:])
    largest[degree] = np.abs(theta[1:]).max()

many = linreg.fit(z[:84], y[:84]).theta
many_seen, many_unseen = linreg.rmse(many, z[:84], y[:84]), linreg.rmse(many, z[84:], y[84:])
tamed = linreg.rmse(linreg.ridge(z[:12], y[:12], 0.1), z[12:], y[12:])
