"""Exercises on descent. In the formulas, t is θ and a is α.

The page supplies the gradient to the step and the step to the loop, so no mistake is listed that
could only be made in those.
"""

from typing import Any

import numpy as np

from linreg.grading.exercise import (
    TRUNCATED,
    Array,
    Exercise,
    Formula,
    Mistake,
    Parts,
    Quantity,
    cases,
)
from linreg.grading.exercises.gradients import unchecked_gradient
from linreg.grading.exercises.lines import ERRORS, PREDICTIONS, SWAPPED_RESULT, errors
from linreg.i18n import translatable
from linreg.quadratic import learning_rate_limit


def _step(t: Array, x: Array, y: Array, a: Any) -> Array:
    return np.asarray(t - a * unchecked_gradient(t, x, y))


def _one_by_one(first: int) -> Formula:
    def update(t: Array, x: Array, y: Array, a: float) -> Array:
        t = t.copy()
        for j in (first, 1 - first):
            t[j] = _step(t, x, y, a)[j]
        return t

    return update


_SEQUENTIAL = translatable(
    "One parameter is updated first, and its new value goes into the other's derivative. "
    "That is a different algorithm. Work out both derivatives from the old θ, "
    "and then update both."
)
_UPHILL = translatable("Your step goes uphill. The gradient points up, so θ must move against it.")
_UNMOVED = translatable("θ comes back as it went in. Store the new value, and return that.")
_SLOPES = Quantity(translatable("the gradient"), lambda t, x, y, a: unchecked_gradient(t, x, y))
_MOVE = Quantity(
    translatable("α times the gradient"),
    lambda t, x, y, a: t - _step(t, x, y, a),
    lambda t, x, y, a: _step(t, x, y, a) - t,
)

STEP = Exercise(
    [
        *cases("theta", "x", "y", "learning_rate"),
        # This step raises J, and is still what the rule says.
        {"theta": [-1, -0.5], "x": [0, 1, 2, 3], "y": [1, 3, 4, 4], "learning_rate": 1.5},
    ],
    [_step],
    [
        Mistake("sequential_update", _SEQUENTIAL, _one_by_one(first=0), _one_by_one(first=1)),
        Mistake("flipped_sign", _UPHILL, lambda t, x, y, a: _step(t, x, y, -a)),
        Mistake("swapped_thetas", SWAPPED_RESULT, lambda t, x, y, a: _step(t, x, y, a)[::-1]),
        Mistake(
            "missing_theta",
            translatable("That is only the move. The new θ is the old θ − α × the gradient."),
            *_MOVE.formulas,
        ),
        Mistake("no_update", _UNMOVED, lambda t, x, y, a: t),
        Mistake(
            "integer_truncation",
            TRUNCATED,
            lambda t, x, y, a: np.trunc(_step(np.trunc(t), x, y, a)),
            lambda t, x, y, a: np.trunc(np.trunc(t) - a * unchecked_gradient(t, x, y)),
            lambda t, x, y, a: np.trunc(t) - a * unchecked_gradient(t, x, y),
            lambda t, x, y, a: _step(np.trunc(t), x, y, a),
            lambda t, x, y, a: t - a * np.trunc(unchecked_gradient(t, x, y)),
        ),
    ],
    routes=[[PREDICTIONS, ERRORS, _SLOPES, _MOVE]],
    parts=[
        Parts(
            (translatable("The change in θ0"), translatable("The change in θ1")),
            lambda theta, case: theta - case["theta"],
        )
    ],
)


def _repeating(update: Formula) -> Formula:
    def descend(x: Array, y: Array, a: float, steps: int, t: Array) -> Array:
        for _ in range(steps):
            t = update(t, x, y, a)
        return t

    return descend


_descend = _repeating(_step)

GRADIENT_DESCENT = Exercise(
    [
        *cases("x", "y", "learning_rate", "steps", "start"),
        # No run may stop early: not one whose J rises, nor a long one.
        {"x": [0, 1, 2, 3], "y": [1, 3, 4, 4], "learning_rate": 0.6, "steps": 6, "start": [-1, 3]},
        {"x": [1, 2], "y": [5, 3], "learning_rate": 0.01, "steps": 120, "start": [0, 0]},
    ],
    [_descend],
    [
        Mistake("sequential_update", _SEQUENTIAL, *(_repeating(_one_by_one(j)) for j in (0, 1))),
        Mistake("flipped_sign", _UPHILL, lambda x, y, a, steps, t: _descend(x, y, -a, steps, t)),
        Mistake("no_update", _UNMOVED, lambda x, y, a, steps, t: t),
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
    routes=[
        [
            Quantity(ERRORS.label, lambda x, y, a, steps, t: errors(t, x, y)),
            Quantity(_SLOPES.label, lambda x, y, a, steps, t: unchecked_gradient(t, x, y)),
            Quantity(translatable("θ after one step"), lambda x, y, a, steps, t: _step(t, x, y, a)),
        ]
    ],
    parts=[
        Parts(
            (
                translatable("The first step's change in θ0"),
                translatable("The first step's change in θ1"),
            ),
            lambda theta, case: theta - case["start"],
            given={"steps": 1},
        )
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
    routes=[
        [
            Quantity(translatable("the squares of x"), np.square),
            Quantity(translatable("the sum of x²"), lambda x: x @ x),
            Quantity(translatable("the mean of x²"), lambda x: x @ x / len(x)),
        ]
    ],
)
