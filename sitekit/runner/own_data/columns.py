"""Which columns are x and y: the reader's choice, or else a guess."""

import re

from linreg.tables import Table
from linreg.tables.names import fold

_ROWS_TO_GUESS_FROM = 20
_ROLE = re.compile(r"x\d*|y")
_IDENTIFIER = re.compile(r"(?<![a-z])(id|code|no\.?)$|コード|番号")


def column_values(table: Table) -> list[str]:
    """What the form calls each column: its number and its name."""
    return [f"{number} {name}" for number, name in enumerate(table.names, 1)]


def chosen_columns(table: Table, form: dict[str, str]) -> tuple[tuple[int, ...], list[str]]:
    """The numbers, from 1, of the inputs and then y, and the chosen names that the table lacks.

    A choice follows its name, so it holds when a corrected file has the column elsewhere.
    """
    numbers = {value: number for number, value in enumerate(column_values(table), 1)}
    named = {name: number for number, name in reversed(list(enumerate(table.names, 1)))}
    chosen = {key: form[key] for key in form if _ROLE.fullmatch(key) and form[key]}
    names = {key: value.partition(" ")[2] for key, value in chosen.items()}
    found = {key: n for key in chosen if (n := numbers.get(chosen[key]) or named.get(names[key]))}
    y = found.pop("y", 0)
    inputs = list(dict.fromkeys(found.values()))
    # With none of the names, this is another table, not a corrected one.
    lost = [names[key] for key in chosen if names[key] not in named] if inputs or y else []
    if not (inputs and y):
        first, last = _guess(table)
        inputs = inputs or [first if first != y else last]
        y = y or (last if last not in inputs else first)
    return (*inputs, y), lost


def _guess(table: Table) -> tuple[int, int]:
    """The columns called x and y, or else the first and last that look like measurements."""
    named = {fold(table.names[number - 1]): number for number in table.numeric}
    if "x" in named and "y" in named:
        return named["x"], named["y"]
    columns = list(zip(*(cells for _, cells in table.preview(_ROWS_TO_GUESS_FROM)), strict=True))
    varying = [number for number in table.numeric if len(set(columns[number - 1])) > 1]
    measured = [n for n in varying if not _identifies_rows(table.names[n - 1], columns[n - 1])]
    for candidates in (measured, varying, table.numeric):
        if len(candidates) > 1:
            return candidates[0], candidates[-1]
    y = table.numeric[-1] if table.numeric else len(table.names)
    return (1, y) if y > 1 else (1, len(table.names))


def _identifies_rows(name: str, cells: tuple[str, ...]) -> bool:
    counts = (tuple(map(str, range(first, first + len(cells)))) for first in (0, 1))
    return bool(_IDENTIFIER.search(fold(name))) or cells in counts
