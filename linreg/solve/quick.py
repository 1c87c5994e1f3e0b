"""Least squares from sums of products in floats, for data where that is accurate.

Each solver measures from the middle row, so that a large offset costs no digits, and works in
blocks that stay in the processor's cache. It returns None unless it can vouch for its answer.
NaN and infinity spread to the sums and end the same way, so clean data is never searched for them.
"""

import math
from functools import partial

import numpy as np

from linreg.arrays import Array, Numbers
from linreg.precision import length, minus, rounding
from linreg.solve.solution import Geometry, Solution

# An answer stands if rounding errors grow by less than this, which leaves 11 digits of each
# parameter. A parameter lost in the scatter of the data is measured against that scatter.
MAX_GROWTH = 1e-11 / 2.0**-52
# Between these bounds a product of two sums neither overflows nor underflows.
TINY, HUGE = 1e-140, 1e140
# Inputs that vary by fewer roundings than this may be constant, or copies of each other.
MIN_SPREAD = 1e3

BLOCK_ROWS = 10_000  # beyond this, OpenBLAS starts threads that cost more than they save
BLOCK_NUMBERS = 2**16
_ONES = np.ones(BLOCK_ROWS)


def one_input(x: Numbers, y: Numbers) -> Solution | None:
    """The slope is the covariance of x and y over the variance of x."""
    m = len(y)
    x_origin, y_origin = float(x[m // 2]), float(y[m // 2])
    starts = range(0, m, BLOCK_ROWS)

    su = sv = suu = suv = svv = 0.0
    for start in starts:
        u = minus(x[start : start + BLOCK_ROWS], x_origin)
        v = minus(y[start : start + BLOCK_ROWS], y_origin)
        ones = _ONES[: len(u)]
        su += float(u.dot(ones))
        sv += float(v.dot(ones))
        suu += float(u.dot(u))
        suv += float(u.dot(v))
        svv += float(v.dot(v))
    u_mean, v_mean = su / m, sv / m
    variance = suu / m - u_mean * u_mean
    if not (TINY < variance < HUGE and TINY < svv < HUGE):
        return None
    slope = (suv / m - u_mean * v_mean) / variance
    offset = v_mean - slope * u_mean

    residuals = np.empty(m)
    squares = 0.0
    for start in reversed(starts):  # the last block is still at hand
        if start != starts[-1]:
            u = minus(x[start : start + BLOCK_ROWS], x_origin)
            v = minus(y[start : start + BLOCK_ROWS], y_origin)
        u *= slope
        u += offset
        block = np.subtract(v, u, residuals[start : start + BLOCK_ROWS])
        squares += float(block.dot(block))
    misfit, spread = math.sqrt(squares / m), math.sqrt(variance)

    level, x_mean = y_origin + offset, x_origin + u_mean
    theta0 = level - slope * x_origin
    slope_error = math.sqrt(svv / m) * suu / (m * variance * spread)
    theta0_error = abs(level) + slope_error * (abs(x_mean) + spread)
    if (
        slope_error > MAX_GROWTH * max(abs(slope), misfit / spread)
        or theta0_error > MAX_GROWTH * max(abs(theta0), misfit)
        or spread < MIN_SPREAD * rounding(x) * abs(x_origin)
    ):
        return None
    geometry = partial(_line_geometry, x_mean, y_origin + v_mean, spread, slope, misfit)
    return Solution(np.array((theta0, slope)), x_origin, level, residuals, geometry, {})


def _line_geometry(
    x_mean: float, y_mean: float, spread: float, slope: float, misfit: float
) -> Geometry:
    return Geometry(
        root=np.array([[1, x_mean], [0, spread]]),
        target=np.array([y_mean, spread * slope]),
        misfit=misfit,
        looseness=np.array([math.hypot(1, x_mean / spread), 1 / spread]),
    )


def many_inputs(x: Numbers, y: Numbers, intercept: bool) -> Solution | None:
    """The normal equations, with every column scaled to length 1."""
    m, n = x.shape
    origin = x[m // 2].astype(np.float64) if intercept else np.zeros(n)
    y_origin = float(y[m // 2]) if intercept else 0.0
    rows = max(BLOCK_NUMBERS // (n + 2), 512)
    starts = range(0, m, rows)
    buffer = np.empty((intercept + n + 1, min(rows, m)))
    buffer[0] = 1

    def columns(start: int) -> Array:
        """The ones, inputs and targets of one block, each as a row."""
        block = buffer[:, : m - start]
        minus(x[start : start + rows].T, origin[:, None], out=block[intercept:-1])
        minus(y[start : start + rows], y_origin, out=block[-1])
        return block

    block = columns(0)
    sums = block.dot(block.T)
    for start in starts[1:]:
        block = columns(start)
        sums += block.dot(block.T)
    lengths = np.sqrt(sums.diagonal())
    *sizes, y_size = lengths.tolist()
    if not (min(*sizes, y_size) ** 2 > TINY and sum(sizes) + y_size < math.sqrt(HUGE)):
        return None
    scaled = sums[:-1] / (lengths[:-1, None] * lengths)
    try:
        inverse = np.linalg.inv(scaled[:, :-1])
    except np.linalg.LinAlgError:
        return None
    shares = inverse.dot(scaled[:, -1])
    weights = np.empty(len(lengths))
    theta = np.multiply(shares, -y_size / lengths[:-1], weights[:-1])
    weights[-1] = 1

    residuals = np.empty(m)
    for start in reversed(starts):  # the last block is still at hand
        if start != starts[-1]:
            block = columns(start)
        weights.dot(block, residuals[start : start + rows])
    scatter = (
        math.sqrt(np.einsum("i,i", residuals, residuals))
        if m > BLOCK_ROWS
        else (math.sqrt(residuals.dot(residuals)))
    )
    misfit = scatter / math.sqrt(m)

    # Plain floats from here on: on so few numbers they are quicker than arrays.
    parts = [abs(share) for share in shares.tolist()]
    error = max(map(abs, inverse.diagonal().tolist()[intercept:])) * math.hypot(1, *parts)
    reach = [abs(at) / size for at, size in zip(origin.tolist(), sizes[intercept:], strict=True)]
    if not (
        error < MAX_GROWTH * max(min(parts[intercept:]), scatter / y_size)
        and error < MAX_GROWTH
        and MIN_SPREAD * rounding(x) * (1 + max(reach) * math.sqrt(m)) < 1
    ):
        return None
    theta = -theta
    level = 0.0
    if intercept:
        level = y_origin + float(theta[0])
        theta[0] = theta0 = level - float(theta[1:].dot(origin))
        theta0_error = abs(level) + error * y_size * math.hypot(1 / sizes[0], *reach)
        if theta0_error > MAX_GROWTH * max(abs(theta0), misfit):
            return None
    geometry = partial(_geometry, sums / m, origin, y_origin, intercept, misfit)
    return Solution(theta, origin, level, residuals, geometry, {})


def _geometry(
    means: Array, origin: Array, y_origin: float, intercept: bool, misfit: float
) -> Geometry:
    root = np.linalg.cholesky(means[:-1, :-1], upper=True)
    target = np.linalg.inv(root).T @ means[:-1, -1]
    if intercept:
        root[0, 1:] += origin
        target[0] += y_origin
    return Geometry(root, target, misfit, length(np.linalg.inv(root).T))
