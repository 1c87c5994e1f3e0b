"""Numbers quoted in chapter 9."""

import numpy as np

import linreg

anscombe = linreg.fit(*linreg.datasets.anscombe(1))
ice_x, ice_y = linreg.datasets.japan_ice_cream()
ice_cream = linreg.fit(ice_x, ice_y)
ames_x, ames_y = linreg.datasets.ames()


def scores(m: int) -> list[float]:
    """R² on m training houses and on the test houses, as in the cell trust/held_out."""
    rows = np.random.default_rng(seed=0).permutation(len(ames_x))
    train, test = rows[:m], rows[2000:]
    theta = linreg.fit(ames_x[train], ames_y[train]).theta
    return [linreg.r_squared(theta, ames_x[part], ames_y[part]) for part in (train, test)]
