"""How many digits of θ to print."""

import numpy as np

from linreg.arrays import Array
from linreg.precision import EPSILON

FEWEST_DIGITS, MOST_DIGITS = 6, 16


def digits_needed(theta: Array, reach: Array, y_spread: float) -> int:
    """The fewest significant digits with which θ, typed back in, gives the same predictions.

    `reach` is how large the number that each parameter multiplies gets. The answer is above
    MOST_DIGITS if no number of digits is enough.

    Examples:
        >>> digits_needed(np.array([1 / 3, 1 / 7]), np.array([1, 10]), 1)
        6
        >>> digits_needed(np.array([-1.7e9 / 7, 1 / 7]), np.array([1, 1.7e9]), 1)
        14
    """
    for digits in range(FEWEST_DIGITS, MOST_DIGITS + 1):
        typed = np.array([float(f"{value:.{digits}g}") for value in theta])
        with np.errstate(all="ignore"):
            miss = (abs(typed - theta) + EPSILON * abs(theta)).dot(reach)
        if miss <= 1e-4 * y_spread or not y_spread:
            return digits
    return MOST_DIGITS + 1
