"""Which of the first rows are titles, which are the header, and where the data starts."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import takewhile

from linreg.errors import LinregError
from linreg.i18n import tr
from linreg.tables.cells import Kind, are_spoilt_numbers, kind_of

HEAD_ROWS = 200
"""How many rows are looked at to find the separator and the header."""

_YEAR = re.compile(r"(19|20)\d\d")


@dataclass(frozen=True)
class Row:
    """A row that is not blank, and the columns in which it has each kind of cell."""

    number: int
    cells: list[str]
    filled: frozenset[int]
    numbers: frozenset[int]
    words: frozenset[int]


@dataclass(frozen=True)
class Layout:
    """The header rows, and the number of the first row that may be data.

    That is the header row itself if it mixes words and numbers, as `id,height,2020` does: only
    the choice of columns can tell it from a row of data with a slip in it.
    """

    header: list[Row]
    first_row: int


def find_layout(head: list[list[str]], header: int | None) -> Layout:
    """The layout of a table that begins with these rows, given the header's row if it is known."""
    rows: list[Row] = []
    for number, cells in enumerate(head, 1):
        if "".join(cells).strip():
            rows.append(_classify(number, cells, topmost=not rows))
    if not rows:
        raise LinregError(tr("The table is empty."))
    numeric = _numeric_columns(rows)
    if header:
        return _named_by_row(header, rows, numeric)
    sure = _first_sure_data(rows, numeric)
    if sure is None or header == 0:
        widest = max(rows, key=lambda row: len(row.filled))
        top = next((row for row in rows if row.numbers or not _is_title(row, widest)), widest)
        return Layout([], top.number) if header == 0 else Layout([top], top.number + 1)

    start = sure
    while start and not _is_label(rows[start - 1], numeric, rows[sure]):
        start -= 1
    if labels := _header_above(rows[:start], rows[sure]):
        while len(labels) > 1 and _is_poor_example(labels[-1], labels[-2], numeric):
            labels.pop()
        return Layout(labels, labels[-1].number + 1)
    top = rows[start]
    _refuse_years(rows[start : start + 2])
    return Layout([top] if top.words & numeric else [], top.number)


def _classify(number: int, cells: list[str], topmost: bool) -> Row:
    kinds = {column: kind_of(cell) for column, cell in enumerate(cells) if cell.strip()}
    if topmost:  # X marks a missing value, but up here it is the commonest of names
        kinds |= {column: Kind.WORD for column in kinds if cells[column].strip() in ("x", "X")}
    numbers = frozenset(column for column, kind in kinds.items() if kind is Kind.NUMBER)
    words = frozenset(column for column, kind in kinds.items() if kind in (Kind.WORD, Kind.DATE))
    return Row(number, cells, frozenset(kinds), numbers, words)


def _numeric_columns(rows: list[Row]) -> frozenset[int]:
    """The columns that mostly hold numbers, judged far from the titles."""
    candidates = [row for row in rows if row.numbers]
    lower = candidates[len(candidates) // 2 :]
    numbers = Counter(column for row in lower for column in row.numbers)
    words = Counter(column for row in lower for column in row.words)
    return frozenset(column for column in numbers if numbers[column] >= words[column])


def _first_sure_data(rows: list[Row], numeric: frozenset[int]) -> int | None:
    """The index of the first row that can only be data."""
    clean = [i for i, row in enumerate(rows) if row.numbers & numeric and not row.words & numeric]
    # Statistics offices put codes above the header. The header and its data are then both fuller
    # than every row above them, which is not so of a faulty row in the midst of the data.
    start = fullest = 0
    middle = clean[len(clean) // 2] if clean else 0
    data = rows[middle]
    for i, row in enumerate(rows[:middle]):
        if row.words and not row.numbers and fullest < min(len(row.filled), len(data.filled)):
            start = i
        fullest = max(fullest, len(row.filled))
    with_numbers = [i for i, row in enumerate(rows) if row.numbers]
    return next((i for i in clean or with_numbers if i >= start), None)


def _is_label(row: Row, numeric: frozenset[int], data: Row) -> bool:
    return not row.numbers and (bool(row.words & numeric) or _is_title(row, data))


def _is_poor_example(row: Row, above: Row, numeric: frozenset[int]) -> bool:
    """Whether a row just below the names is an example with no values, or with spoilt ones."""
    values = [row.cells[column] for column in row.filled & numeric]
    names = {above.cells[column] for column in above.filled & numeric}
    # Below a repeated label, such as a group's, `5歳,6歳` are names.
    return not row.words & numeric or (len(names) == len(numeric) and are_spoilt_numbers(values))


def _is_title(row: Row, data: Row) -> bool:
    """Whether the row is a lone text at the left, or the like of `Source:,…` or `# …`."""
    left = min(row.filled)
    if len(row.filled) == 1:
        return len(data.filled) > 1 and left <= min(data.filled)
    remark = row.cells[left].strip().startswith("#") and len(row.filled) < len(data.filled)
    colons = {column for column in row.filled if row.cells[column].strip().endswith((":", "："))}
    return remark or (left in colons and colons != row.filled)


def _header_above(rows: list[Row], data: Row) -> list[Row]:
    """The last unbroken run of rows without numbers, less the titles at its top."""
    run: list[Row] = []
    header: list[Row] = []
    for row in reversed(rows):
        if row.numbers or (header and row.number + 1 < run[0].number):
            break
        run.insert(0, row)
        if not _is_title(row, data):
            header = list(run)
    return header


def _named_by_row(number: int, rows: list[Row], numeric: frozenset[int]) -> Layout:
    named = [row for row in rows if row.number == number]
    if not named:
        raise LinregError(tr("Row {row} cannot be the header: it is empty.", row=number))
    below = (row for row in rows if row.number > number)
    header = [*named, *takewhile(lambda row: not row.numbers and row.words & numeric, below)]
    return Layout(header, header[-1].number + 1)


def _refuse_years(rows: list[Row]) -> None:
    """`country,2019,2020` reads as well as a header as it does as data."""
    years = [
        [row.cells[column].strip() for column in sorted(row.numbers)]
        if not row.words or max(row.words) < min(row.numbers, default=0)
        else []
        for row in rows
    ]
    top, below = years[0], years[-1]
    if (
        len(top) > 1
        and all(map(_YEAR.fullmatch, top))
        and abs(int(top[1]) - int(top[0])) in (1, 5, 10)
        and not any(map(_YEAR.fullmatch, below))
    ):
        raise LinregError(
            tr(
                "Row {row} can be read two ways: as years that name the columns, or as data. "
                "Choose the header row (option: header): {row} for names, 0 for data.",
                row=rows[0].number,
            )
        )
