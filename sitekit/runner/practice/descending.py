"""Problems on the way to gradient descent. Every answer comes from `linreg`."""

import numpy as np

import linreg
from linreg.arrays import Array
from linreg.i18n import tr
from sitekit.runner.practice.problem import (
    Dice,
    Part,
    Problem,
    Rows,
    added,
    equals,
    parameters,
    show,
    term,
)


def prediction(dice: Dice) -> Problem:
    theta0 = dice.pick([-5, -4, -3, -2, -1, 1, 5, 6, 7, 8, 9, 10, 20])
    theta1 = dice.pick([-6, -3, -1, 1, 3, 4, 5, 6, 8]) / 2
    x = dice.pick(range(2, 13))
    h = float(linreg.hypothesis([theta0, theta1], x))
    slips = [
        ("swapped", theta1 + theta0 * x, tr("It is θ₁ that multiplies x, and θ₀ that is added.")),
        ("no_intercept", theta1 * x, tr("That is θ₁x. Now add θ₀.")),
        ("added_first", (theta0 + theta1) * x, tr("Multiply θ₁ by x first, and then add θ₀.")),
    ]
    question = tr(
        "The line h(x) = θ₀ + θ₁x has {theta}. What does it predict for x = {x}?",
        theta=parameters([theta0, theta1]),
        x=x,
    )
    steps = [f"h({x}) = {show(theta0)} + {term(theta1)} × {x} {equals(h)}"]
    return Problem(question, {}, [Part(f"h({x})", h, slips)], {}, steps)


def cost(dice: Dice) -> Problem:
    theta, x, y = _points_near_a_line(dice, m=dice.pick([4, 5]))
    m, errors = len(y), linreg.hypothesis(theta, x) - y
    j = linreg.cost(theta, x, y)
    slips = [
        ("missing_half", 2 * j, tr("That is the mean of the squares. J is half of it.")),
        ("missing_mean", m * j, tr("Divide by m, the number of examples, as well as by 2.")),
        ("sum_only", 2 * m * j, tr("That is the sum of the squares. Now divide it by 2m.")),
        ("absolute", abs(errors).sum() / (2 * m), tr("Square each error, not just drop its sign.")),
        ("unsquared", errors.sum() / (2 * m), tr("Square each error before you add them up.")),
        ("sum_squared", errors.sum() ** 2 / (2 * m), tr("Square first, and add afterwards.")),
    ]
    return Problem(
        tr("Find the cost J of the line with {theta}.", theta=parameters(theta)),
        {"x": x, "y": y},
        [Part("J", j, slips)],
        _errors(theta, x, y) | {"(h − y)²": errors**2},
        [f"J = {added(errors**2)} ÷ (2 × {m}) {equals(j)}"],
    )


def gradient(dice: Dice) -> Problem:
    theta, x, y = _points_near_a_line(dice, m=dice.pick([4, 5]))
    slopes = linreg.gradient(theta, x, y)
    crossed = (
        tr("That is ∂J/∂θ₁. For θ₀, the errors are not multiplied by x."),
        tr("That is ∂J/∂θ₀. For θ₁, multiply each error by its own x."),
    )
    parts = [
        Part(
            label,
            slopes[j],
            [
                ("flipped_sign", -slopes[j], tr("The error is h − y, not y − h.")),
                ("other_derivative", slopes[1 - j], crossed[j]),
                ("missing_mean", slopes[j] * len(y), tr("That is the sum. Now divide it by m.")),
                ("extra_half", slopes[j] / 2, tr("Divide by m, not 2m: the 2 has cancelled.")),
            ],
        )
        for j, label in enumerate(("∂J/∂θ₀", "∂J/∂θ₁"))
    ]
    question = tr("Find the gradient of J at {theta}.", theta=parameters(theta))
    return Problem(question, {"x": x, "y": y}, parts, *_gradient_by_hand(theta, x, y))


def update(dice: Dice) -> Problem:
    theta, x, y = _points_near_a_line(dice, m=2, largest_x=4)
    alpha = 0.1 if x.max() == 4 else 0.2  # below the limit, so that the step goes downhill
    slopes, new = linreg.gradient(theta, x, y), linreg.step(theta, x, y, alpha)
    working, steps = _gradient_by_hand(theta, x, y)
    parts = []
    for j, name in enumerate(("θ₀", "θ₁")):
        move = alpha * slopes[j]
        other_first = np.where(np.arange(2) == j, theta, new)
        slips = [
            ("uphill", theta[j] + move, tr("That goes uphill. Subtract α times the derivative.")),
            ("no_rate", theta[j] - slopes[j], tr("Multiply the derivative by α first.")),
            ("missing_mean", theta[j] - move * len(y), tr("Divide the sum of the terms by m.")),
            (
                "sequential",
                linreg.step(other_first, x, y, alpha)[j],
                tr("That uses the other parameter's new value. Find both slopes at the old θ."),
            ),
            ("move_only", -move, tr("That is how far it moves. Give where it ends up.")),
        ]
        parts.append(Part(name, new[j], slips))
        steps.append(f"{name} := {show(theta[j])} − {alpha} × {term(slopes[j])} {equals(new[j])}")
    question = tr(
        "Start at {theta} and take one step of gradient descent with α = {alpha}. "
        "What are the new parameters?",
        theta=parameters(theta),
        alpha=alpha,
    )
    return Problem(question, {"x": x, "y": y}, parts, working, steps)


def limit(dice: Dice) -> Problem:
    while True:
        values = dice.rising(dice.pick([3, 4]), range(1, 10))
        if sum(value**2 for value in values) % len(values) == 0:
            break
    x = np.array(values, dtype=float)
    alpha = linreg.learning_rate_limit(x, intercept=False)
    mean_square = np.mean(x**2)
    slips = [
        ("one_step", alpha / 2, tr("That α lands on the bottom. The limit is twice as large.")),
        ("missing_mean", alpha / len(x), tr("Use the mean of x², not its sum.")),
        ("mean_squared", 2 / x.mean() ** 2, tr("Square each x first, and then take the mean.")),
        ("unsquared", 2 / x.mean(), tr("Use the mean of x², not the mean of x.")),
        ("upside_down", 1 / alpha, tr("The fraction is upside down.")),
    ]
    return Problem(
        tr(
            "Gradient descent fits h(x) = θ₁x to data with these inputs. "
            "Above what learning rate α does it diverge?"
        ),
        {"x": x},
        [Part("α", alpha, slips)],
        {"x": x, "x²": x**2},
        [
            f"{tr('The mean of x²')} = {added(x**2)} ÷ {len(x)} {equals(mean_square)}",
            f"α = 2 ÷ {show(mean_square)} {equals(alpha)}",
        ],
    )


def _points_near_a_line(dice: Dice, m: int, largest_x: int = 5) -> tuple[list[int], Array, Array]:
    """Whole numbers, with two different derivatives, neither 0, so that slips tell apart."""
    while True:
        theta = [dice.pick(range(-2, 6)), dice.pick([-1, 1, 2, 3])]
        x = np.array(dice.rising(m, range(largest_x + 1)))
        errors = np.array(dice.several(m, range(-3, 4)))
        y = theta[0] + theta[1] * x - errors
        sizes = {0, abs(errors.sum()), abs(errors @ x)}
        if len(sizes) == 3 and y.min() >= 0 and abs(errors).max() > 1:
            return theta, x.astype(float), y.astype(float)


def _errors(theta: list[int], x: Array, y: Array) -> Rows:
    h = linreg.hypothesis(theta, x)
    return {"h": h, "h − y": h - y}


def _gradient_by_hand(theta: list[int], x: Array, y: Array) -> tuple[Rows, list[str]]:
    errors = linreg.hypothesis(theta, x) - y
    slopes = linreg.gradient(theta, x, y)
    return _errors(theta, x, y) | {"(h − y)x": errors * x}, [
        f"∂J/∂θ₀ = {added(errors)} ÷ {len(y)} {equals(slopes[0])}",
        f"∂J/∂θ₁ = {added(errors * x)} ÷ {len(y)} {equals(slopes[1])}",
    ]
