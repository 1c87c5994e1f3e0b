"""Which columns are x and y: the reader's choice, or else a guess."""

import re

from linreg.tables import Table
from linreg.tables.names import fold

_ROWS_TO_GUESS_FROM = 20
_IDENTIFIER = re.compile(r"(?<![a-z])(id|code|no\.?)$|コード|番号")


def column_values(table: Table) -> list[str]:
    """What the form calls each column. With the name in it, a choice lapses if that changes."""
    return [f"{number} {name}" for number, name in enumerate(table.names, 1)]


def chosen_columns(table: Table, form: dict[str, str]) -> tuple[int, int]:
    """The numbers, from 1, of x and y."""
    numbers = {value: number for number, value in enumerate(column_values(table), 1)}
    if form.get("x") in numbers and form.get("y") in numbers:
        return numbers[form["x"]], numbers[form["y"]]
    return _guess(table)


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
    y = table.numeric[0] if table.numeric else len(table.names)
    return (1, y) if y > 1 else (1, len(table.names))


def _identifies_rows(name: str, cells: tuple[str, ...]) -> bool:
    counts = (tuple(map(str, range(first, first + len(cells)))) for first in (0, 1))
    return bool(_IDENTIFIER.search(fold(name))) or cells in counts
