"""The formula for the best line in floating-point numbers, and the test of its accuracy."""

import math

import numpy as np

from linreg.arrays import Array
from linreg.means import Means
from linreg.precision import EPSILON, HUGE, TINY, rounding
from linreg.solve.solution import Solution
from linreg.solve.unique import ROUNDINGS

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
    if not all(TINY < spread < HUGE for spread in spreads.tolist()):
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

    # That is the line in u and v, which are measured from the origin that `Means` chose.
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
    return solution if is_accurate(solution, means) else None


def is_accurate(solution: Solution, means: Means) -> bool:
    """Whether rounding has left θ at least 10 digits."""
    first = int(means.intercept)
    slopes, unit_errors = solution.theta[first:], solution.unit_errors[first:]
    # Each mean is off by about one rounding, which the condition number magnifies.
    condition = float(means.u_mean_square.dot(unit_errors * unit_errors))
    # The inputs were rounded too, and one that is redundant to within that must not get a slope.
    blur = unit_errors.dot(rounding(means.x) * np.hypot(means.x_mean, solution.x_spreads))
    y_size = math.hypot(means.v_mean, solution.explained, solution.rmse)
    if not (EPSILON * condition < 1e-10 and ROUNDINGS * blur < 1 and TINY < y_size < HUGE):
        return False
    if len(slopes) > FEW_INPUTS:
        return True
    # Exact arithmetic is quick here, so even a parameter that is small beside the others must have
    # digits of its own, unless its effect is lost in the scatter about the line.
    size = math.sqrt(y_size**2 + means.u_mean_square.dot(slopes * slopes))
    error = EPSILON * size * math.sqrt(condition)
    spreads = [1.0] * first + solution.x_spreads.tolist()
    parameters = zip(solution.theta.tolist(), solution.unit_errors.tolist(), spreads, strict=True)
    return all(
        error * unit_error < 1e-11 * max(abs(theta), solution.rmse / spread)
        for theta, unit_error, spread in parameters
    )
