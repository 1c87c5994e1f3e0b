"""The matrix A that the solvers multiply: a column of ones (with an intercept), then x, then y."""

import numpy as np

from linreg.arrays import Array, Numbers
from linreg.precision import lost_digits


def columns(x: Numbers, y: Numbers, intercept: bool) -> Array:
    """A in floats, with each of its columns as a row, which is the quicker layout."""
    block = np.empty((intercept + x.shape[1] + 1, len(y)))
    block[0], block[intercept:-1], block[-1] = 1.0, x.T, y
    return block


def lost_columns(x: Numbers, y: Numbers, intercept: bool) -> Array | None:
    """What `columns` loses by rounding to floats, or None if it loses nothing."""
    x_lost, y_lost = lost_digits(x), lost_digits(y)
    if x_lost is None and y_lost is None:
        return None
    block = np.zeros((intercept + x.shape[1] + 1, len(y)))
    if x_lost is not None:
        block[intercept:-1] = x_lost.T
    if y_lost is not None:
        block[-1] = y_lost
    return block
