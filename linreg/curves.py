"""Curves: powers of x as inputs, and a penalty that keeps them tame."""

import numpy as np
from numpy.typing import ArrayLike

from linreg.arrays import Array, as_examples, column_names
from linreg.checks import checked, checked_degree, checked_one_input, checked_penalty
from linreg.model import cost, gradient
from linreg.solve import solve


def powers(x: ArrayLike, degree: int) -> Array:
    r"""Make x, x², x³ and so on into inputs, so that a line in them is a curve in x.

    $$h_\theta(x) = \theta_0 + \theta_1 x + \theta_2 x^2 + \dots + \theta_n x^n$$

    Args:
        x: One input, shape (m,).
        degree: The highest power, from 1 to 100.

    Returns:
        A column for each power, shape (m, degree).

    Examples:
        >>> import linreg
        >>> linreg.powers([2, 3], 3)
        array([[ 2.,  4.,  8.],
               [ 3.,  9., 27.]])
    """
    x = checked_one_input(x)
    degree = checked_degree(degree, x)
    columns = np.empty((degree, len(x)))
    columns[0] = x
    for k in range(1, degree):
        np.multiply(columns[k - 1], x, out=columns[k])
    return columns.T


def ridge_cost(theta: ArrayLike, x: ArrayLike, y: ArrayLike, penalty: float) -> float:
    r"""Add a penalty on large slopes to the cost J. θ0 is not penalised.

    $$J(\theta) + \frac{\lambda}{2m} \sum_{j=1}^{n} \theta_j^2$$

    Args:
        theta: The parameters `[θ0, θ1, …]`, shape (n + 1,).
        x: The inputs, shape (m,) or (m, n).
        y: The targets, shape (m,).
        penalty: The strength λ of the penalty, at least 0.

    Returns:
        The cost with its penalty.

    Examples:
        >>> import linreg
        >>> linreg.ridge_cost([1.5, 1], [0, 1, 2, 3], [1, 3, 4, 4], 2)
        0.375
    """
    theta, x, y = checked(theta, x, y)
    penalty, m = checked_penalty(penalty), len(y)
    squares = np.sum(theta[1:] ** 2)
    return float(cost(theta, x, y) + penalty / (2 * m) * squares)


def ridge_gradient(theta: ArrayLike, x: ArrayLike, y: ArrayLike, penalty: float) -> Array:
    r"""Find the partial derivative of `ridge_cost` by each parameter.

    $$\frac{\partial J}{\partial \theta_j} + \frac{\lambda}{m} \theta_j \quad (j \ge 1)$$

    Args:
        theta: The parameters `[θ0, θ1, …]`, shape (n + 1,).
        x: The inputs, shape (m,) or (m, n).
        y: The targets, shape (m,).
        penalty: The strength λ of the penalty, at least 0.

    Returns:
        The gradient, shape (n + 1,). It points uphill.

    Examples:
        >>> import linreg
        >>> linreg.ridge_gradient([1.5, 1], [0, 1, 2, 3], [1, 3, 4, 4], 2)
        array([0. , 0.5])
    """
    theta, x, y = checked(theta, x, y)
    penalty, m = checked_penalty(penalty), len(y)
    pull = penalty / m * theta
    pull[0] = 0  # θ0 is not penalised
    return gradient(theta, x, y) + pull


def ridge(x: ArrayLike, y: ArrayLike, penalty: float) -> Array:
    """Find the θ with the lowest `ridge_cost` directly.

    The penalty adds λ to the diagonal of the normal equation, except in θ0's place. It weighs
    every slope alike, so standardise the inputs first. It is scikit-learn's `Ridge(alpha=penalty)`.

    Args:
        x: The inputs, shape (m,) or (m, n).
        y: The targets, shape (m,).
        penalty: The strength λ of the penalty, at least 0.

    Returns:
        The parameters `[θ0, θ1, …]`, shape (n + 1,).

    Examples:
        >>> import linreg
        >>> linreg.ridge([0, 1, 2, 3], [1, 3, 4, 4], 5)
        array([2.25, 0.5 ])
    """
    return solve(*as_examples(x, y), True, column_names(x), checked_penalty(penalty)).theta
