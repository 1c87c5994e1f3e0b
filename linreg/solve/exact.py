"""Least squares for any data: exact sums of products, solved with 190 digits.

The normal equations square the condition number, which is why libraries avoid them. With this
many digits that costs nothing that a float can show, and a Decimal never overflows.
"""

import math
import sys
from decimal import Context, Decimal, localcontext
from functools import partial
from typing import NamedTuple

import numpy as np

from linreg.arrays import Array, Numbers
from linreg.checks import out_of_range
from linreg.precision import minus, rounding
from linreg.solve.solution import Geometry, Solution
from linreg.solve.sums import BLOCK_ROWS, exact_sums

DIGITS = Context(prec=190, Emin=-9999, Emax=9999, rounding="ROUND_HALF_EVEN", traps=[])
# A remainder this much shorter than its column is the solver's own rounding: it is really 0.
NOTHING = Decimal("1e-70")
# An input made from others by arithmetic carries a few roundings of each.
ROUNDINGS = 8


class Factors(NamedTuple):
    """Each column as a weighted sum of the columns before it, plus a remainder."""

    weights: Numbers  # column j of A is A @ weights[:, j], plus its remainder
    overlaps: Numbers  # [i, j]: how many times remainder i goes into column j
    squares: Numbers  # the mean square of each remainder; 0 for a column that adds nothing


def exact(x: Numbers, y: Numbers, intercept: bool) -> Solution:
    """The least squares solution, correctly rounded. x and y must be finite."""
    m, n = x.shape
    origin = x[m // 2].astype(np.float64) if intercept else np.zeros(n)
    y_origin = float(y[m // 2]) if intercept else 0.0
    noise = [0.0] * intercept + _roundings(x) + [0.0]
    with localcontext(DIGITS):
        factors = _factorise(exact_sums(x, y, intercept) / m, noise)
        best = factors.weights[:-1, -1]
        level = best.dot(np.array([1] * intercept + [Decimal(at) for at in origin.tolist()]))
        offset = float(level - Decimal(y_origin))
    theta = best.astype(np.float64)
    if not all(sys.float_info.min <= abs(float(value)) < math.inf for value in best if value):
        raise out_of_range()

    errors = np.zeros(m)
    if factors.squares[-1]:
        for start in range(0, m, BLOCK_ROWS):
            rows = slice(start, start + BLOCK_ROWS)
            rise = minus(x[rows], origin).dot(theta[intercept:]) + offset
            errors[rows] = rise - minus(y[rows], y_origin)
        if not np.isfinite(errors).all():
            raise out_of_range()
    redundant = {
        column: factors.weights[:-1, column].astype(np.float64)
        for column, square in enumerate(factors.squares[:-1])
        if not square
    }
    return Solution(theta, origin, float(level), errors, partial(_geometry, factors), redundant)


def _roundings(x: Numbers) -> list[float]:
    if x.dtype.kind != "O":
        return [rounding(x)] * x.shape[1]
    return [0.0 if all(isinstance(v, int) for v in column) else rounding(x) for column in x.T]


def _factorise(means: Numbers, noise: list[float]) -> Factors:
    """Gram–Schmidt, done on the mean products of the columns instead of on the columns."""
    size = len(means)
    lengths = np.sqrt(means.diagonal())
    blur = lengths * np.array([Decimal(fraction) for fraction in noise])
    weights, overlaps = np.zeros((2, size, size), dtype=object)
    squares = np.zeros(size, dtype=object)
    kept: list[int] = []
    for j in range(size):
        earlier, products = weights[kept][:, kept], means[kept, j]
        overlap = (products - products.dot(earlier)) / squares[kept]
        weight = overlap - earlier.dot(overlap)
        square = means[j, j] - products.dot(weight)

        floor = NOTHING * lengths[j]
        if j < size - 1:
            floor += blur[j] + ROUNDINGS * abs(weight).dot(blur[kept])
        weight[abs(weight) * lengths[kept] <= NOTHING * lengths[j]] = 0
        overlap[overlap**2 * squares[kept] <= (NOTHING * lengths[j]) ** 2] = 0
        weights[kept, j], overlaps[kept, j], overlaps[j, j] = weight, overlap, 1
        if square > floor**2:
            squares[j] = square
            kept.append(j)
    return Factors(weights, overlaps, squares)


def _geometry(factors: Factors) -> Geometry:
    weights, overlaps, squares = factors
    with localcontext(DIGITS):
        lengths = np.array([Decimal(square).sqrt() for square in squares])
        root: Array = (lengths[:, None] * overlaps).astype(np.float64)
        inverses = np.array([1 / square if square else Decimal(0) for square in squares[:-1]])
        variances = (weights[:-1, :-1] ** 2).dot(inverses) + inverses
        looseness = np.sqrt(variances).astype(np.float64)
    return Geometry(root[:-1, :-1], root[:-1, -1], float(root[-1, -1]), looseness)
