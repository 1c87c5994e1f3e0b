"""Judges a function by what it does."""

from collections.abc import Callable
from time import process_time
from typing import Any

import numpy as np

from linreg.errors import LinregError
from linreg.grading.attempt import Attempt, attempts
from linreg.grading.diagnosis import Diagnosis
from linreg.grading.exercise import Array, Exercise, Formula
from linreg.grading.exercises import EXERCISES
from linreg.grading.verdict import Verdict
from linreg.i18n import tr

_SECONDS = 0.6  # after which the search for a slip gives up, so that a verdict takes under 1 s


def check(function: Callable[..., Any], exercise: str) -> Verdict:
    """Try your function on several data sets, and say what is wrong with it, if anything.

    Only its behaviour counts. It may use loops or NumPy, and return a list, a tuple or an array.
    It is given float arrays, and plain lists if arrays make it fail with an error. It must not
    change them.

    To find a slip, copies of a wrong function are run with small changes, for under a second.
    If one of them is right, the message points to the line, and `.change` holds the change.
    That needs the source, which cells, notebooks and files have.

    Args:
        function: Your function, without brackets after its name.
        exercise: Its name in the course: `total_price(price, count)`, `add_up(numbers)`,
            `larger(a, b)`, `hypothesis(theta, x)`, `cost(theta, x, y)`,
            `slope_cost(theta1, x, y)`, `best_slope(slopes, x, y)`, `gradient(theta, x, y)`,
            `step(theta, x, y, learning_rate)`,
            `gradient_descent(x, y, learning_rate, steps, start)`, `slope_limit(x)`,
            `standardise(x)`, `fit(x, y)`, `r_squared(theta, x, y)`, `predict(theta, x)`,
            `ridge_gradient(theta, x, y, penalty)`, `rmse(theta, x, y)` or
            `logistic_gradient(theta, x, y)`.

    Returns:
        A verdict with `.passed` and `.mistake`. Print it to read the message.

    Examples:
        >>> def cost(theta, x, y):
        ...     return ((theta[0] + theta[1] * x - y) ** 2).mean()
        >>> check(cost, "cost").mistake
        'missing_half'
    """
    if not (isinstance(exercise, str) and exercise in EXERCISES):
        raise LinregError(
            tr(
                "There is no exercise named {name!r}. Choose one of these: {names}.",
                name=exercise,
                names=", ".join(EXERCISES),
            )
        )
    if not callable(function):
        raise LinregError(
            tr(
                "check needs a function, but got {kind}. "
                'Pass its name without brackets: check({name}, "{name}").',
                kind=type(function).__name__,
                name=exercise,
            )
        )
    deadline = process_time() + _SECONDS
    with np.errstate(all="ignore"):
        tried, expected = _try(function, EXERCISES[exercise])
        if not all(map(Attempt.is_right, tried, expected)):
            return Diagnosis(function, EXERCISES[exercise], tried, expected, deadline).verdict()
    return Verdict(
        True, tr("Correct! Your function is right on all {count} data sets.", count=len(tried))
    )


@np.errstate(all="ignore")
def passes(function: Formula, exercise: str) -> bool:
    """What `check(function, exercise).passed` would be, without the search for a slip."""
    return all(map(Attempt.is_right, *_try(function, EXERCISES[exercise])))


def _try(function: Formula, exercise: Exercise) -> tuple[list[Attempt], list[Array]]:
    """The attempts, and the answers in the convention that they come closest to."""
    tried = attempts(function, exercise)
    return tried, max(exercise.expected, key=lambda right: sum(map(Attempt.gives, tried, right)))
