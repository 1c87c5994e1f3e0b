"""The exercise on the gradient. In the formulas, t is θ."""

from collections.abc import Callable

import numpy as np

from linreg.grading.exercise import (
    Array,
    Exercise,
    Formula,
    Mistake,
    Parts,
    Quantity,
    Symptom,
    cases,
)
from linreg.grading.exercises.lines import BROADCAST, ERRORS, PREDICTIONS, error_table, errors
from linreg.i18n import translatable
from linreg.model import gradient


def _of_errors(formula: Callable[[Array, Array], object]) -> Formula:
    """A gradient written in terms of the errors e and x."""
    return lambda t, x, y: np.array(formula(errors(t, x, y), x))


def _of_table(formula: Callable[[Array, Array], object]) -> Formula:
    return lambda t, x, y: np.array(formula(error_table(t, x, y), x))


def _scaled(factor: float) -> Formula:
    return lambda t, x, y: factor * unchecked_gradient(t, x, y)


unchecked_gradient = _of_errors(lambda e, x: [e.mean(), (e * x).mean()])

DERIVATIVES = Parts(("∂J/∂θ0", "∂J/∂θ1"))


def from_errors(error: Formula, *before: Quantity) -> list[list[Quantity]]:
    """The routes from the errors to each of the two derivatives."""

    def step(label: str, formula: Callable[[Array, Array], object]) -> Quantity:
        return Quantity(label, lambda t, x, y, *_: formula(error(t, x, y), x))

    return [
        [
            *before,
            step(translatable("the sum of the errors"), lambda e, x: e.sum()),
            step(translatable("the mean of the errors"), lambda e, x: e.mean()),
        ],
        [
            step(translatable("each error times its x"), lambda e, x: e * x),
            step(translatable("the sum of error × x"), lambda e, x: e @ x),
            step(translatable("the mean of error × x"), lambda e, x: e @ x / len(x)),
        ],
    ]


TO_GRADIENT = from_errors(errors, PREDICTIONS, ERRORS)

GRADIENT = Exercise(
    cases("theta", "x", "y"),
    [gradient],
    [
        Mistake(
            "missing_x",
            translatable(
                "∂J/∂θ1 lacks its x. The chain rule brings out an x, "
                "so multiply each error by its own x before adding."
            ),
            _of_errors(lambda e, x: [e.mean(), e.mean()]),
        ),
        Mistake(
            "extra_x",
            translatable(
                "∂J/∂θ0 has an x that it shouldn't. Only ∂J/∂θ1 multiplies the errors by x."
            ),
            _of_errors(lambda e, x: [(e * x).mean(), (e * x).mean()]),
        ),
        Mistake(
            "misplaced_x",
            translatable(
                "The x of ∂J/∂θ1 is in the wrong place. "
                "It multiplies the whole error, inside the sum: ((h - y) * x).sum()."
            ),
            _of_errors(lambda e, x: [e.mean(), e.mean() * x.mean()]),
            _of_errors(lambda e, x: [e.mean(), e.mean() * x.sum()]),
            lambda t, x, y: np.array([errors(t, x, y).mean(), errors(t, x, y * x).mean()]),
        ),
        Mistake(
            "swapped_thetas",
            translatable(
                "θ0 and θ1 have changed places. θ0 comes first, "
                "and the derivative with the extra x belongs to θ1."
            ),
            lambda t, x, y: unchecked_gradient(t, x, y)[::-1],
            lambda t, x, y: unchecked_gradient(t[::-1], x, y),
            lambda t, x, y: unchecked_gradient(t[::-1], x, y)[::-1],
        ),
        Mistake(
            "extra_half",
            translatable(
                "The gradient is half what it should be. The ½ cancels with the square's 2."
            ),
            _scaled(1 / 2),
        ),
        Mistake(
            "missing_half",
            translatable(
                "The gradient is twice what it should be. The square's 2 cancels with the ½."
            ),
            _scaled(2),
        ),
        Mistake(
            "squared_errors",
            translatable("The errors are still squared. Differentiating takes the square away."),
            _of_errors(lambda e, x: [(e**2).mean(), (e**2 * x).mean()]),
        ),
        Mistake(
            "one_example",
            translatable(
                "Only one example is counted. In a loop, add to the total with +=, "
                "and put return after the loop."
            ),
            _of_errors(lambda e, x: [e[0] / len(x), e[0] * x[0] / len(x)]),
            _of_errors(lambda e, x: [e[-1] / len(x), e[-1] * x[-1] / len(x)]),
        ),
        Symptom(
            "skipped_example",
            translatable(
                "One example is left out. Python counts from 0, and range(m) covers them all."
            ),
            _of_errors(lambda e, x: [e[1:].sum() / len(x), e[1:] @ x[1:] / len(x)]),
            _of_errors(lambda e, x: [e[:-1].sum() / len(x), e[:-1] @ x[:-1] / len(x)]),
        ),
        Mistake(
            "broadcast",
            BROADCAST,
            _of_table(lambda e, x: [e.mean(), (e * x).mean()]),
            _of_table(lambda e, x: [e.mean(), (e.T * x).mean()]),
            _of_table(lambda e, x: [e.sum() / len(x), (e * x).sum() / len(x)]),
            _of_table(lambda e, x: [e.sum() / len(x), (e.T * x).sum() / len(x)]),
            _of_table(lambda e, x: [e.mean(axis=0), x @ e / len(x)]),
            _of_table(lambda e, x: [e.mean(axis=1), e @ x / len(x)]),
        ),
        Mistake(
            "missing_sum",
            translatable("You return one value for each example. Add them up with .sum()."),
            _of_errors(lambda e, x: [e, e * x]),
            _of_errors(lambda e, x: [e / len(x), e * x / len(x)]),
        ),
    ],
    routes=TO_GRADIENT,
    parts=[DERIVATIVES],
)
