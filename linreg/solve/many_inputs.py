"""The best line for any number of inputs, in floats: the normal equation."""

import math
from functools import partial

import numpy as np

from linreg.arrays import Array, Numbers
from linreg.precision import length, rounding
from linreg.solve.columns import columns, lost_columns
from linreg.solve.solution import Geometry, Solution
from linreg.solve.trust import HUGE, MAX_GROWTH, MIN_SPREAD, TINY

# A block stays in the processor's cache, and with a few inputs starts no threads in OpenBLAS.
BLOCK_ROWS = 2_000


def many_inputs(x: Numbers, y: Numbers, intercept: bool) -> Solution | None:
    """The solution for x of shape (m, n), or None if floats cannot be trusted with it."""
    m = len(y)
    # Measured from one of the examples, a large offset costs no digits.
    origin = np.zeros(intercept + x.shape[1] + 1)
    if intercept:
        origin[1:-1], origin[-1] = x[m // 2], y[m // 2]

    block = _measured(x[:BLOCK_ROWS], y[:BLOCK_ROWS], intercept, origin)
    sums = block.dot(block.T)
    later = [slice(start, start + BLOCK_ROWS) for start in range(BLOCK_ROWS, m, BLOCK_ROWS)]
    for rows in later:
        other = _measured(x[rows], y[rows], intercept, origin)
        sums += other.dot(other.T)
    lengths = np.sqrt(sums.diagonal())
    sizes = lengths.tolist()
    if not (min(sizes) > TINY and sum(sizes) < HUGE):
        return None
    equations = sums / lengths[:, None]  # so that no column's unit decides the pivots
    try:
        inverse = np.linalg.inv(equations[:-1, :-1])
    except np.linalg.LinAlgError:
        return None
    theta = inverse.dot(equations[:-1, -1])

    residuals = np.empty(m)
    first = np.subtract(block[-1], theta.dot(block[:-1]), residuals[:BLOCK_ROWS])
    squares = first.dot(first)
    for rows in later:
        other = _measured(x[rows], y[rows], intercept, origin)
        part = np.subtract(other[-1], theta.dot(other[:-1]), residuals[rows])
        squares += part.dot(part)
    scatter, misfit = math.sqrt(squares), math.sqrt(squares / m)

    # An effect is a parameter times the length of its column. Errors are in units of one rounding.
    x_origin, x_lengths = origin[intercept:-1], lengths[intercept:-1]
    slopes = theta[intercept:]
    effects = slopes * x_lengths
    conditioning = _norm(inverse.diagonal()[intercept:] * x_lengths)
    effect_error = conditioning * (sizes[-1] + _norm(effects))
    reach = _norm(x_origin / x_lengths) + 1 / sizes[0] * intercept
    if not (
        conditioning < MAX_GROWTH
        and (effect_error < MAX_GROWTH * scatter or effect_error < MAX_GROWTH * abs(effects).min())
        and MIN_SPREAD * rounding(x) * reach * math.sqrt(m * conditioning) < 1
    ):
        return None
    level = 0.0
    if intercept:
        level = origin.item(-1) + theta.item(0)
        theta[0] = theta0 = level - float(slopes.dot(x_origin))
        if abs(level) + effect_error * reach > MAX_GROWTH * max(abs(theta0), misfit):
            return None
    geometry = partial(_geometry, sums, m, origin, misfit)
    return Solution(theta, x_origin, level, residuals, geometry, {})


def _measured(x: Numbers, y: Numbers, intercept: bool, origin: Array) -> Array:
    block = columns(x, y, intercept)
    block -= origin[:, None]
    lost = lost_columns(x, y, intercept)
    return block if lost is None else block + lost


def _norm(values: Array) -> float:
    return math.sqrt(values.dot(values))


def _geometry(sums: Array, m: int, origin: Array, misfit: float) -> Geometry:
    root = np.asarray(np.linalg.cholesky(sums[:-1, :-1] / m, upper=True), dtype=np.float64)
    target = sums[-1, :-1] / m @ np.linalg.inv(root)
    root[0] += origin[:-1]
    target[0] += origin[-1]
    return Geometry(root, target, misfit, length(np.asarray(np.linalg.inv(root).T)))
