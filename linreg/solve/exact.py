"""The normal equation for data that floats cannot handle: exact sums, solved with 190 digits.

Forming XᵀX squares the condition number, which is why libraries avoid it. With this many digits
that costs nothing that a float can show, and a Decimal never overflows.
"""

import math
import sys
from decimal import Context, Decimal, localcontext

import numpy as np

from linreg.arrays import Numbers
from linreg.checks import out_of_range
from linreg.means import Means
from linreg.solve.solution import Solution
from linreg.solve.sums import exact_sums

DIGITS = Context(prec=190, Emin=-9999, Emax=9999, rounding="ROUND_HALF_EVEN", traps=[])
_FLOAT_DIGITS = Context(prec=20, Emin=-9999, Emax=9999, traps=[])
# A square this much smaller than y's is the solver's own rounding: it is really 0.
NOTHING = Decimal("1e-140")


def exactly(means: Means, penalty: float) -> Solution:
    """The solution, correctly rounded. The data must be finite, with one best line."""
    intercept, m = means.intercept, len(means.y)
    with localcontext(DIGITS):
        # XᵀX in the upper left, with Xᵀy beside and below it, and yᵀy in the corner.
        table = exact_sums(means.x, means.y, intercept) / m
        for j in range(intercept, len(table) - 1):
            table[j, j] += Decimal(penalty) / m
        squares = table.diagonal().copy()
        if intercept:
            _sweep(table, 0)
        variances = table.diagonal()[intercept:].copy()
        for j in range(intercept, len(table) - 1):
            _sweep(table, j)

        nothing = NOTHING * squares[-1]
        best = np.where(table[:-1, -1] ** 2 * squares[:-1] > nothing, table[:-1, -1], 0)
        unexplained, explained = (
            square if square > nothing else Decimal(0)
            for square in (table[-1, -1], variances[-1] - table[-1, -1])
        )
        level = best.dot([1] * intercept + [Decimal(at) for at in means.x_origin.tolist()])
        offset = float(level - Decimal(means.y_origin))
    if not all(sys.float_info.min <= abs(float(value)) < math.inf for value in best if value):
        raise out_of_range()

    theta = best.astype(np.float64)
    residuals = means.residuals(theta[intercept:], offset)[0] if unexplained else np.zeros(m)
    if not np.isfinite(residuals).all():
        raise out_of_range()
    return Solution(
        theta,
        means.x_origin,
        float(level),
        residuals,
        _root(unexplained),
        np.array([_root(variance) for variance in variances[:-1]]),
        _root(explained),
        np.array([_root(variance) for variance in table.diagonal()[:-1]]),
    )


def _sweep(table: Numbers, j: int) -> None:
    """One step of Gauss–Jordan elimination, in place.

    After a step for each parameter, the upper left holds the inverse of XᵀX, the last column
    holds θ, and the corner holds the squared residuals.
    """
    column, pivot = table[:, j].copy(), table[j, j]
    table[:, j] = 0
    table[j, j] = 1
    row = table[j] / pivot
    table -= column[:, None] * row
    table[j] = row


def _root(square: Decimal) -> float:
    return float(_FLOAT_DIGITS.sqrt(_FLOAT_DIGITS.plus(square)))
