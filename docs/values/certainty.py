"""Numbers quoted in the chapter on certainty."""

import numpy as np

import linreg

x, y = linreg.datasets.japan_ice_cream()
ice = linreg.fit(x, y)
ice_cost, ice_rmse = linreg.cost(ice.theta, x, y), linreg.rmse(ice.theta, x, y)
beyond_one, beyond_two = (np.sum(np.abs(ice.residuals) > n * ice_rmse) for n in (1, 2))
ames = linreg.datasets.ames()
ames_rmse = linreg.rmse(linreg.fit(*ames).theta, *ames)

# What the spread of the simulated slopes tends to.
spread = {m: 150 / np.linspace(8, 32, m, endpoint=False).std() / m**0.5 for m in (10, 40, 160)}

random = np.random.default_rng(0)
draws = (random.choice(120, 120) for _ in range(500))
resampled = np.std([linreg.fit(x[rows], y[rows]).theta[1] for rows in draws])
