"""Whether one line is best, and why not."""

import numpy as np

from linreg.arrays import Array, Names, column_label
from linreg.checks import out_of_range
from linreg.errors import LinregError
from linreg.i18n import tr
from linreg.means import MOST_ROWS, Means
from linreg.precision import EPSILON, norm, rounding

# An input made from others by arithmetic carries a few roundings of each.
ROUNDINGS = 8


def refuse_many_best_lines(means: Means, names: Names) -> None:
    """Raise if there are too few examples, or an input is a constant plus multiples of others."""
    m, n = means.x.shape
    if m < n + means.intercept:
        raise LinregError(
            tr(
                "No one line is best: {parameters} parameters need at least {parameters} "
                "examples, and the data has {m}. Many lines fit equally well, so add examples.",
                parameters=n + means.intercept,
                m=m,
            )
        )
    triangle = means.triangle()[:n, :n]
    if not np.isfinite(triangle).all():
        raise out_of_range()
    spreads = norm(triangle)
    # What rounding may have done to each column: in the data, and in the decomposition, whose
    # sums over a block of rows the browser's NumPy adds up one by one.
    blur = rounding(means.x) * np.hypot(means.x_mean, spreads)
    blur += (ROUNDINGS + min(m, MOST_ROWS) / 8) * EPSILON * np.hypot(means.u_mean, spreads)
    units = np.where(spreads > 0, spreads, 1.0)
    triangle, blur = triangle / units, blur / units

    # Column j is the columns before it times weights[:, j], plus a remainder.
    remainders = abs(triangle.diagonal())
    np.fill_diagonal(triangle, np.where(remainders > 1e-30, triangle.diagonal(), 1.0))
    weights = abs(np.triu(np.linalg.inv(triangle), 1) * triangle.diagonal())
    redundant = remainders <= blur + ROUNDINGS * blur.dot(weights)
    if redundant.any():
        column = int(redundant.argmax())
        raise LinregError(_why_redundant(means, column, weights[:, column], blur[column], names))


def _why_redundant(means: Means, column: int, weights: Array, blur: float, names: Names) -> str:
    # A column takes part if it supplies more of the variation than rounding could.
    others = np.flatnonzero(weights > max(1e-6 * weights.max(), 2 * blur)).tolist()
    value, several = float(means.x[0, column]), len(weights) > 1
    if others:
        return tr(
            "No one line is best: {column} can be calculated from {others}, so their effects "
            "cannot be told apart. Leave one of these columns out.",
            column=column_label(column, names),
            others=tr(" and ").join(column_label(other, names) for other in others),
        )
    if means.intercept and several and value == 1:
        return tr(
            "No one line is best: every value of {column} is 1, which is what θ0 multiplies "
            "already. Leave that column out: linreg adds the column of ones itself.",
            column=column_label(column, names),
        )
    return tr(
        "No one line is best: every value of {name} is the same ({value:g}, up to rounding), so "
        "any slope fits equally well. Add examples where it differs, or use another input.",
        name=column_label(column, names) if names or several else "x",
        value=value,
    )
