"""The best line: in floats where that is accurate, and in exact arithmetic where it is not."""

import numpy as np

from linreg.arrays import Names, Numbers, finite_floats
from linreg.solve.by_hand import by_hand
from linreg.solve.exact import exact
from linreg.solve.many_inputs import many_inputs
from linreg.solve.one_input import one_input
from linreg.solve.solution import Solution

# Fewer rows than this may be checked by hand, so they get 1 and never 0.9999999999999998.
FEW_ROWS = 64


@np.errstate(all="ignore")  # the solvers test for overflow themselves, as Pyodide never warns
def solve(x: Numbers, y: Numbers, intercept: bool, names: Names = None) -> Solution:
    """A line with the lowest cost, for x of shape (m, n) and y of shape (m,)."""
    m, n = x.shape
    if intercept and n == 1:
        solution = (by_hand if m < FEW_ROWS else one_input)(x[:, 0], y)
    else:
        solution = None if m < FEW_ROWS else many_inputs(x, y, intercept)
    if solution is not None:
        return solution
    # A NaN or an infinity spoils the sums above, so clean data is never searched for one.
    for array, name, labels in ((x, "x", names), (y, "y", None)):
        if array.dtype.kind in "fO":
            finite_floats(array, name, labels)
    return exact(x, y, intercept)
