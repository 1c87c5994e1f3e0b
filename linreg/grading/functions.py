"""Judges a function by what it does."""

import reprlib
from collections.abc import Callable
from typing import Any

import numpy as np

from linreg.errors import LinregError
from linreg.grading.attempt import Attempt, as_list, as_numbers, attempt
from linreg.grading.diagnosis import agree, diagnose, results
from linreg.grading.exercise import Array, Exercise
from linreg.grading.exercises import EXERCISES
from linreg.grading.verdict import Verdict
from linreg.i18n import tr

_MAX_SHOWN = 6


def check(function: Callable[..., Any], exercise: str) -> Verdict:
    """Try your function on several data sets, and say what is wrong with it, if anything.

    Only its behaviour counts. It may use loops or NumPy, and return a list, a tuple or an array.
    It is given float arrays, and plain lists if it was written for those.

    Args:
        function: Your function, without brackets after its name.
        exercise: Its name in the course: `hypothesis(theta, x)`, `cost(theta, x, y)`,
            `best_slope(slopes, x, y)`, `gradient(theta, x, y)`,
            `step(theta, x, y, learning_rate)`,
            `gradient_descent(x, y, learning_rate, steps, start)`, `slope_limit(x)`,
            `standardise(x)`, `fit(x, y)`, `r_squared(theta, x, y)` or `predict(theta, x)`.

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
    with np.errstate(all="ignore"):
        verdict = _judge(function, EXERCISES[exercise], np.asarray)
        if verdict.passed:
            return verdict
        with_lists = _judge(function, EXERCISES[exercise], as_list)
    says_more = verdict.error and with_lists.mistake not in (None, "error", "wrong_shape")
    return with_lists if with_lists.passed or says_more else verdict


def _judge(
    function: Callable[..., Any], exercise: Exercise, container: Callable[[Array], Any]
) -> Verdict:
    attempts = [attempt(function, case, container) for case in exercise.cases]
    if all(tried.returned is None and not tried.error for tried in attempts):
        return _no_return(attempts[0])
    conventions = [list(results(answer, exercise)) for answer in exercise.answers]
    received = []
    for tried, answer in zip(attempts, conventions[0], strict=True):
        if tried.numbers is None:
            return _no_numbers(tried, answer)
        received.append(tried.numbers)

    expected = max(conventions, key=lambda answers: sum(map(agree, received, answers)))
    wrong = [i for i, right in enumerate(map(agree, received, expected)) if not right]
    if wrong:
        mistake, message = diagnose(exercise, received, expected)
        if not mistake and _ignores_theta(function, attempts, container):
            mistake = "unused_theta"
            message = tr(
                "Your function does not use theta, so it can only handle one line. "
                "Take θ0 from theta[0] and θ1 from theta[1]."
            )
        if mistake or not any(tried.changed for tried in attempts):
            return _failed(mistake, message, attempts[wrong[0]], expected[wrong[0]])
    for tried, answer in zip(attempts, expected, strict=True):
        if tried.changed:
            message = tr(
                "Your function changes the {name} that it was given, so the caller's values are "
                "lost. Build a new array, as with a = a - b in place of a -= b, "
                "or work on {name}.copy().",
                name=next(iter(tried.changed)),
            )
            return _failed("changed_input", message, tried, answer)
    return Verdict(
        True, tr("Correct! Your function is right on all {count} data sets.", count=len(attempts))
    )


def _ignores_theta(
    function: Callable[..., Any], attempts: list[Attempt], container: Callable[[Array], Any]
) -> bool:
    """Whether another θ leaves every answer as it was."""

    def unmoved(tried: Attempt) -> bool:
        theta = [1.5 * value + 0.25 for value in tried.case["theta"]]
        again = attempt(function, {**tried.case, "theta": theta}, container)
        return np.array_equal(np.asarray(again.numbers), np.asarray(tried.numbers))

    return "theta" in attempts[0].case and all(map(unmoved, attempts))


def _no_return(tried: Attempt) -> Verdict:
    if tried.printed:
        message = tr("Your function prints, but returns nothing. Hand the result back with return.")
    else:
        message = tr("Your function returns nothing yet. Put your answer after return, and run it.")
    return Verdict(False, "\n".join([message, *_printed(tried)]), "no_return")


def _no_numbers(tried: Attempt, expected: Array) -> Verdict:
    if tried.error:
        message = tr("Your function stopped with {kind}.", kind=type(tried.error).__name__)
        return _failed("error", message, tried, expected)
    parts = tried.returned if isinstance(tried.returned, list | tuple) else [None]
    if all(as_numbers(part) is not None for part in parts):
        message = tr(
            "Part of the result is a whole array, where one number should be. "
            "Is a .sum() or .mean() missing there, or closed too early?"
        )
        return _failed("wrong_shape", message, tried, expected)
    message = tr("Your function should return numbers, but here it returns something else.")
    return _failed("not_numbers", message, tried, expected)


def _failed(mistake: str | None, message: str, tried: Attempt, expected: Array) -> Verdict:
    """The message, followed by a case that shows it."""
    lines = [message, ""]
    lines += [f"{name} = {_show(np.array(value))}" for name, value in tried.case.items()]
    # Enough digits to tell the two apart.
    alike = tried.numbers is not None and _show(tried.numbers) == _show(expected)
    digits = 10 if alike and mistake != "changed_input" else 5
    lines.append(tr("Expected: {value}", value=_show(expected, digits)))
    if tried.numbers is not None:
        lines.append(tr("Received: {value}", value=_show(tried.numbers, digits)))
    elif not tried.error:
        lines.append(tr("Received: {value}", value=_show_anything(tried.returned)))
    if mistake == "changed_input":
        name, after = next(iter(tried.changed.items()))
        lines.append(tr("{name} afterwards: {value}", name=name, value=_show_anything(after)))
    return Verdict(False, "\n".join(lines + _printed(tried)), mistake, tried.error)


def _printed(tried: Attempt) -> list[str]:
    return ["", tr("It printed:"), tried.printed] if tried.printed else []


def _show_anything(value: object) -> str:
    def part(item: object) -> str:
        numbers = as_numbers(item)
        return reprlib.repr(item) if numbers is None else _show(numbers)

    if isinstance(value, list | tuple) and len(value) <= _MAX_SHOWN:
        return f"[{', '.join(map(part, value))}]"
    return part(value)


def _show(array: Array, digits: int = 5) -> str:
    if array.ndim == 0:
        return f"{array + 0:.{digits}g}"  # adding 0 turns -0 into 0
    items = [_show(item, digits) for item in array[:_MAX_SHOWN]]
    return f"[{', '.join(items + ['…'] * (len(array) > _MAX_SHOWN))}]"
