"""Problems about means and deviations. Every answer comes from `linreg`."""

import numpy as np

import linreg
from linreg.i18n import tr
from sitekit.runner.practice.problem import (
    Dice,
    Part,
    Problem,
    added,
    equals,
    parameters,
    show,
    term,
)


def standardise(dice: Dice) -> Problem:
    m = 5
    while True:
        offsets = dice.several(m - 1, range(-8, 9))
        offsets.append(-sum(offsets))
        if sum(offset**2 for offset in offsets) in (m * 2**2, m * 4**2, m * 5**2):
            break
    x = np.array(sorted(offsets), dtype=float) + dice.pick(range(10, 31))
    mean, sigma = x.mean(), x.std()
    deviations = x - mean
    i = dice.pick([i for i in range(m) if deviations[i]])
    z = linreg.standardise(x)[i]
    by_m = tr("This course divides the sum of the squares by m, not by m − 1.")
    sigma_slips = [
        ("variance", sigma**2, tr("That is the variance. σ is its square root.")),
        ("sample_deviation", x.std(ddof=1), by_m),
        ("missing_mean", sigma * m**0.5, tr("Divide by m before you take the square root.")),
    ]
    z_slips = [
        ("unscaled", deviations[i], tr("That is x − x̄. Now divide it by σ.")),
        ("uncentred", x[i] / sigma, tr("Subtract the mean before you divide.")),
        ("variance", z / sigma, tr("Divide by σ, not by the variance σ².")),
        ("sample_deviation", deviations[i] / x.std(ddof=1), by_m),
    ]
    return Problem(
        tr(
            "Find the standard deviation σ of these inputs. Then standardise x = {x} to get z.",
            x=show(x[i]),
        ),
        {"x": x},
        [Part("σ", sigma, sigma_slips), Part("z", z, z_slips)],
        {"x − x̄": deviations, "(x − x̄)²": deviations**2},
        [
            f"x̄ = {added(x)} ÷ {m} {equals(mean)}",
            f"σ² = {added(deviations**2)} ÷ {m} {equals(sigma**2)}",
            f"σ = √{show(sigma**2)} {equals(sigma)}",
            f"z = ({show(x[i])} − {show(mean)}) ÷ {show(sigma)} {equals(z)}",
        ],
    )


def line(dice: Dice) -> Problem:
    x, y = (np.array(values, dtype=float) for values in _points_with_a_tidy_line(dice))
    theta0, theta1 = linreg.fit(x, y).theta
    dx, dy = x - x.mean(), y - y.mean()
    slope_slips = [
        ("upside_down", 1 / theta1, tr("The fraction is upside down.")),
        ("uncentred", x @ y / (x @ x), tr("Subtract the means from x and y before you multiply.")),
        ("variance_of_y", dx @ dy / (dy @ dy), tr("Divide by the variance of x, not that of y.")),
        ("covariance", dx @ dy / len(x), tr("That is the covariance. Divide it by x's variance.")),
        ("swapped", theta0, tr("That is the intercept θ₀. θ₁ is the slope.")),
    ]
    intercept_slips = [
        ("added", y.mean() + theta1 * x.mean(), tr("Subtract θ₁x̄ from ȳ: don't add it.")),
        ("mean_of_y", y.mean(), tr("That is ȳ. Now subtract θ₁x̄.")),
        ("swapped_means", x.mean() - theta1 * y.mean(), tr("x̄ and ȳ have changed places.")),
    ]
    return Problem(
        tr("Use the formula to find the slope θ₁ and the intercept θ₀ of the best line."),
        {"x": x, "y": y},
        [Part("θ₁", theta1, slope_slips), Part("θ₀", theta0, intercept_slips)],
        {"x − x̄": dx, "y − ȳ": dy, "(x − x̄)(y − ȳ)": dx * dy, "(x − x̄)²": dx**2},
        [
            f"x̄ {equals(x.mean())}, ȳ {equals(y.mean())}",
            f"θ₁ = {added(dx * dy)} ÷ {added(dx**2)} {equals(theta1)}",
            f"θ₀ = {show(y.mean())} − {term(theta1)} × {show(x.mean())} {equals(theta0)}",
        ],
    )


def r_squared(dice: Dice) -> Problem:
    while True:
        theta = [dice.pick(range(16)), dice.pick([-2, -1, 1, 2, 3])]
        x = np.arange(5.0) + dice.pick([0, 1])
        # Residuals made of (1, −2, 1) pull the line neither up nor round, so θ stays the best.
        residuals = np.convolve(dice.several(3, range(-2, 3)), [1.0, -2.0, 1.0])
        y = theta[0] + theta[1] * x + residuals
        if 0 < residuals @ residuals <= 30 and y.min() >= 0:
            break
    r2 = linreg.r_squared(theta, x, y)
    deviations = y - y.mean()
    unexplained, total = float(residuals @ residuals), float(deviations @ deviations)
    slips = [
        ("unexplained", 1 - r2, tr("That is the share left unexplained. Subtract it from 1.")),
        ("upside_down", 1 - total / unexplained, tr("The fraction is upside down.")),
        ("uncentred", 1 - unexplained / (y @ y), tr("Divide by the squares of y − ȳ, not of y.")),
        ("correlation", r2**0.5, tr("That is the size of the correlation r. R² is its square.")),
    ]
    return Problem(
        tr("The best line for these points has {theta}. Find its R².", theta=parameters(theta)),
        {"x": x, "y": y},
        [Part("R²", r2, slips)],
        {"h": linreg.hypothesis(theta, x), "(y − h)²": residuals**2, "(y − ȳ)²": deviations**2},
        [
            f"ȳ = {added(y)} ÷ {len(y)} {equals(y.mean())}",
            f"Σ(y − h)² {equals(unexplained)}, Σ(y − ȳ)² {equals(total)}",
            f"R² = 1 − {show(unexplained)} ÷ {show(total)} {equals(r2)}",
        ],
    )


def _points_with_a_tidy_line(dice: Dice) -> tuple[list[int], list[int]]:
    """Whole means, a slope with one decimal place at most, and not every point on the line."""
    m = 4
    while True:
        x = dice.rising(m, range(8))
        y = dice.several(m, range(1, 13))
        if sum(x) % m or sum(y) % m:
            continue
        dx, dy = np.array(x) - sum(x) // m, np.array(y) - sum(y) // m
        xx, xy, yy = dx @ dx, dx @ dy, dy @ dy
        if 10 * xy % xx == 0 and abs(xy) != xx and xx * yy / 2 < xy**2 < xx * yy:
            return x, y
