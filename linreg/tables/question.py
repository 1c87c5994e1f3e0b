"""The one way to ask: an error that carries its possible answers."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np

from linreg.characters import plain
from linreg.errors import LinregError
from linreg.i18n import tr
from linreg.tables.grid import Rows
from linreg.tables.wording import excerpt

Options = dict[str, Any]
RowList = str | int | Iterable[int]
_MOST_WRITTEN = 200  # characters of a list of rows to keep


@dataclass(frozen=True)
class Choice:
    """One answer to a `Question`.

    Attributes:
        label: The answer in words.
        options: The keywords to give `read_table`, with those that it was given already.
    """

    label: str
    options: Options


class Question(LinregError):
    """The table can be read in ways that give different lines. `str()` lists the answers.

    Attributes:
        text: What is in doubt.
        choices: The answers, each a `Choice`.
        rows: The rows that it is about.
    """

    def __init__(self, text: str, choices: Iterable[Choice] = (), rows: Iterable[int] = ()) -> None:
        super().__init__(text)
        self.text, self.choices, self.rows = text, tuple(choices), list(map(int, rows))

    def __str__(self) -> str:
        answers = (
            f"  {choice.label}: read_table(…{keywords(choice.options)})" for choice in self.choices
        )
        return "\n".join([self.text, *answers])


def keywords(options: Options) -> str:
    """The options as they follow the first argument of a call."""
    return "".join(f", {name}={value!r}" for name, value in options.items())


def leave_out(rows: Rows, options: Options) -> Choice:
    label = tr("Leave out this row") if len(rows) == 1 else tr("Leave out these rows")
    return Choice(label, options | {"leave_out": _with(options.get("leave_out"), rows)})


def keep(rows: Rows, options: Options) -> Choice:
    kept = _with(options.get("keep"), rows)
    if len(kept) > _MOST_WRITTEN:
        return Choice(tr("Keep these rows, and all others"), options | {"keep": "all"})
    label = tr("Keep this row") if len(rows) == 1 else tr("Keep these rows")
    return Choice(label, options | {"keep": kept})


def _with(earlier: RowList | None, rows: Rows) -> str:
    return write_rows([*(n for run in read_rows(earlier) for n in run), *rows.tolist()])


def write_rows(rows: Iterable[int]) -> str:
    """The rows as in "2,5-9"."""
    runs: list[list[int]] = []
    for row in sorted(set(rows)):
        if runs and row == runs[-1][1] + 1:
            runs[-1][1] = row
        else:
            runs.append([row, row])
    return ",".join(f"{first}-{last}" if last > first else str(first) for first, last in runs)


def read_rows(rows: RowList | None) -> list[range]:
    """The runs of rows in a number, a list of numbers, or text such as "2,5-9"."""
    if rows is None:
        return []
    text = ",".join(map(str, rows)) if np.iterable(rows) and not isinstance(rows, str) else rows
    runs = []
    for part in re.findall(r"[^,\s]+", re.sub(r" *[-~〜] *", "-", plain(str(text)))):
        found = re.fullmatch(r"([0-9]{1,9})(?:-([0-9]{1,9}))?", part)
        run = range(int(found[1]), int(found[2] or found[1]) + 1) if found else range(0)
        if not run or run[0] == 0:
            message = tr(
                'Give rows by their numbers from 1, as in "2,5-9". "{text}" is not that.',
                text=excerpt(part),
            )
            raise LinregError(message)
        runs.append(run)
    return runs
