"""The best line for a few examples of one input: the school formula, in whole numbers.

Nothing is rounded before the last division, so it agrees with `exact`, and is far quicker to start.
"""

import math
from functools import partial
from operator import mul

import numpy as np

from linreg.arrays import Numbers
from linreg.precision import rounding
from linreg.solve.one_input import line_geometry
from linreg.solve.solution import Solution
from linreg.solve.trust import HUGE, MIN_SPREAD, TINY


def by_hand(x: Numbers, y: Numbers) -> Solution | None:
    """The solution for x of shape (m,), or None for data that are extreme or not finite."""
    try:
        return _solve(x, y)
    except (OverflowError, ValueError, ZeroDivisionError):
        return None


def _solve(x: Numbers, y: Numbers) -> Solution | None:
    m = len(y)
    (u, x_scale), (v, y_scale) = _whole(x), _whole(y)
    sum_u, sum_v = sum(u), sum(v)
    # The variance and the covariance, each times m².
    variance = m * sum(map(mul, u, u)) - sum_u * sum_u
    covariance = m * sum(map(mul, u, v)) - sum_u * sum_v
    # The line is (start + rise·u) / run, and y is v·fall / run.
    start, rise, fall = sum_v * variance - sum_u * covariance, m * covariance, m * variance
    run = fall * y_scale

    theta0, slope = start / run, rise * x_scale / run
    x_mean, spread = sum_u / (m * x_scale), math.sqrt(variance / (m * x_scale) ** 2)
    errors = [(start + rise * ui - fall * vi) / run for ui, vi in zip(u, v, strict=True)]
    if not (
        max(TINY, MIN_SPREAD * rounding(x) * abs(x_mean)) < spread < HUGE
        and (TINY < abs(theta0) < HUGE or not start)
        and (TINY < abs(slope) < HUGE or not rise)
    ):
        return None
    origin = float(x[m // 2])
    top, bottom = origin.as_integer_ratio()
    level = (start * bottom + rise * x_scale * top) / (run * bottom)
    misfit = math.hypot(*errors) / math.sqrt(m)
    geometry = partial(line_geometry, x_mean, sum_v / (m * y_scale), spread, slope, misfit)
    return Solution(np.array((theta0, slope)), origin, level, np.array(errors), geometry, {})


def _whole(values: Numbers) -> tuple[list[int], int]:
    """The values times the power of two that makes them all whole, and that power."""
    ratios = [value.as_integer_ratio() for value in values.tolist()]
    scale = max([bottom for _, bottom in ratios])
    return [top * (scale // bottom) for top, bottom in ratios], scale
