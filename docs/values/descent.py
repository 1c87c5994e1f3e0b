"""Numbers quoted in chapter 5."""

from collections.abc import Callable

import numpy as np

import linreg
from linreg.arrays import Array

x = [0, 1, 2, 3]
y = [1, 3, 4, 4]
best = linreg.fit(x, y).theta


def together(theta: Array, rate: float) -> Array:
    return linreg.step(theta, x, y, rate)


def in_turn(theta: Array, rate: float) -> Array:
    """One step in which θ0 is overwritten before θ1 is worked out."""
    theta0 = together(theta, rate)[0]
    return np.array([theta0, together(np.array([theta0, theta[1]]), rate)[1]])


def steps_needed(update: Callable[[Array, float], Array], rate: float) -> int:
    """How many updates bring both parameters from zero to within 0.001 of the best."""
    theta = np.zeros(2)
    for steps in range(1000):
        if np.abs(theta - best).max() < 0.001:
            return steps
        theta = update(theta, rate)
    raise ValueError("it does not converge")


first = together(np.zeros(2), 0.1)
sequential = in_turn(np.zeros(2), 0.1)[1]
walk = linreg.gradient_descent(x, y, 0.1, 200)


def cost_after(steps: int) -> float:
    return float(walk.costs[steps])


def gradient_after(steps: int) -> str:
    return "({:.3f}, {:.3f})".format(*linreg.gradient(walk.path[steps], x, y))


ice_x, ice_y = linreg.datasets.japan_ice_cream()
ice_cream = linreg.gradient_descent(ice_x, ice_y, 0.004, 30_000).theta
