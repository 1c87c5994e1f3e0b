"""Exercises on the penalty, the RMSE and yes-or-no predictions. In the formulas, t is θ."""

import numpy as np

from linreg.grading.exercise import Array, Exercise, Mistake, cases
from linreg.grading.exercises.gradients import unchecked_gradient
from linreg.grading.exercises.lines import errors
from linreg.i18n import translatable


def _penalised(t: Array, x: Array, y: Array, extra: Array) -> Array:
    return np.asarray(unchecked_gradient(t, x, y) + extra)


RIDGE_GRADIENT = Exercise(
    [
        {**case, "penalty": penalty}
        for case, penalty in zip(cases("theta", "x", "y"), [6, 0.5, 3, 250, 1.75], strict=True)
    ],
    [lambda t, x, y, penalty: _penalised(t, x, y, penalty / len(x) * t * [0, 1])],
    [],
)

RMSE = Exercise(
    cases("theta", "x", "y"), [lambda t, x, y: (errors(t, x, y) ** 2).mean() ** 0.5], []
)


def _logistic_gradient(t: Array, x: Array, y: Array) -> list[float]:
    error = 1 / (1 + np.exp(-(t[0] + t[1] * x))) - y
    return [error.mean(), (error * x).mean()]


LOGISTIC_GRADIENT = Exercise(
    [
        {"theta": [-1, 0.5], "x": [1, 2, 4], "y": [0, 1, 1]},
        {"theta": [0.5, -1.5], "x": [0, 1, 2, 4], "y": [1, 1, 0, 1]},
        {"theta": [-2, 0.25], "x": [3.5, -1, 0.5, -4, 0.5], "y": [1, 0, 0, 1, 0]},
        {"theta": [-4.7, 0.31], "x": [12, 25, 18, 31, 7, 22], "y": [0, 1, 0, 0, 0, 1]},
    ],
    [_logistic_gradient],
    [
        Mistake(
            "missing_sigmoid",
            translatable(
                "That is the gradient for a straight line. "
                "Here the prediction h is θ0 + θ1x put through the sigmoid."
            ),
            unchecked_gradient,
        )
    ],
)
