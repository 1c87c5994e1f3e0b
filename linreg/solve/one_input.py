"""The best line for one input, in floats: the covariance of x and y over the variance of x."""

import math
from functools import partial

import numpy as np

from linreg.arrays import Array, Numbers
from linreg.precision import minus, rounding
from linreg.solve.solution import Geometry, Solution
from linreg.solve.trust import HUGE, MAX_GROWTH, MIN_SPREAD, TINY

# A block stays in the processor's cache, and is too short for OpenBLAS to start threads on.
BLOCK_ROWS = 10_000
_ONES = np.ones(BLOCK_ROWS)


def one_input(x: Numbers, y: Numbers) -> Solution | None:
    """The solution for x of shape (m,), or None if floats cannot be trusted with it."""
    m = len(y)
    x_origin, y_origin = _origin(x), _origin(y)
    starts = range(0, m, BLOCK_ROWS)

    sum_u = sum_v = sum_uu = sum_uv = 0.0
    for start in starts:
        rows = slice(start, start + BLOCK_ROWS)
        u, v = _measured(x[rows], x_origin), _measured(y[rows], y_origin)
        ones = _ONES[: len(u)]
        sum_u += float(u.dot(ones))
        sum_v += float(v.dot(ones))
        sum_uu += float(u.dot(u))
        sum_uv += float(u.dot(v))
    u_mean, v_mean = sum_u / m, sum_v / m
    variance = sum_uu / m - u_mean * u_mean
    if not TINY**2 < variance < HUGE**2:
        return None
    slope = (sum_uv / m - u_mean * v_mean) / variance
    offset = v_mean - slope * u_mean

    errors = np.empty(m)
    squares = 0.0
    for start in reversed(starts):
        rows = slice(start, start + BLOCK_ROWS)
        if start != starts[-1]:  # the last block is still at hand
            u, v = _measured(x[rows], x_origin), _measured(y[rows], y_origin)
        block = np.multiply(u, slope, errors[rows])
        block -= v
        block += offset
        squares += float(block.dot(block))
    misfit, spread = math.sqrt(squares / m), math.sqrt(variance)

    level, x_mean = y_origin + offset, x_origin + u_mean
    theta0 = level - slope * x_origin
    # Each error is in units of one rounding.
    u_size, v_size = math.sqrt(sum_uu / m), math.hypot(v_mean, slope * spread, misfit)
    slope_error = (v_size + abs(slope) * u_size) * u_size / variance
    theta0_error = abs(level) + slope_error * (abs(x_mean) + spread)
    if not (
        TINY < v_size < HUGE
        and slope_error < MAX_GROWTH * max(abs(slope), misfit / spread)
        and theta0_error < MAX_GROWTH * max(abs(theta0), misfit)
        and spread > MIN_SPREAD * rounding(x) * abs(x_mean)
    ):
        return None
    geometry = partial(line_geometry, x_mean, y_origin + v_mean, spread, slope, misfit)
    return Solution(np.array((theta0, slope)), x_origin, level, errors, geometry, {})


def _origin(values: Numbers) -> float:
    """Where to measure from: amid the values if they look far from 0, which would cost digits."""
    first, middle, last = float(values[0]), float(values[len(values) // 2]), float(values[-1])
    return middle if abs(first - middle) + abs(last - middle) < abs(middle) / 8 else 0.0


def _measured(values: Numbers, origin: float) -> Array:
    return minus(values, origin) if origin else values.astype(np.float64, copy=False)


def line_geometry(
    x_mean: float, y_mean: float, spread: float, slope: float, misfit: float
) -> Geometry:
    return Geometry(
        root=np.array([[1, x_mean], [0, spread]]),
        target=np.array([y_mean, spread * slope]),
        misfit=misfit,
        looseness=np.array([math.hypot(1, x_mean / spread), 1 / spread]),
    )
