"""The formulas of the course, each written as it is derived."""

import numpy as np
from numpy.typing import ArrayLike

from linreg.arrays import Array
from linreg.checks import checked, checked_inputs, checked_rate, checked_spread, checked_targets
from linreg.precision import deviations, power_of_two_near, root_mean_square


def hypothesis(theta: ArrayLike, x: ArrayLike) -> Array:
    r"""Predict y from x with the line that θ describes.

    $$h_\theta(x) = \theta_0 + \theta_1 x_1 + \dots + \theta_n x_n$$

    Args:
        theta: The parameters `[θ0, θ1, …]`, shape (n + 1,).
        x: The inputs, shape (m,) or (m, n). A single example may be one number, or one row of
            n inputs.

    Returns:
        The predictions, shape (m,), or one number for a single example.

    Examples:
        >>> import linreg
        >>> linreg.hypothesis([1.5, 1], [0, 1, 2, 3])
        array([1.5, 2.5, 3.5, 4.5])
        >>> print(linreg.hypothesis([1.5, 1], 10))
        11.5
    """
    theta, x = checked_inputs(theta, x)
    h: Array = theta[0] + x @ theta[1:]
    return h


def cost(theta: ArrayLike, x: ArrayLike, y: ArrayLike) -> float:
    r"""Measure how badly a line fits: half the mean of its squared errors.

    $$J(\theta) = \frac{1}{2m} \sum_{i=1}^{m} \left(h_\theta(x^{(i)}) - y^{(i)}\right)^2$$

    Args:
        theta: The parameters `[θ0, θ1, …]`, shape (n + 1,).
        x: The inputs, shape (m,) or (m, n).
        y: The targets, shape (m,).

    Returns:
        The cost J, which is 0 only when the line passes through every point.

    Examples:
        >>> import linreg
        >>> linreg.cost([1.5, 1], [0, 1, 2, 3], [1, 3, 4, 4])
        0.125
    """
    theta, x, y = checked(theta, x, y)
    m = len(y)
    errors = hypothesis(theta, x) - y
    return float(np.sum(errors**2) / (2 * m))


def gradient(theta: ArrayLike, x: ArrayLike, y: ArrayLike) -> Array:
    r"""Find the partial derivative of the cost J by each parameter.

    $$\frac{\partial J}{\partial \theta_0}
    = \frac{1}{m} \sum_{i=1}^{m} \left(h_\theta(x^{(i)}) - y^{(i)}\right)$$

    $$\frac{\partial J}{\partial \theta_j}
    = \frac{1}{m} \sum_{i=1}^{m} \left(h_\theta(x^{(i)}) - y^{(i)}\right) x_j^{(i)}$$

    Args:
        theta: The parameters `[θ0, θ1, …]`, shape (n + 1,).
        x: The inputs, shape (m,) or (m, n).
        y: The targets, shape (m,).

    Returns:
        The gradient, shape (n + 1,). It points uphill.

    Examples:
        >>> import linreg
        >>> linreg.gradient([0, 0], [0, 1, 2, 3], [1, 3, 4, 4])
        array([-3.  , -5.75])
    """
    theta, x, y = checked(theta, x, y)
    m = len(y)
    errors = hypothesis(theta, x) - y
    by_theta0 = np.sum(errors) / m
    by_slopes = errors @ x / m
    return np.append(by_theta0, by_slopes)


def step(theta: ArrayLike, x: ArrayLike, y: ArrayLike, learning_rate: float) -> Array:
    r"""Take one step downhill, updating every parameter at the same time.

    $$\theta_j := \theta_j - \alpha \frac{\partial J}{\partial \theta_j}$$

    Args:
        theta: The parameters before the step, shape (n + 1,).
        x: The inputs, shape (m,) or (m, n).
        y: The targets, shape (m,).
        learning_rate: The learning rate α, above 0.

    Returns:
        The parameters after the step, as a new array of shape (n + 1,).

    Examples:
        >>> import linreg
        >>> linreg.step([0, 0], [0, 1, 2, 3], [1, 3, 4, 4], 0.1)
        array([0.3  , 0.575])
    """
    theta, x, y = checked(theta, x, y)
    alpha = checked_rate(learning_rate)
    return theta - alpha * gradient(theta, x, y)


def standardise(x: ArrayLike) -> Array:
    r"""Move and rescale each input to mean 0 and standard deviation 1.

    $$z = \frac{x - \bar{x}}{\sigma}, \quad
    \sigma^2 = \frac{1}{m} \sum_{i=1}^{m} \left(x^{(i)} - \bar{x}\right)^2$$

    Args:
        x: The inputs, shape (m,) or (m, n).

    Returns:
        The standardised inputs, in the shape of x.

    Raises:
        LinregError: If every value of an input is the same.

    Examples:
        >>> import linreg
        >>> linreg.standardise([10, 10, 30, 30])
        array([-1., -1.,  1.,  1.])
    """
    x = checked_spread(x)
    centred = deviations(x)  # x − x̄
    sigma = root_mean_square(centred)
    z: Array = centred / sigma
    return z


def r_squared(theta: ArrayLike, x: ArrayLike, y: ArrayLike) -> float:
    r"""Find the share of the variation in y that a line explains.

    $$R^2 = 1 - \frac{\sum_{i=1}^{m} \left(y^{(i)} - h_\theta(x^{(i)})\right)^2}
    {\sum_{i=1}^{m} \left(y^{(i)} - \bar{y}\right)^2}$$

    Args:
        theta: The parameters `[θ0, θ1, …]`, shape (n + 1,).
        x: The inputs, shape (m,) or (m, n).
        y: The targets, shape (m,).

    Returns:
        R²: 1 for a perfect fit, 0 for a line as good as the mean of y, below 0 for a worse one.

    Raises:
        LinregError: If every value of y is the same.

    Examples:
        >>> import linreg
        >>> round(linreg.r_squared([1.5, 1], [0, 1, 2, 3], [1, 3, 4, 4]), 3)
        0.833
    """
    theta, x, y = checked_targets(theta, x, y)
    residuals = y - hypothesis(theta, x)
    centred = deviations(y)  # y − ȳ
    # The unit cancels. It keeps the squares in range.
    unit = power_of_two_near(centred)
    unexplained = np.sum((residuals / unit) ** 2)
    total = np.sum((centred / unit) ** 2)
    return float(1 - unexplained / total)


def rmse(theta: ArrayLike, x: ArrayLike, y: ArrayLike) -> float:
    r"""Find how far off a line's predictions typically are, in the units of y.

    $$\mathrm{RMSE} = \sqrt{\frac{1}{m} \sum_{i=1}^{m}
    \left(h_\theta(x^{(i)}) - y^{(i)}\right)^2}$$

    Args:
        theta: The parameters `[θ0, θ1, …]`, shape (n + 1,).
        x: The inputs, shape (m,) or (m, n).
        y: The targets, shape (m,).

    Returns:
        The root mean square error, which is √(2J).

    Examples:
        >>> import linreg
        >>> linreg.rmse([1.5, 1], [0, 1, 2, 3], [1, 3, 4, 4])
        0.5
    """
    theta, x, y = checked(theta, x, y)
    errors = hypothesis(theta, x) - y
    return float(root_mean_square(errors))
