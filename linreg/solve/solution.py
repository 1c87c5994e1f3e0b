"""What a solver hands back. Below, p is the number of parameters."""

from collections.abc import Callable
from typing import NamedTuple

from linreg.arrays import Array


class Geometry(NamedTuple):
    """The cost as a sum of p + 1 squares: 2J(θ) = |root @ θ − target|² + misfit².

    Everything here is a square root of what textbooks keep (`root.T @ root` is the Hessian), so
    data near 1e±200 stay in range and J cannot come out negative.
    """

    root: Array  # (p, p), upper triangular; with an intercept its first row is 1 and the means
    target: Array  # (p,)
    misfit: float  # the root mean square of the best line's residuals
    looseness: Array  # (p,), the roots of the diagonal of the inverse Hessian


class Solution(NamedTuple):
    """A best line. It holds no reference to the data, which the caller is free to change."""

    theta: Array
    # The line passes through (origin, level), amid the data. Predicting from there keeps the
    # digits that θ0 + θ1·x would lose when x is far from 0.
    origin: Array | float
    level: float
    errors: Array  # h − y for each example
    geometry: Callable[[], Geometry]
    # Each column that adds nothing, as a weighted sum of earlier ones. Its θ is 0.
    redundant: dict[int, Array]
