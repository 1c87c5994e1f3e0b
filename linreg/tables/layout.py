"""Which of the first rows are titles, which are the header, and where the data starts."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from itertools import takewhile

from linreg.errors import LinregError
from linreg.i18n import tr
from linreg.tables.cells import Kind, shape_of, usual
from linreg.tables.grid import Grid, Rows

HEAD_ROWS, HEAD_COLUMNS = 200, 50
"""How much of a table is looked at to find its separator and its header."""

_YEAR = re.compile(r"(18|19|20)\d\d(\.0)?")
_SURE_RUN = 4  # so many years in a row, or 0, 1, 2, 3 over other numbers, are no example


@dataclass(frozen=True)
class Layout:
    """The header rows and their cells, the first row that may be data, and the number of columns.

    A header is `in_doubt` if its last row could be an example too, as `country,2000,2020` could.
    """

    header: tuple[int, ...]
    labels: list[list[str]]
    first_row: int
    width: int
    in_doubt: bool = False


@dataclass(frozen=True)
class _Row:
    """`values` and `words` are the columns of numbers or dates where it has one, or has text."""

    number: int
    cells: dict[int, str]
    values: frozenset[int]
    words: frozenset[int]

    @property
    def is_years(self) -> bool:
        years = [self.cells[column] for column in self.values]
        return all(map(_YEAR.fullmatch, years)) and len(set(years)) == len(years) > 0


def find_layout(
    grid: Grid, filled: Rows, comments: Rows, header: int | None, separator: str | None
) -> Layout:
    """`header` is the reader's choice."""
    if header and header not in filled and header not in comments:
        raise LinregError(tr("Row {row} cannot be the header: it is empty.", row=header))
    head = filled[filled.searchsorted((header or 0) + 1) :][:HEAD_ROWS].tolist()
    if not head:
        empty = tr("There is a header, but no data below it.")
        raise LinregError(empty if header else tr("The table is empty."))
    rows, numeric = _classify(grid, head, separator)
    data = [row for row in rows if row.values and not row.words] or rows
    lengths = Counter(int(grid.lengths[row.number]) for row in data[len(data) // 4 :])
    width = max(sorted(lengths), key=lambda length: (length > 1, lengths[length]))

    in_doubt = False
    if header:
        more = takewhile(lambda row: row.words and not row.values and not _is_spoilt(row), rows)
        named = [header, *(row.number for row in more)]
        first_row = named[-1] + 1
    elif header == 0:
        widest = max(rows, key=lambda row: len(row.cells))
        named, first_row = [], next(r.number for r in rows if r.values or not _is_title(r, widest))
    else:
        named, first_row, in_doubt = _find_header(
            rows, numeric, width if separator == " " else HEAD_COLUMNS
        )
    body = [row for row in data if row.number >= first_row]
    layout = _with_labels(grid, Layout((*named,), [], first_row, width, in_doubt), body, separator)
    if header is None and not layout.header:
        for row in comments[comments < first_row][:-4:-1].tolist():  # as np.savetxt writes it
            commented = _with_labels(grid, replace(layout, header=(row,)), [], separator)
            if commented.header and commented.width == width:
                return commented
    return layout


def _unmarked(cells: list[str], separator: str | None) -> list[str]:
    """Among spaces, the `#` or `Data:` before a row of names is no cell."""
    if separator != " ":
        return cells
    if cells[0].endswith(":") and all(shape_of(cell).kind is not Kind.NUMBER for cell in cells):
        return cells[1:] or cells
    return " ".join(cells).lstrip("# ").split(" ")


def _classify(grid: Grid, head: list[int], separator: str | None) -> tuple[list[_Row], set[int]]:
    """The rows, and the columns that mostly hold numbers or dates, judged far from the titles."""
    lines = (_unmarked(grid.row(row, HEAD_COLUMNS), separator) for row in head)
    texts = [{i: text for i, cell in enumerate(line) if (text := cell.strip())} for line in lines]
    # X marks a missing value, but in the top row it is the commonest of names.
    shapes = [
        {i: shape_of("name" if not n and text in "xX" else text) for i, text in cells.items()}
        for n, cells in enumerate(texts)
    ]
    valued = (Kind.NUMBER, Kind.DATE)
    lower = [row for row in shapes if any(shape.kind in valued for shape in row.values())]
    lower = lower[len(lower) // 2 :]
    forms = {i: usual(row[i] for row in lower if i in row) for i in set().union(*lower)}
    numeric = {i for i, (kind, _) in forms.items() if kind in valued}
    rows = []
    for number, cells, row in zip(head, texts, shapes, strict=True):
        found = {i: row[i] for i in numeric & row.keys() if row[i].kind}
        values = {i for i, s in found.items() if s.kind is forms[i][0] and s.unit in forms[i][1]}
        rows.append(_Row(number, cells, frozenset(values), frozenset(found.keys() - values)))
    return _with_years_as_names(rows), numeric


def _with_years_as_names(rows: list[_Row]) -> list[_Row]:
    """Years between two rows of names say when each column was measured, and are no example."""
    i = next((i for i, row in enumerate(rows[:-1]) if row.values), 0)
    if not i:
        return rows
    row, below = rows[i], rows[i + 1]
    years = len(row.values) > 1 and all(_YEAR.fullmatch(row.cells[j]) for j in row.values)
    if years and below.words and not below.values:
        rows[i] = replace(row, values=frozenset(), words=row.values | row.words)
    return rows


def _find_header(rows: list[_Row], numeric: set[int], most: int) -> tuple[list[int], int, bool]:
    """The header's rows, the first row of data, and whether the header is in doubt."""
    first = _first_example(rows, most)
    if first is None:
        widest = max(rows, key=lambda row: len(row.cells))
        top = next(row for row in rows if not _is_title(row, widest))
        return [top.number], top.number + 1, False
    example, run = rows[first], list[_Row]()
    for row in reversed(rows[:first]):
        if run and (row.values or row.number + 1 < run[0].number):
            break
        if run or (row.words and not row.values and not _is_title(row, example)):
            run.insert(0, row)
    while run and _is_title(run[0], example):
        run.pop(0)
    while len(run) > 1 and _is_spoilt(run[-1]) and _names_all(run[-2:-1], numeric):
        run.pop()
    if _names_all(run, numeric):
        return [row.number for row in run], run[-1].number + 1, False

    # With no full set of names, the top row of numbers may be the names.
    while first and rows[first - 1].values and rows[first - 1].number + 1 == rows[first].number:
        if rows[first].is_years and not rows[first - 1].is_years:
            break
        first -= 1
    top, below = rows[first], rows[first + 1 :]
    texts = [top.cells[column] for column in sorted(top.values)]
    counts = not run and len(texts) > 1 and texts == list(map(str, range(len(texts))))
    years = top.is_years and not any(
        all(_YEAR.fullmatch(row.cells.get(i, "")) for row in below[:5]) for i in top.values
    )
    corner = not run and 0 not in top.cells and all(0 in row.cells for row in below[:5])
    if below and (top.words or years or counts or (corner and len(texts) > 1)):
        above = [row.number for row in run if run[-1].number + 1 == top.number]
        in_doubt = not (years or counts) or len(texts) < _SURE_RUN
        return [*above, top.number], top.number + 1, in_doubt
    return [row.number for row in run], run[-1].number + 1 if run else top.number, False


def _first_example(rows: list[_Row], most: int) -> int | None:
    """The index of the first row that has values, and no words among them."""
    clean = [i for i, row in enumerate(rows) if row.values and not row.words]
    # Statistics offices put codes above the header. The header and its data are then both fuller
    # than every row above them, which is not so of a faulty row in the midst of the data.
    start = fullest = 0
    middle = clean[len(clean) // 2] if clean else 0
    for i, row in enumerate(rows[:middle]):
        names = row.is_years or (row.words and not row.values)
        if names and fullest < min(len(row.cells), len(rows[middle].cells)):
            start = i
        if len(row.cells) <= most:  # or it is prose, cut at its spaces
            fullest = max(fullest, len(row.cells))
    some = clean or [i for i, row in enumerate(rows) if row.values]
    return next((i for i in some if i >= start), None)


def _names_all(run: list[_Row], numeric: set[int]) -> bool:
    """Whether these rows tell the columns of numbers apart, and stand over the last of them."""
    names = {tuple(row.cells.get(column) for row in run) for column in numeric}
    unnamed = [column for column in numeric if not any(column in row.cells for row in run)]
    return bool(run) and len(names) == len(numeric) and unnamed in ([], [0])


def _is_spoilt(row: _Row) -> bool:
    """Whether the row is an example with no values, or with such as `12kg,1O`."""
    return all(shape_of(row.cells[column]).kind is Kind.NUMBER for column in row.words)


def _is_title(row: _Row, example: _Row) -> bool:
    """Whether the row is a lone text at the left, or the like of `Source:,…`."""
    left = min(row.cells, default=0)
    if len(row.cells) <= 1:
        return len(example.cells) > 1 and left <= min(example.cells)
    colons = {column for column, text in row.cells.items() if text.endswith((":", "："))}
    return left in colons and colons != row.cells.keys()


def _with_labels(grid: Grid, layout: Layout, body: list[_Row], separator: str | None) -> Layout:
    """The layout with each label over its own column."""
    labels = {row: _unmarked(grid.row(row), separator) for row in layout.header}
    if body and max(map(len, labels.values()), default=0) == layout.width - 1:
        # R and pandas write no label over the names of the rows.
        firsts = [grid.cell(row.number, 0, raw=True) for row in body]
        counted = (list(map(str, range(start, start + len(firsts)))) for start in (0, 1))
        named = all(text[:1] == '"' or shape_of(text).kind is Kind.WORD for text in firsts)
        # After a comma, 1, 2, 3 may as well be the first halves of numbers.
        named = named or (firsts in counted and separator != ",")
        if named and any(layout.width - 1 in row.values for row in body):
            labels = {row: ["", *cells] for row, cells in labels.items()}
    if separator == " ":  # a label with a space in it, or a blank one, would move those after it
        labels = {row: cells for row, cells in labels.items() if len(cells) == layout.width}
    width = max(map(len, labels.values()), default=layout.width)
    in_doubt = layout.in_doubt and layout.header[-1] in labels
    return Layout((*labels,), [*labels.values()], layout.first_row, width, in_doubt)
