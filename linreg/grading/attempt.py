"""Calls the reader's function on one case, and records all that it does."""

import io
import warnings
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from typing import Any, NoReturn

import numpy as np

from linreg.grading.exercise import Array, Case, Formula, arguments

_MAX_PRINTED_CHARACTERS = 600
_MAX_PRINTED_LINES = 10


@dataclass(frozen=True)
class Attempt:
    case: Case
    returned: object
    numbers: Array | None  # what was returned, if it is a number or an array of them
    error: BaseException | None
    changed: dict[str, object]  # the arguments that it wrote into, as it left them
    printed: str


class _PlainList(list[Any]):
    """A list on which `theta -= array` fails. A real one would hide that it changes an array."""

    def __isub__(self, _: object) -> NoReturn:
        raise TypeError

    __itruediv__ = __isub__

    def __getitem__(self, index: Any) -> Any:
        """A slice stays this kind of list, since that of an array shares the array's numbers."""
        item = super().__getitem__(index)
        return _PlainList(item) if isinstance(index, slice) else item


class _Beginning(io.StringIO):
    """Keeps only the start of what is written."""

    def write(self, text: str) -> int:
        super().write(text[: _MAX_PRINTED_CHARACTERS - self.tell()])
        return len(text)

    def lines(self) -> str:
        lines = self.getvalue().splitlines()
        cut = len(lines) > _MAX_PRINTED_LINES or self.tell() == _MAX_PRINTED_CHARACTERS
        return "\n".join(lines[:_MAX_PRINTED_LINES] + ["…"] * cut)


def as_list(array: Array) -> list[Any]:
    return _PlainList(array.tolist())


def attempt(function: Formula, case: Case, container: Callable[[Array], Any]) -> Attempt:
    given, printed = arguments(case, container), _Beginning()
    returned, error = None, None
    with (
        redirect_stdout(printed),
        redirect_stderr(printed),
        warnings.catch_warnings(action="ignore"),
    ):
        try:
            returned = function(*given)
        except (Exception, SystemExit) as raised:
            error = raised
    changed = {
        name: after
        for name, after in zip(case, given, strict=True)
        if not np.array_equal(after, case[name])
    }
    return Attempt(case, returned, as_numbers(returned), error, changed, printed.lines())


def as_numbers(value: object) -> Array | None:
    """The value as an array of floats, or None if it is something else."""
    try:
        array = np.array(getattr(value, "theta", value))  # linreg's own results hold θ
        if array.dtype.kind == "O":  # such as fractions, or None
            return np.array([item + 0 for item in array.flat], dtype=float).reshape(array.shape)
    except (TypeError, ValueError, OverflowError):
        return None
    return array.astype(float) if array.dtype.kind in "iuf" else None
