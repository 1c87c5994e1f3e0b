"""Calls the reader's function on one case, and records all that it does."""

import io
import warnings
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout, suppress
from dataclasses import dataclass
from typing import Any

import numpy as np

from linreg.grading.bound import Bound, Endless, is_bottomless
from linreg.grading.exercise import Array, Case, Exercise, Formula, agree, arguments

Container = Callable[[Array], Any]
_MAX_PRINTED_CHARACTERS = 600
_MAX_PRINTED_LINES = 10


@dataclass(frozen=True)
class Attempt:
    case: Case
    container: Container  # what it was given the numbers in
    returned: object
    numbers: Array | None  # what was returned, if it is a number or an array of them
    error: BaseException | None
    changed: dict[str, object]  # the arguments that it wrote into, as it left them
    printed: str
    lines: int  # how many of the reader's lines ran

    def gives(self, expected: Array) -> bool:
        return self.numbers is not None and agree(self.numbers, expected)

    def is_right(self, expected: Array) -> bool:
        return self.gives(expected) and not self.changed


class _Beginning(io.StringIO):
    """Keeps only the start of what is written."""

    def write(self, text: str) -> int:
        super().write(text[: _MAX_PRINTED_CHARACTERS - self.tell()])
        return len(text)

    def lines(self) -> str:
        lines = self.getvalue().splitlines()
        cut = len(lines) > _MAX_PRINTED_LINES or self.tell() == _MAX_PRINTED_CHARACTERS
        return "\n".join(lines[:_MAX_PRINTED_LINES] + ["…"] * cut)


def attempt(function: Formula, case: Case, container: Container, bound: Bound) -> Attempt:
    given, printed = arguments(case, container), _Beginning()
    returned, numbers, error = None, None, None
    with (
        redirect_stdout(printed),
        redirect_stderr(printed),
        warnings.catch_warnings(action="ignore"),
    ):
        try:
            with bound:
                returned = function(*given)
                numbers = as_numbers(returned)
        except (Exception, SystemExit, Endless) as raised:
            error = raised
    changed = {
        name: after
        for (name, before), after in zip(case.items(), given, strict=True)
        if not error and isinstance(before, list) and not _same(after, before)
    }
    return Attempt(case, container, returned, numbers, error, changed, printed.lines(), bound.lines)


def _same(after: object, before: list[Any]) -> bool:
    numbers = after if isinstance(after, np.ndarray) else as_numbers(after)
    return numbers is not None and numbers.tolist() == before


def attempts(function: Formula, exercise: Exercise) -> list[Attempt]:
    """One for each case, up to the first that does not end.

    Lists get a turn only where arrays raise an error. They never overrule what arrays gave,
    since the same code can mean something else: a slice of a list is a copy, and of an array not.
    """

    def once(case: Case, container: Container) -> Attempt:
        bound = Bound(getattr(function, "__globals__", None), exercise.patience)
        return attempt(function, case, container, bound)

    usual, other = exercise.containers
    made: list[Attempt] = []
    for index, case in enumerate(exercise.cases):
        tried = once(case, usual)
        if isinstance(tried.error, Endless):
            return [*made, tried]
        if tried.error:
            again = once(case, other)
            right = any(again.gives(answers[index]) for answers in exercise.expected)
            gets_further = not again.error or again.lines > tried.lines
            if right or (gets_further and _wants_another_container(tried.error)):
                tried = again
        made.append(tried)
    return made


def _wants_another_container(error: BaseException) -> bool:
    """As with x.append(…) or `if not x` on an array."""
    return isinstance(error, AttributeError) or "truth value" in str(error)


def call(function: Formula, *given: object) -> object:
    """What the function returns for copies of these arguments, given as `attempts` gives them."""
    try:
        return function(*(a.copy() if isinstance(a, np.ndarray) else a for a in given))
    except Exception:
        with suppress(Exception):
            return function(*(a.tolist() if isinstance(a, np.ndarray) else a for a in given))
        raise


def as_numbers(value: object) -> Array | None:
    """The value as an array of floats, or None if it is something else."""
    if is_bottomless(value):
        return None
    try:
        array = np.array(getattr(value, "theta", value))  # linreg's own results hold θ
        if array.dtype.kind == "O":  # such as fractions, or None
            return np.array([item + 0 for item in array.flat], dtype=float).reshape(array.shape)
    except (TypeError, ValueError, OverflowError):
        return None
    return array.astype(float) if array.dtype.kind in "iuf" else None
