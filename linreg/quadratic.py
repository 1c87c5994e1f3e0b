"""The cost J as a quadratic in θ. Once it is made, nothing takes longer for more examples."""

from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from linreg.arrays import Array, as_examples, as_inputs, as_numbers, column_names
from linreg.checks import as_theta, out_of_range, refuse_missing
from linreg.means import Means
from linreg.precision import norm

# A share of the data's size that is rounding error and nothing else.
NOISE = 2e-14


@np.errstate(all="ignore")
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
    any_y = np.broadcast_to(0.0, len(as_inputs(x)))
    lambda_max = largest_eigenvalue(hessian(_checked_means(x, any_y, intercept)))
    return float(2 / lambda_max)


def hessian(means: Means) -> Array:
    """The second derivatives of J, the same at every θ. With one input: [[1, x̄], [x̄, mean x²]]."""
    column_means = np.append(1.0, means.x_mean) if means.intercept else means.x_mean
    products = column_means[:, None] * column_means
    products[means.intercept :, means.intercept :] += means.x_covariance
    return products


def largest_eigenvalue(matrix: Array) -> np.float64:
    """Of a symmetric matrix; infinite if the matrix has overflowed."""
    return np.float64(np.linalg.eigvalsh(matrix)[-1] if np.isfinite(matrix).all() else np.inf)


class Quadratic:
    """The cost J of one data set.

    Args:
        x: The inputs, shape (m,) or (m, n).
        y: The targets, shape (m,).
        intercept: With `False`, θ has no θ0.

    Examples:
        >>> bowl = Quadratic([0, 1, 2, 3], [1, 3, 4, 4])
        >>> bowl.gradient(np.zeros(2))
        array([-3.  , -5.75])
        >>> bowl.cost([[0, 0], [1, 1]])
        array([5.25, 0.25])
        >>> bowl.best
        array([1.5, 1. ])
    """

    @np.errstate(all="ignore")
    def __init__(self, x: ArrayLike, y: ArrayLike, intercept: bool = True) -> None:
        means = _checked_means(x, y, intercept)
        self.intercept = means.intercept
        self.hessian = hessian(means)
        self.mean_xy = means.xy_covariance + means.x_mean * means.y_mean
        self._centred = means.triangle()
        # A few rows of inputs and target whose squared errors add up to 2J, whatever θ is.
        self._rows = self._centred
        if self.intercept:
            self.mean_xy = np.append(means.y_mean, self.mean_xy)
            self._rows = np.zeros(np.add(self._centred.shape, 1))
            self._rows[0] = (1.0, *means.x_mean, means.y_mean)
            self._rows[1:, 1:] = self._centred
        if not np.isfinite(self._rows).all():
            raise out_of_range()
        *x_spreads, y_spread = norm(self._centred)
        # How far the predictions move for each unit of a parameter: with x as it is, and centred.
        self.sizes: Array = norm(self._rows[:, :-1])
        self.spreads = np.array([1.0] * self.intercept + [spread or 1.0 for spread in x_spreads])
        self.y_spread = float(y_spread or abs(means.y_mean) or 1.0)

    def gradient(self, theta: Array) -> Array:
        """What `linreg.gradient` gives. For θ1 it is x̄·θ0 + (mean of x²)·θ1 − (mean of xy)."""
        gradient: Array = self.hessian.dot(theta) - self.mean_xy
        return gradient

    @np.errstate(all="ignore")
    def cost(self, thetas: ArrayLike) -> Array:
        """J at each θ: shape (…, p) gives shape (…), where p is the number of parameters."""
        points = as_numbers(thetas, "theta").astype(np.float64, copy=False)
        if points.shape[-1:] != self.sizes.shape:
            points = as_theta(points, len(self.sizes))
        errors = self.errors(points)
        costs: Array = np.einsum("...i,...i", errors, errors) / 2
        return costs

    def errors(self, thetas: Array) -> Array:
        """For each θ, a few numbers whose length is the root mean square of its errors."""
        errors: Array = thetas.dot(self._rows[:, :-1].T) - self._rows[:, -1]
        return errors

    @cached_property
    def limit(self) -> float:
        """The learning rate below which gradient descent is stable."""
        with np.errstate(divide="ignore"):
            return float(2 / largest_eigenvalue(self.hessian))

    @cached_property
    def best(self) -> Array:
        """The bottom of the bowl; one of the lowest points, if it has a flat valley."""
        best = self.nearest_minimum(np.zeros(len(self.sizes)))
        return np.where(abs(best) * self.spreads > NOISE * self.y_spread, best, 0.0)

    @cached_property
    def lowest(self) -> float:
        """J at the bottom."""
        rmse = float(norm(self.errors(self.best)[self.intercept :]))  # the first is the mean error
        return rmse * rmse / 2 if rmse > NOISE * self.y_spread else 0.0

    def nearest_minimum(self, theta: Array) -> Array:
        """Where one step of Newton's method leads, which on a quadratic is a minimum."""
        start, spreads = theta[self.intercept :], self.spreads[self.intercept :]
        x, y = self._centred[:, :-1], self._centred[:, -1]
        move = np.linalg.lstsq(x / spreads, x.dot(start) - y, NOISE)[0] / spreads
        slopes = np.asarray(start - move, np.float64)
        if not self.intercept:
            return slopes
        x_mean, y_mean = self._rows[0, 1:-1], self._rows[0, -1]
        return np.append(y_mean - slopes.dot(x_mean), slopes)

    def condition_numbers(self) -> tuple[float, float]:
        """λmax ÷ λmin with x as it is, and standardised. A flat direction does not count."""
        x = self._centred[:, :-1] / self.spreads[self.intercept :]
        standardised = np.append([1.0] * self.intercept, np.linalg.svdvals(x))
        rank = np.count_nonzero(standardised > NOISE * standardised.max())
        as_it_is = np.linalg.svdvals(self._rows[:, :-1])
        with np.errstate(all="ignore"):
            ratios = [s.max() / np.sort(s)[-rank] for s in (as_it_is, standardised)]
            return float(ratios[0] ** 2), float(ratios[1] ** 2)


def _checked_means(x: ArrayLike, y: ArrayLike, intercept: bool) -> Means:
    means = Means(*as_examples(x, y), bool(intercept))
    # A NaN or an infinity spoils the means, so clean data is never searched for one.
    if not np.isfinite(means.xy_covariance).all():
        refuse_missing(means.x, means.y, column_names(x))
    return means
