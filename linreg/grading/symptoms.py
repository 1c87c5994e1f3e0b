"""What can be said of any function's wrong results, from the results alone."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from linreg.grading.attempt import Attempt, as_numbers
from linreg.grading.bound import Endless
from linreg.grading.exercise import TRUNCATED, Array, Case, agree, all_agree
from linreg.i18n import tr


class Finding(NamedTuple):
    mistake: str | None
    message: str


def no_numbers(tried: Attempt, never_returns: bool) -> Finding:
    if isinstance(tried.error, Endless):
        message = tr("Your function does not finish. Look for a loop that never ends.")
        return Finding("endless", message)
    if tried.error:
        kind = type(tried.error).__name__
        return Finding("error", tr("Your function stopped with {kind}.", kind=kind))
    if never_returns and tried.printed:
        message = tr("Your function prints, but returns nothing. Hand the result back with return.")
        return Finding("no_return", message)
    if never_returns:
        message = tr("Your function returns nothing yet. Put your answer after return, and run it.")
        return Finding("no_return", message)
    if tried.returned is None:
        return Finding("sometimes_no_return", tr("For some data, your function returns nothing."))
    if isinstance(tried.returned, bool | np.bool_):
        return Finding("true_or_false", tr("Your function returns True or False, not a number."))
    parts = tried.returned if isinstance(tried.returned, list | tuple) else [None]
    if all(as_numbers(part) is not None for part in parts):
        message = tr("Part of the result is a whole array, where one number should be.")
        return Finding("wrong_shape", message)
    message = tr("Your function should return numbers, but here it returns something else.")
    return Finding("not_numbers", message)


def changed_input(tried: Attempt) -> Finding:
    message = tr(
        "Your function changes the {name} that it was given, so the caller's values are lost. "
        "Build a new array, or work on {name}.copy(). "
        "Note that b = a and b = a[:] do not copy an array, and that a -= b changes it in place.",
        name=next(iter(tried.changed)),
    )
    return Finding("changed_input", message)


def remembers(first: Attempt, run: Callable[[Case], Attempt]) -> Finding | None:
    again = run(first.case).numbers
    if first.numbers is None or again is None or not again.size or agree(first.numbers, again):
        return None
    message = tr(
        "Called twice with the same data, your function gives two different answers. "
        "Look for a value that is kept from one call to the next, or a random one."
    )
    return Finding("not_repeatable", message)


def wrong_shape(received: list[Array], expected: list[Array]) -> Finding | None:
    for got, wanted in zip(received, expected, strict=True):
        if got.shape == wanted.shape or (got.size == 1 and wanted.ndim == 0):
            continue
        if all_agree(received, [answer.reshape(-1, 1) for answer in expected]):
            message = tr(
                "The numbers are right, but their shape is {got} and should be {wanted}. "
                "Arithmetic between a column and a flat array silently makes a whole table. "
                "Flatten the result with .ravel().",
                got=got.shape,
                wanted=wanted.shape,
            )
            return Finding("column_shape", message)
        message = tr(
            "Your function should return {wanted}, but it returns {got}.",
            wanted=_in_words(wanted),
            got=_in_words(got),
        )
        return Finding("wrong_shape", message)
    return None


def _in_words(array: Array) -> str:
    if array.ndim == 0:
        return tr("a single number")
    if array.ndim == 1:
        return tr("a list or array of length {length}", length=len(array))
    return tr("an array of shape {shape}", shape=array.shape)


def lost_digits(received: list[Array], expected: list[Array]) -> Finding | None:
    got, wanted = (np.concatenate([a.ravel() for a in side]) for side in (received, expected))
    near_and_whole = (got == np.round(got)).all() and (np.abs(got - wanted) < 1).all()
    if near_and_whole and (got != np.round(wanted)).any():
        return Finding("integer_truncation", tr(TRUNCATED))
    if any(np.allclose(got, wanted.round(places), rtol=1e-12, atol=1e-12) for places in range(9)):
        return Finding("rounded", tr("The result is rounded. Return it with all its digits."))
    return None


def ignored_argument(tried: list[Attempt], run: Callable[[Case], Attempt]) -> Finding | None:
    """An argument that can be changed without changing any answer."""

    def unmoved(before: Attempt, name: str) -> bool:
        value = before.case[name]
        other = value + 1 if name == "steps" else (np.abs(value) ** 1.25 + 0.25).tolist()
        after = run(before.case | {name: other})
        return np.array_equal(np.asarray(after.numbers), np.asarray(before.numbers))

    names = [name for name in tried[0].case if all(unmoved(one, name) for one in tried[:4])]
    if len(names) == len(tried[0].case):
        return Finding("constant", tr("Your function gives the same answer whatever it is given."))
    if not names:
        return None
    message = tr("Your result should depend on {name}, but it does not.", name=names[0])
    return Finding(f"unused_{names[0]}", message)


def not_finite(received: list[Array]) -> Finding | None:
    if all(np.isfinite(numbers).all() for numbers in received):
        return None
    message = tr(
        "The result holds nan or inf. Look for a division by zero, "
        "the root of a negative number, or a value that grows without end."
    )
    return Finding("not_finite", message)


def unexplained(sometimes_right: bool) -> Finding:
    if sometimes_right:
        message = tr(
            "Your function is right for some data, but not for all. "
            "What is different about this case?"
        )
    else:
        message = tr("Not yet. Work this case by hand, and print the values along the way.")
    return Finding(None, message)
