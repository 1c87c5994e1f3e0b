"""Why no one line is best, when none is."""

import numpy as np

from linreg.arrays import Names, Numbers, column_label
from linreg.errors import LinregError
from linreg.i18n import tr
from linreg.precision import length, rounding
from linreg.solve import solve
from linreg.solve.solution import Solution


def solve_uniquely(x: Numbers, y: Numbers, intercept: bool, names: Names) -> Solution:
    """The one line with the lowest cost, or an error that says why there are many."""
    m, n = x.shape
    if m < n + intercept:
        raise LinregError(
            tr(
                "No one line is best: {parameters} parameters need at least {parameters} "
                "examples, and the data has {m}. Many lines fit equally well, so add examples.",
                parameters=n + intercept,
                m=m,
            )
        )
    solution = solve(x, y, intercept, names)
    if solution.redundant:
        raise LinregError(_why_redundant(solution, x, intercept, names))
    return solution


def _why_redundant(solution: Solution, x: Numbers, intercept: bool, names: Names) -> str:
    parameter, weights = next(iter(solution.redundant.items()))
    column = parameter - intercept
    # A column takes part if it supplies more of the variation than rounding could.
    spreads = length(solution.geometry().root[intercept:, intercept:])
    parts = np.abs(weights[intercept:]) * spreads
    visible = max(1e-6 * parts.max(), 2 * rounding(x) * abs(float(x[0, column])))
    others = np.flatnonzero(parts > visible).tolist()
    if others:
        return tr(
            "No one line is best: {column} can be calculated from {others}, so their effects "
            "cannot be told apart. Leave one of these columns out.",
            column=column_label(column, names),
            others=tr(" and ").join(column_label(other, names) for other in others),
        )
    if intercept and x.shape[1] > 1 and x[0, column] == 1:
        return tr(
            "No one line is best: every value of {column} is 1, which is what θ0 multiplies "
            "already. Leave that column out: linreg adds the column of ones itself.",
            column=column_label(column, names),
        )
    return tr(
        "No one line is best: every value of {name} is the same ({value:g}, up to rounding), so "
        "any slope fits equally well. Add examples where it differs, or use another input.",
        name=column_label(column, names) if names or x.shape[1] > 1 else "x",
        value=float(x[0, column]),
    )
