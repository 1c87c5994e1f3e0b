"""The cost J as a bowl. It is a quadratic in θ, so a few sums over the data fix all of it."""

import math
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from linreg.arrays import Array, as_examples, as_inputs, as_numbers, column_names
from linreg.checks import as_theta
from linreg.precision import length
from linreg.solve import solve
from linreg.solve.solution import Solution


class Bowl:
    """The cost J of one data set. Once it is made, nothing takes longer for more examples.

    Args:
        x: The inputs, shape (m,) or (m, n).
        y: The targets, shape (m,).
        intercept: With `False`, θ has no θ0.

    Attributes:
        best: The θ with the lowest cost; one of them, if the bowl has a flat valley.
        lowest: The cost there.

    Examples:
        >>> bowl = Bowl([0, 1, 2, 3], [1, 3, 4, 4])
        >>> bowl.best, bowl.lowest
        (array([1.5, 1. ]), 0.125)
        >>> bowl.cost([[0, 0], [1, 1]])
        array([5.25, 0.25])
    """

    def __init__(self, x: ArrayLike, y: ArrayLike, intercept: bool = True) -> None:
        self._take(solve(*as_examples(x, y), bool(intercept), column_names(x)), bool(intercept))

    @classmethod
    def around(cls, solution: Solution, intercept: bool) -> Self:
        """The bowl of data that has been solved already."""
        bowl = cls.__new__(cls)
        bowl._take(solution, intercept)
        return bowl

    def _take(self, solution: Solution, intercept: bool) -> None:
        self.intercept = intercept
        self.root, self.target, self.misfit, _ = solution.geometry()
        self.best: Array = solution.theta
        self.lowest: float = self.misfit * self.misfit / 2
        self._redundant = solution.redundant

    @property
    def hessian(self) -> Array:
        """The second derivatives of J, which are the same at every θ."""
        return self.root.T @ self.root

    @cached_property
    def limit(self) -> float:
        """The learning rate below which gradient descent is stable."""
        return rate_limit(self.root)

    @cached_property
    def spreads(self) -> Array:
        """What standardising divides by, for each parameter: 1 for θ0."""
        slopes = length(self.root[self.intercept :, self.intercept :])
        return np.concatenate([[1.0] * self.intercept, slopes])

    @np.errstate(all="ignore")
    def cost(self, thetas: ArrayLike) -> Array:
        """J at each θ: shape (…, p) gives shape (…), where p is the number of parameters."""
        points = as_numbers(thetas, "theta").astype(np.float64, copy=False)
        if points.shape[-1:] != self.best.shape:
            points = as_theta(points, len(self.best))
        return self.height(points @ self.root.T - self.target)

    def height(self, gaps: Array) -> Array:
        """J where `root @ θ − target` is `gaps`."""
        costs: Array = self.lowest + np.einsum("...i,...i", gaps, gaps) / 2
        return costs

    @np.errstate(all="ignore")
    def distance(self, thetas: Array) -> Array:
        """How far each θ is from a minimum: the largest relative error of any parameter.

        J cannot tell: along a narrow valley it is all but lowest while θ is still far off.
        """
        if self._redundant:  # slide along the flat valley to where `best` is
            slide = np.eye(len(self.best))
            for column, weights in self._redundant.items():
                slide[column] = weights
            thetas = thetas @ slide
        # A parameter whose best value is near 0 is measured by its effect on the predictions.
        variation = math.hypot(self.misfit, length(self.target[self.intercept :]))
        y_size = variation or abs(self.target[0]) or 1.0
        distances: Array = np.max(
            np.abs(thetas - self.best) / np.maximum(np.abs(self.best), y_size / self.spreads),
            axis=-1,
        )
        return distances


def rate_limit(root: Array) -> float:
    """2 / λmax for the Hessian `root.T @ root`."""
    steepest = float(np.linalg.svd(root, compute_uv=False)[0])
    return 2 / steepest / steepest if steepest else math.inf


def learning_rate_limit(x: ArrayLike, intercept: bool = True) -> float:
    r"""Find the learning rate above which gradient descent diverges.

    $$\alpha < \frac{2}{\lambda_{\max}}$$

    Here λmax is the curvature of J in its steepest direction: the largest eigenvalue of its
    second derivatives. It depends on x alone.

    Args:
        x: The inputs, shape (m,) or (m, n).
        intercept: With `False`, the limit for a line through the origin.

    Returns:
        The limit. Every learning rate between 0 and it converges, given enough steps.

    Examples:
        >>> import linreg
        >>> round(linreg.learning_rate_limit([0, 1, 2, 3]), 3)
        0.476
    """
    inputs = as_inputs(x)
    # Any y gives the same limit, and an irregular one is quickest to solve.
    return Bowl(inputs, np.arange(len(inputs)) % 7, intercept).limit
