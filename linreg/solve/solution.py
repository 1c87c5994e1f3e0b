"""What a solver hands back."""

from typing import NamedTuple

from linreg.arrays import Array


class Solution(NamedTuple):
    """A best line. It holds no reference to the data, which the caller is free to change."""

    theta: Array
    # The line passes through (origin, level), amid the data. Predicting from there keeps the
    # digits that θ0 + θ1·x would lose when x is far from 0.
    origin: Array
    level: float
    residuals: Array
    rmse: float
    x_spreads: Array  # the standard deviation of each input
    explained: float  # the standard deviation of the predictions
    # The roots of the inverse Hessian's diagonal, to which the standard errors are proportional.
    unit_errors: Array
