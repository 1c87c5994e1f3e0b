"""The formula for the best line in floating-point numbers, and the test of its accuracy."""

import math

import numpy as np

from linreg.arrays import Array
from linreg.means import Means
from linreg.precision import EPSILON, HUGE, TINY, rounding
from linreg.solve.solution import Solution
from linreg.solve.unique import ROUNDINGS

TOLERANCE = 1e-11
# Up to this many inputs, exact arithmetic takes about a millisecond. It grows as their cube.
FEW_INPUTS = 10


def one_input(x_mean: float, y_mean: float, variance: float, covariance: float) -> Array:
    """The best θ0 and θ1."""
    theta1 = covariance / variance
    theta0 = y_mean - theta1 * x_mean
    return np.array([theta0, theta1])


def normal_equation(x_mean: Array, y_mean: float, xx: Array, xy: Array) -> Array:
    """The best θ for any number of inputs.

    On centred columns and divided by m, XᵀX is `xx`, the covariances of the inputs with each other,
    and Xᵀy is `xy`, their covariances with y.
    """
    # Each equation is divided by its input's σ, so that no unit decides the order of elimination.
    sigma = np.sqrt(xx.diagonal())
    slopes = np.linalg.solve(xx / sigma[:, None], xy / sigma)
    theta0 = y_mean - slopes @ x_mean
    return np.concatenate([[theta0], slopes])


def in_floats(means: Means, penalty: float) -> Solution | None:
    """The solution, or None if floats cannot be trusted with it."""
    m, n = means.x.shape
    covariance = means.x_covariance + penalty / m * np.eye(n) if penalty else means.x_covariance
    spreads = np.sqrt(covariance.diagonal())
    if not all(TINY < size < HUGE for size in (*spreads.tolist(), math.sqrt(means.v_mean_square))):
        return None
    if n == 1:
        inverse = 1 / covariance
        line = one_input(means.u_mean[0], means.v_mean, covariance[0, 0], means.xy_covariance[0])
    else:
        try:
            inverse = np.linalg.inv(covariance / spreads[:, None]) / spreads
        except np.linalg.LinAlgError:
            return None
        line = normal_equation(means.u_mean, means.v_mean, covariance, means.xy_covariance)

    # That is the line in u and v, which are measured from one of the examples.
    offset, slopes = float(line[0]), line[1:]
    residuals, mean_square = means.residuals(slopes, offset)
    level = means.y_origin + offset
    line[0] = level - slopes.dot(means.x_origin)
    variances = np.empty(n + 1)
    variances[0] = 1 + inverse.dot(means.x_mean).dot(means.x_mean)
    variances[1:] = inverse.diagonal()
    first = not means.intercept
    solution = Solution(
        line[first:],
        means.x_origin,
        level,
        residuals,
        math.sqrt(mean_square),
        spreads,
        math.sqrt(abs(slopes.dot(means.xy_covariance))),
        np.sqrt(variances[first:]),
    )
    return solution if is_accurate(solution, means, inverse) else None


def is_accurate(solution: Solution, means: Means, inverse: Array) -> bool:
    """Whether rounding can have changed no parameter before its 11th digit."""
    slopes, spreads = solution.theta[means.intercept :], solution.x_spreads
    # Each mean is off by about one rounding, and the inverse magnifies that.
    size = math.sqrt(means.v_mean_square + means.u_mean_square.dot(slopes * slopes))
    errors = EPSILON * size * np.sqrt((inverse * inverse).dot(means.u_mean_square))
    carried = errors * means.x_mean
    theta0_error = EPSILON * (abs(solution.level) + size) + math.sqrt(carried.dot(carried))
    # A parameter near 0 is measured by its effect on the predictions: against the scatter about
    # the line or, where exact arithmetic would take long, against all the variation in y.
    scatter = solution.rmse if len(slopes) <= FEW_INPUTS else size
    # The inputs were rounded too, and one that is redundant to within that must not get a slope.
    blur = ROUNDINGS * rounding(means.x) * np.hypot(means.x_mean, spreads)
    return (
        (errors < TOLERANCE * np.maximum(abs(slopes), scatter / spreads)).all()
        and (not means.intercept or theta0_error < TOLERANCE * max(abs(solution.theta[0]), scatter))
        and bool((abs(inverse).dot(blur) < solution.unit_errors[means.intercept :]).all())
    )
