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

    block = _measured(x, y, intercept, 0, origin)
    sums = block.dot(block.T)
    later = range(BLOCK_ROWS, m, BLOCK_ROWS)
    for start in later:
        other = _measured(x, y, intercept, start, origin)
        sums += other.dot(other.T)
    lengths = np.sqrt(sums.diagonal())
    for size in lengths.tolist():
        if not TINY < size < HUGE:
            return None
    equations = (sums / lengths).T  # so that no column's unit decides the pivots
    try:
        inverse = np.linalg.inv(equations[:-1, :-1])
    except np.linalg.LinAlgError:
        return None
    weights = np.zeros(len(origin))  # θ and then −1, which turn the columns into h − y
    weights[-1] = -1.0
    theta = inverse.dot(equations[:-1, -1], weights[:-1])

    errors = np.zeros(m)
    squares = _squares(weights.dot(block, errors[:BLOCK_ROWS]))
    for start in later:
        other = _measured(x, y, intercept, start, origin)
        squares += _squares(weights.dot(other, errors[start : start + BLOCK_ROWS]))
    level = float(origin[-1]) + float(theta[0]) if intercept else 0.0
    theta0 = float(theta[0]) - float(weights.dot(origin))

    # An effect is a weight times the length of its column. The next three are all squared.
    effects = weights * lengths
    growth = _squares(inverse.diagonal()[intercept:] * lengths[intercept:-1])
    smallest_sure = growth * _squares(effects) / MAX_GROWTH**2  # a smaller effect lacks digits
    reach = _squares(origin / lengths) + 1 / m  # from an effect's error to θ0's
    if not (
        growth < MAX_GROWTH**2
        and (smallest_sure < squares or smallest_sure < (effects[intercept:] ** 2).min())
        and (not intercept or smallest_sure * reach < theta0 * theta0 + squares / m)
        and (MIN_SPREAD * rounding(x)) ** 2 * reach * m * math.sqrt(growth) < 1
    ):
        return None
    theta[0] = theta0
    geometry = partial(_geometry, sums, m, origin, math.sqrt(squares / m))
    return Solution(theta, origin[intercept:-1], level, errors, geometry, {})


def _measured(x: Numbers, y: Numbers, intercept: bool, start: int, origin: Array) -> Array:
    if len(y) > BLOCK_ROWS:
        x, y = x[start : start + BLOCK_ROWS], y[start : start + BLOCK_ROWS]
    block = columns(x, y, intercept)
    block -= origin[:, None]
    lost = None if x.dtype is y.dtype is block.dtype else lost_columns(x, y, intercept)
    return block if lost is None else block + lost


def _squares(values: Array) -> float:
    return float(values.dot(values))


def _geometry(sums: Array, m: int, origin: Array, misfit: float) -> Geometry:
    root = np.asarray(np.linalg.cholesky(sums[:-1, :-1] / m, upper=True), dtype=np.float64)
    target = sums[-1, :-1] / m @ np.linalg.inv(root)
    root[0] += origin[:-1]
    target[0] += origin[-1]
    return Geometry(root, target, misfit, length(np.asarray(np.linalg.inv(root).T)))
