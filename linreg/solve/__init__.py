"""Where the gradient of J is 0: found in floats if they are accurate, and otherwise exactly."""

import numpy as np

from linreg.arrays import Names, Numbers
from linreg.checks import refuse_missing
from linreg.means import Means
from linreg.solve.exact import exactly
from linreg.solve.floats import FEW_INPUTS, in_floats
from linreg.solve.solution import Solution
from linreg.solve.unique import refuse_many_best_lines

# Fewer rows than this may be checked by hand, so they get 1 and never 0.9999999999999998.
FEW_ROWS = 64


@np.errstate(all="ignore")  # the solvers test for overflow themselves, as Pyodide never warns
def solve(x: Numbers, y: Numbers, intercept: bool, names: Names, penalty: float = 0.0) -> Solution:
    """The one line with the lowest cost, for x of shape (m, n) and y of shape (m,)."""
    m, n = x.shape
    means = Means(x, y, intercept)
    small = m < FEW_ROWS and n <= FEW_INPUTS
    if not small and (solution := in_floats(means, penalty)):
        return solution
    refuse_missing(x, y, names)
    if not penalty:  # a penalty gives even a flat valley one lowest point
        refuse_many_best_lines(means, names)
    return exactly(means, penalty)
