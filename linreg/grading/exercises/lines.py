"""Exercises on predictions. In the formulas, t is θ."""

import numpy as np

from linreg.grading.exercise import (
    Array,
    Exercise,
    Mistake,
    Quantity,
    Symptom,
    cases,
    scattered,
)
from linreg.i18n import translatable
from linreg.model import hypothesis

SWAPPED = translatable(
    "θ0 and θ1 have changed places. theta[0] is the intercept, and theta[1] multiplies x."
)
SWAPPED_RESULT = translatable("The numbers are right, but in the wrong order. Return [θ0, θ1].")
NO_INTERCEPT = translatable("The intercept θ0 is missing. Add theta[0] to every prediction.")
NO_X = translatable("x is not used. θ1 is a slope, so it multiplies x.")
SQUARE_OF_SUM = translatable(
    "You add the errors and then square, so errors of opposite signs cancel. "
    "Square each error first, and then add."
)
BROADCAST = translatable(
    "Every prediction is being compared with every y. An array of shape (m, 1) minus one of "
    "shape (m,) is an m × m table. Keep both flat, and print their .shape to be sure."
)


def errors(t: Array, x: Array, y: Array) -> Array:
    """h − y, unchecked, since a mistaken descent may take θ anywhere."""
    return np.asarray(t[0] + t[1] * x - y)


def error_table(t: Array, x: Array, y: Array) -> Array:
    """What h − y becomes when h is a column."""
    return errors(t, x[:, None], y)


PREDICTED = translatable("the predictions h")
PREDICTIONS = Quantity(PREDICTED, lambda t, x, *_: t[0] + t[1] * x)
ERRORS = Quantity(translatable("the errors h − y"), lambda t, x, y, *_: errors(t, x, y))
_SLOPE_TERMS = translatable("the predictions without θ0")

HYPOTHESIS = Exercise(
    cases("theta", "x"),
    [hypothesis],
    [
        Mistake("swapped_thetas", SWAPPED, lambda t, x: t[1] + t[0] * x),
        Mistake("missing_intercept", NO_INTERCEPT, lambda t, x: t[1] * x),
        Symptom(
            "missing_x",
            NO_X,
            lambda t, x: t[0] + t[1],
            lambda t, x: t[0] + t[1] + 0 * x,
        ),
        Symptom(
            "missing_slope",
            translatable("x is not multiplied by the slope. Write theta[1] * x."),
            lambda t, x: t[0] + x,
            lambda t, x: t[0] + t[1] + x,
        ),
        Mistake(
            "intercept_times_x",
            translatable("θ0 is multiplied by x too. Only θ1 should be."),
            lambda t, x: (t[0] + t[1]) * x,
        ),
        Mistake(
            "one_example",
            translatable(
                "Only one prediction comes back, but each x needs its own. "
                "If you use a loop, collect them in a list and return it after the loop."
            ),
            lambda t, x: hypothesis(t, x)[0],
            lambda t, x: hypothesis(t, x)[:1],
            lambda t, x: hypothesis(t, x)[-1],
        ),
    ],
    routes=[[Quantity(_SLOPE_TERMS, lambda t, x: t[1] * x)]],
)

PREDICT = Exercise(
    [
        {"theta": [1, 2, 3], "x": [[1, 0], [2, 1], [0, 4]]},
        {"theta": [0.5, -1.5, 2], "x": [[1, 2], [3, 5]]},  # square, so x.T raises no error
        {"theta": [-2, 0.25, 4, -1], "x": [[1, 2, 3], [-1, 0.5, 2]]},
        {"theta": [120, -8, 0.5], "x": [[2104, 3]]},
        {"theta": [3, -0.7], "x": [[1.5], [2], [-4]]},
        {"theta": scattered(6, seed=3), "x": [scattered(5, seed) for seed in range(4, 15)]},
    ],
    [hypothesis],
    [
        Mistake("missing_intercept", NO_INTERCEPT, lambda t, x: x @ t[1:]),
        Mistake(
            "intercept_last",
            translatable("θ0 comes first in theta, not last. The slopes are theta[1:]."),
            lambda t, x: x @ t[:-1] + t[-1],
        ),
        Mistake(
            "missing_sum",
            translatable(
                "The products in each row are not added up. * multiplies item by item; "
                "@ multiplies and then adds."
            ),
            lambda t, x: t[0] + x * t[1:],
        ),
        Mistake(
            "wrong_axis",
            translatable(
                "The sum should run along each row, giving one prediction for each example. "
                "Use @, or .sum(axis=1)."
            ),
            lambda t, x: t[0] + (x * t[1:]).sum(axis=0),
            lambda t, x: t[0] + (x * t[1:]).sum(),
        ),
        Mistake(
            "repeated_intercept",
            translatable("θ0 is added once for every column. Add it once, after the sum."),
            lambda t, x: (t[0] + x * t[1:]).sum(axis=1),
        ),
    ],
    routes=[[Quantity(_SLOPE_TERMS, lambda t, x: x @ t[1:])]],
)
