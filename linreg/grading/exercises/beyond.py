"""Exercises on the penalty, the RMSE and yes-or-no predictions. In the formulas, t is θ."""

import numpy as np

from linreg.grading.exercise import (
    Array,
    Case,
    Exercise,
    Formula,
    Mistake,
    Parts,
    Quantity,
    arguments,
    cases,
)
from linreg.grading.exercises.costs import TO_SQUARES
from linreg.grading.exercises.gradients import (
    DERIVATIVES,
    TO_GRADIENT,
    from_errors,
    unchecked_gradient,
)
from linreg.grading.exercises.lines import ERRORS, PREDICTED, SQUARE_OF_SUM, errors
from linreg.i18n import translatable


def _penalising(which: list[int]) -> Formula:
    return lambda t, x, y, penalty: unchecked_gradient(t, x, y) + penalty / len(x) * t * which


def _penalty_term(gradient: Array, case: Case) -> float:
    return float(gradient[1] - unchecked_gradient(*arguments(case)[:3])[1])


RIDGE_GRADIENT = Exercise(
    [
        {**case, "penalty": penalty}
        for case, penalty in zip(
            cases("theta", "x", "y"), [6, 0.5, 3.3, 250, 1.75, 4e6, 0.7], strict=True
        )
    ],
    [_penalising([0, 1])],
    [
        Mistake(
            "penalised_intercept",
            translatable("θ0 is penalised too. The penalty is on the slope only, so leave θ0 out."),
            _penalising([1, 1]),
        ),
        Mistake(
            "missing_penalty",
            translatable("That is the gradient with no penalty. ∂J/∂θ1 also needs (λ/m) × θ1."),
            _penalising([0, 0]),
        ),
    ],
    routes=[
        *TO_GRADIENT,
        [Quantity("(λ/m) × θ1", lambda t, x, y, penalty: penalty / len(x) * t[1])],
    ],
    parts=[
        DERIVATIVES,
        Parts(
            ("∂J/∂θ0", translatable("What the penalty adds to ∂J/∂θ1")),
            lambda gradient, case: [gradient[0], _penalty_term(gradient, case)],
        ),
    ],
)

RMSE = Exercise(
    cases("theta", "x", "y"),
    [lambda t, x, y: (errors(t, x, y) ** 2).mean() ** 0.5],
    [
        Mistake(
            "missing_root",
            translatable(
                "That is the mean of the squares. Take its square root, to get back to y's units."
            ),
            lambda t, x, y: (errors(t, x, y) ** 2).mean(),
        ),
        Mistake(
            "extra_half",
            translatable("That is the square root of J. J has a ½ in it, and the RMSE does not."),
            lambda t, x, y: ((errors(t, x, y) ** 2).mean() / 2) ** 0.5,
        ),
        Mistake(
            "square_of_sum",
            SQUARE_OF_SUM,
            lambda t, x, y: abs(errors(t, x, y).mean()),
            lambda t, x, y: abs(errors(t, x, y).sum()) / len(x) ** 0.5,
        ),
        Mistake(
            "absolute_errors",
            translatable(
                "That is the mean size of the errors. "
                "For the RMSE, square them, take the mean, and take the root last."
            ),
            lambda t, x, y: abs(errors(t, x, y)).mean(),
        ),
    ],
    routes=[TO_SQUARES],
)


def _probabilities(t: Array, x: Array, *_: Array) -> Array:
    return np.asarray(1 / (1 + np.exp(-(t[0] + t[1] * x))))


def _logistic_errors(t: Array, x: Array, y: Array) -> Array:
    return _probabilities(t, x) - y


def _means(error: Array, x: Array) -> list[float]:
    return [error.mean(), (error * x).mean()]


def _of_squared_error(t: Array, x: Array, y: Array) -> list[float]:
    h = _probabilities(t, x)
    return _means((h - y) * h * (1 - h), x)


LOGISTIC_GRADIENT = Exercise(
    [
        {"theta": [-1, 0.75], "x": [1, 2, 5], "y": [0, 1, 1]},
        {"theta": [0.5, -1.5], "x": [0, 1, 2, 4], "y": [1, 1, 0, 1]},
        {"theta": [-2, 0.25], "x": [3.5, -1, 0.5, -4, 0.5], "y": [1, 0, 0, 1, 0]},
        {"theta": [-4.7, 0.31], "x": [12, 25, 18, 31, 7, 22], "y": [0, 1, 0, 0, 0, 1]},
        {"theta": [1.5, 0.02], "x": [-420, 380], "y": [1, 0]},
    ],
    [lambda t, x, y: _means(_logistic_errors(t, x, y), x)],
    [
        Mistake(
            "missing_sigmoid",
            translatable(
                "That is the gradient for a straight line. "
                "Here the prediction h is θ0 + θ1x put through the sigmoid."
            ),
            unchecked_gradient,
        ),
        Mistake(
            "squared_error",
            translatable(
                "The factor h(1 − h) belongs to the squared error. "
                "With this chapter's J it cancels, which leaves h − y."
            ),
            _of_squared_error,
        ),
        Mistake(
            "rounded_prediction",
            translatable("h is rounded to 0 or 1. The gradient needs the probability itself."),
            lambda t, x, y: _means(_probabilities(t, x).round() - y, x),
        ),
    ],
    routes=from_errors(
        _logistic_errors,
        Quantity("θ0 + θ1x", lambda t, x, y: t[0] + t[1] * x),
        Quantity(PREDICTED, _probabilities),
        Quantity(ERRORS.label, _logistic_errors),
    ),
    parts=[DERIVATIVES],
)
