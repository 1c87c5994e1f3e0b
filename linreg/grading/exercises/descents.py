"""Exercises on descent. In the formulas, t is θ and a is α.

A step is built on a gradient and the loop on a step, so each inherits the mistakes before it.
"""

import numpy as np

from linreg import learning_rate_limit, step
from linreg.grading.exercise import TRUNCATED, Array, Exercise, Formula, Mistake, cases
from linreg.grading.exercises.gradients import IN_GRADIENT, scaled, unchecked_gradient
from linreg.grading.exercises.lines import SWAPPED_RESULT
from linreg.i18n import translatable


def _stepping(slope: Formula) -> Formula:
    return lambda t, x, y, a: t - a * slope(t, x, y)


_step = _stepping(unchecked_gradient)


def _one_by_one(first: int) -> Formula:
    def update(t: Array, x: Array, y: Array, a: float) -> Array:
        t = t.copy()
        for j in (first, 1 - first):
            t[j] = _step(t, x, y, a)[j]
        return t

    return update


_IN_STEP = [
    *(mistake.through(_stepping) for mistake in IN_GRADIENT),
    Mistake(
        "sequential_update",
        translatable(
            "One parameter is updated first, and its new value goes into the other's derivative. "
            "That is a different algorithm. Work out both derivatives from the old θ, "
            "and then update both."
        ),
        _one_by_one(first=0),
        _one_by_one(first=1),
    ),
    Mistake(
        "flipped_sign",
        translatable(
            "Your step goes uphill. Subtract α times the gradient, and take the error as h − y."
        ),
        _stepping(scaled(lambda m: -1)),
    ),
    Mistake("swapped_thetas", SWAPPED_RESULT, lambda t, x, y, a: _step(t, x, y, a)[::-1]),
    Mistake(
        "missing_learning_rate",
        translatable("The learning rate is not used. Multiply the gradient by learning_rate."),
        lambda t, x, y, a: _step(t, x, y, 1),
    ),
    Mistake(
        "missing_theta",
        translatable("That is only the size of the move. Subtract it from the old θ."),
        lambda t, x, y, a: a * unchecked_gradient(t, x, y),
        lambda t, x, y, a: -a * unchecked_gradient(t, x, y),
    ),
    Mistake(
        "one_parameter",
        translatable("Only one of θ0 and θ1 moves. Update both."),
        lambda t, x, y, a: _step(t, x, y, a * np.array([1, 0])),
        lambda t, x, y, a: _step(t, x, y, a * np.array([0, 1])),
    ),
    Mistake(
        "no_update",
        translatable("θ comes back as it went in. Store the new value, and return that."),
        lambda t, x, y, a: t,
    ),
    Mistake(
        "integer_truncation",
        TRUNCATED,
        lambda t, x, y, a: np.trunc(_step(t, x, y, a)),
        lambda t, x, y, a: np.trunc(_step(np.trunc(t), x, y, a)),
        lambda t, x, y, a: np.trunc(np.trunc(t) - a * unchecked_gradient(t, x, y)),
        lambda t, x, y, a: np.trunc(t) - a * unchecked_gradient(t, x, y),
        lambda t, x, y, a: _step(np.trunc(t), x, y, a),
        lambda t, x, y, a: t - a * np.trunc(unchecked_gradient(t, x, y)),
        lambda t, x, y, a: t - a * np.floor(unchecked_gradient(t, x, y)),
    ),
]

STEP = Exercise(cases("theta", "x", "y", "learning_rate"), [step], _IN_STEP)


def _repeating(update: Formula) -> Formula:
    def descend(x: Array, y: Array, a: float, steps: int, t: Array) -> Array:
        for _ in range(steps):
            t = update(t, x, y, a)
        return t

    return descend


_descend = _repeating(_step)

GRADIENT_DESCENT = Exercise(
    cases("x", "y", "learning_rate", "steps", "start"),
    [_repeating(step)],
    [
        *(mistake.through(_repeating) for mistake in _IN_STEP),
        Mistake(
            "one_step",
            translatable(
                "θ moves by one step only. Each step must start from the θ that the last one "
                "gave, and return belongs after the loop."
            ),
            lambda x, y, a, steps, t: _step(t, x, y, a),
        ),
        Mistake(
            "off_by_one",
            translatable("You take one step too many or too few. range(steps) runs steps times."),
            lambda x, y, a, steps, t: _descend(x, y, a, steps - 1, t),
            lambda x, y, a, steps, t: _descend(x, y, a, steps + 1, t),
        ),
        Mistake(
            "ignores_start",
            translatable("Your descent begins at (0, 0). Begin at start."),
            lambda x, y, a, steps, t: _descend(x, y, a, steps, 0 * t),
        ),
        Mistake(
            "stale_gradient",
            translatable(
                "Every step uses the gradient at the start. Work it out afresh inside the loop."
            ),
            lambda x, y, a, steps, t: _step(t, x, y, a * steps),
        ),
    ],
)

SLOPE_LIMIT = Exercise(
    cases("x"),
    [lambda x: learning_rate_limit(x, intercept=False)],
    [
        Mistake(
            "missing_two",
            translatable(
                "That α lands on the minimum in one step. Descent still converges up to twice that."
            ),
            lambda x: 1 / (x**2).mean(),
        ),
        Mistake(
            "missing_mean",
            translatable("You divide by the sum of x². Divide by its mean."),
            lambda x: 2 / (x**2).sum(),
        ),
        Mistake(
            "missing_brackets",
            translatable("Your result is m² times too small. Write 2 / (s / m), not 2 / s / m."),
            lambda x: 2 / (x**2).sum() / len(x),
        ),
        Mistake(
            "square_of_mean",
            translatable("You average x and then square. Square each x first, and then average."),
            lambda x: 2 / x.mean() ** 2,
        ),
        Mistake(
            "missing_square",
            translatable("x is not squared. The limit depends on the mean of x²."),
            lambda x: 2 / x.mean(),
            lambda x: 2 / abs(x).mean(),
        ),
        Mistake(
            "upside_down",
            translatable("A larger x needs a smaller α, so divide 2 by the mean of x²."),
            lambda x: (x**2).mean() / 2,
            lambda x: (x**2).mean(),
            lambda x: (x**2).mean() * 2,
        ),
        Mistake(
            "with_intercept",
            translatable("That is the limit for a line with θ0 too. Here h = θ1x."),
            learning_rate_limit,
        ),
    ],
)
