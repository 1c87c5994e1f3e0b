"""`read_table`: each step from a source to a `Table`."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import zip_longest
from typing import TYPE_CHECKING

import numpy as np

from linreg.errors import LinregError
from linreg.i18n import tr
from linreg.tables.body import Body
from linreg.tables.cells import Kind, shape_of
from linreg.tables.dates import DATE_ORDERS
from linreg.tables.delimited import detect_encoding, detect_separator, text_grid, to_utf8
from linreg.tables.grid import COLUMN_LIMIT, Grid
from linreg.tables.names import fold
from linreg.tables.question import Choice, Options, Question, RowList
from linreg.tables.reading import DECIMALS, SEPARATORS, Reading
from linreg.tables.source import Source, check_size, is_workbook, load
from linreg.tables.table import Table
from linreg.tables.wording import excerpt

if TYPE_CHECKING:
    from linreg.tables.workbook import Workbook


def read_table(
    source: Source,
    *,
    encoding: str | None = None,
    separator: str | None = None,
    decimal: str | None = None,
    header: int | None = None,
    sheet: str | int | None = None,
    across: bool | None = None,
    dates: str | None = None,
    missing: str | float | Iterable[str | float] | None = None,
    leave_out: RowList | None = None,
    keep: RowList | None = None,
) -> Table:
    r"""Read a text table such as a CSV file, a workbook, or text pasted from a spreadsheet.

    Titles above the header and notes below the data are passed over. Numbers may have thousands
    marks, decimal commas, currency signs or full-width digits; `−5` and `▲5` are negative.

    A value is missing if its cell is empty or holds one of these marks, in any case or width:
    `NA`, `N/A`, `NaN`, `#N/A`, `null`, `?`, `.`, `:`, `-`, `--`, `---`, `***`, `X`, `×`, `…`,
    `..`, `...`, `///`. Any other text among the numbers of a chosen column is an error.

    The limit is 100 MB, for a workbook's unpacked size too.

    Args:
        source: A path, bytes or a file object. Pass text as `io.StringIO(text)`.
        encoding: A codec's name. UTF-8, UTF-16, Shift_JIS and Windows-1252 are detected.
        separator: One character, or `"comma"`, `"semicolon"`, `"tab"` or `"space"`. Those, `|`,
            `，` and `、` are detected.
        decimal: The decimal mark, `"."` or `","`. Detected where the file settles it.
        header: The number, from 1, of the row that names the columns, or 0 if none does.
        sheet: A sheet's name, or its number from 1. By default, the first with a number in it.
        across: Whether each variable is a row, not a column. The table is then turned on its
            side, and its rows are the file's columns.
        dates: `"dmy"`, `"mdy"` or `"ymd"`, for dates such as `01/02/24`.
        missing: A further text or number that stands for a missing value, or a list of them.
        leave_out: Rows to leave out: their numbers from 1, or text such as `"2,5-9"`.
        keep: Rows to use with no question, given in the same way, or `"all"`.

    Returns:
        A table. Its `select(x, y)` gives arrays of shape (m,) or (m, n), and (m,).

    Raises:
        LinregError: If the source cannot be read as a table.

    Examples:
        >>> import io
        >>> text = 'area,price\n852,178\n"1,416",232\n1534,NA\n'
        >>> data = read_table(io.StringIO(text)).select("area", "price")
        >>> data.x.tolist(), data.y.tolist(), data.skipped_rows
        ([852.0, 1416.0], [178.0, 232.0], [4])
    """
    given = {
        "encoding": encoding,
        "separator": separator and SEPARATORS.get(separator, separator.replace("\\t", "\t")),
        "decimal": decimal and DECIMALS.get(decimal, decimal),
        "header": header,
        "sheet": sheet,
        "across": across,
        "dates": dates,
        "missing": _plain(missing if missing is None or _is_many(missing) else [missing]),
        "leave_out": _plain(leave_out),
        "keep": _plain(keep),
    }
    options: Options = {name: value for name, value in given.items() if value is not None}
    _check(options)
    content = load(source)
    if isinstance(content, bytes) and is_workbook(content):
        from linreg.tables.workbook import Workbook

        return _from_sheet(Workbook(content), options)
    if isinstance(content, str):
        content, encoding = content.encode(errors="replace"), None
        check_size(len(content))
    else:
        encoding = encoding or detect_encoding(content)
    content = to_utf8(content, encoding or "utf-8")
    separator = options.get("separator") or detect_separator(content)
    reading = Reading(encoding, separator, ".", (), None, ())
    grid = text_grid(content, separator)
    del content  # the grid has its own copy
    return _table(grid, reading, options)


def _is_many(value: object) -> bool:
    return np.iterable(value) and not isinstance(value, str)


def _plain(value: object) -> object:
    """With Python's own numbers and lists, which a script can repeat."""
    if isinstance(value, Iterable) and _is_many(value):
        return [_plain(each) for each in value]
    return value.item() if isinstance(value, np.generic) else value


def _check(options: Options) -> None:
    separator, header = options.get("separator", ","), options.get("header", 0)
    if len(separator) != 1 or separator in '"\r\n\0':
        message = tr(
            "The separator must be one character, or comma, semicolon, tab or space, "
            "but it is {value!r}.",
            value=separator,
        )
    elif (decimal := options.get("decimal", ".")) not in (".", ","):
        message = tr('The decimal mark must be "." or ",", but it is {value!r}.', value=decimal)
    elif (dates := options.get("dates", "dmy")) not in DATE_ORDERS:
        message = tr(
            "The order of dates must be dmy, mdy or ymd, but it is {value!r}.", value=dates
        )
    elif not (isinstance(header, int) and 0 <= header < 2**31 - 1):
        message = tr("The header must be a row number, or 0 for none, but it is {n!r}.", n=header)
    else:
        return
    raise LinregError(message)


def _from_sheet(book: "Workbook", options: Options) -> Table:
    name = book.find(options.get("sheet"))
    reading = Reading(None, None, ".", (), name, book.names)
    return _table(
        Grid.of_rows(book.rows(name, options.get("decimal", "."))), reading, options, book
    )


def _table(grid: Grid, reading: Reading, options: Options, book: "Workbook | None" = None) -> Table:
    """The table, lying the way that was chosen or that its shape shows."""
    upright = Body(grid, reading.separator, options)
    across = options.get("across")

    def table(turned: bool) -> Table:
        body = upright
        if turned:
            body = Body(_turned(upright), reading.separator and "\t", options | {"header": 1})
            body.options = options
        body.choose_rows()
        decimal, header = body.notation.decimal or ".", body.layout.header
        found = replace(reading, decimal=decimal, header_rows=header, across=turned)
        return Table(body, found, lambda names: elsewhere(names, turned))

    def elsewhere(names: list[str], turned: bool) -> Table | None:
        if across is None and (
            all(map(upright.names.has, names)) if turned else _names_rows(upright, names)
        ):
            return table(not turned)
        if book:
            _ask_about_sheets(book, reading.sheet, names, options)
        return None

    return table(_lies_across(upright) if across is None else across)


def _lies_across(body: Body) -> bool:
    """Whether it is two rows of numbers, each after its name, perhaps under a row that counts."""
    rows = [[c.strip() for c in row] for row in _own_rows(body)] if len(body.rows) <= 3 else []
    if len(rows) == 3 and rows[0][1:] == list(map(str, range(1, len(rows[0])))):
        del rows[0]
    kinds = [[shape_of(cell).kind for cell in row[1:] if cell] for row in rows]
    fewest = 4 if body.layout.header else 3
    numeric = [row for row in kinds if len(row) >= fewest and Kind.WORD not in row[:-1]]
    named = all(shape_of(row[0]).kind not in (Kind.NUMBER, Kind.DATE) for row in rows)
    return len(numeric) == 2 and named and "header" not in body.options


def _names_rows(body: Body, names: list[str]) -> bool:
    if len(body.rows) >= COLUMN_LIMIT:
        return False
    rows = np.append(np.array(body.layout.header, np.int32), body.rows)
    return set(map(fold, names)) <= set(map(fold, body.grid.cells(body.first_column, rows)))


def _own_rows(body: Body) -> Iterator[list[str]]:
    """The header and the data, from the first column in use."""
    for row in (*body.layout.header, *body.rows[: COLUMN_LIMIT + 1]):
        yield body.grid.row(row)[body.first_column :] or [""]


def _turned(body: Body) -> Grid:
    return Grid.of_rows(zip_longest(*_own_rows(body), fillvalue=""))


def _ask_about_sheets(
    book: "Workbook", current: str | None, names: list[str], options: Options
) -> None:
    choices = []
    for sheet in (sheet for sheet in book.names if sheet != current):
        with suppress(LinregError):
            if all(map(Body(Grid.of_rows(book.head(sheet)), None, {}).names.has, names)):
                label = tr('Read sheet "{sheet}"', sheet=excerpt(sheet))
                choices.append(Choice(label, options | {"sheet": sheet}))
    if choices:
        text = tr(
            'Sheet "{sheet}" has no column "{name}", but another sheet has.',
            sheet=excerpt(current or ""),
            name=excerpt(names[0]),
        )
        raise Question(text, choices)
