"""`read_table`: each step from a source to a `Table`."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice

from linreg.errors import LinregError
from linreg.i18n import tr
from linreg.tables.cells import Kind
from linreg.tables.column import column_kind
from linreg.tables.decimals import Notation, find_notation
from linreg.tables.delimited import detect_encoding, detect_separator, text_rows
from linreg.tables.grid import Grid, check_shape
from linreg.tables.layout import HEAD_ROWS, Row, find_layout
from linreg.tables.names import Names
from linreg.tables.reading import DECIMALS, SEPARATORS, Reading
from linreg.tables.source import Source, check_size, load
from linreg.tables.table import Table

_ZIP = b"PK\x03\x04"
_LAST_HEADER_ROW = 10_000


def read_table(
    source: Source,
    *,
    encoding: str | None = None,
    separator: str | None = None,
    decimal: str | None = None,
    header: int | None = None,
    sheet: str | int | None = None,
) -> Table:
    r"""Read a CSV file, an .xlsx workbook or text pasted from a spreadsheet.

    Titles above the header and notes below the data are passed over. Numbers may have thousands
    marks, decimal commas, currency signs or full-width digits; `−5` and `▲5` are negative.

    A value is missing if its cell is empty or holds one of these marks, in any case or width:
    `NA`, `N/A`, `NaN`, `#N/A`, `null`, `-`, `--`, `***`, `X`, `×`, `…`, `...`, `///`. Any other
    text in a chosen column is an error, and so is a column of dates.

    The limit is 100 MB, for a workbook's unpacked size too.

    Args:
        source: A path, bytes or a file object. Pass text as `io.StringIO(text)`.
        encoding: A codec's name. UTF-8, UTF-16, Shift_JIS and Windows-1252 are detected.
        separator: One character, or `"comma"`, `"semicolon"`, `"tab"` or `"space"`. Commas,
            semicolons, tabs and `|` are detected.
        decimal: The decimal mark, `"."` or `","`. Detected where the file settles it.
        header: The number, from 1, of the row that names the columns, or 0 if none does.
        sheet: A sheet's name, or its number from 1. By default, the first with a number in it.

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
    separator = separator and SEPARATORS.get(separator, separator.replace("\\t", "\t"))
    decimal = decimal and DECIMALS.get(decimal, decimal)
    _check_options(separator, decimal, header)
    given = {"encoding": encoding, "separator": separator, "decimal": decimal, "header": header}

    content = load(source)
    sheet_name, sheets = None, tuple[str, ...]()
    if isinstance(content, bytes) and content.startswith(_ZIP):
        from linreg.tables.workbook import Workbook

        workbook = Workbook(content)
        sheet_name, sheets = workbook.find(sheet), workbook.names
        encoding, separator, decimal = None, None, decimal or "."
        rows = workbook.rows(sheet_name, decimal)
    else:
        if isinstance(content, str):
            content, codec, encoding = content.encode(errors="replace"), "utf-8", None
            check_size(len(content))
        else:
            codec = encoding = encoding or detect_encoding(content)
        separator = separator or detect_separator(content, codec)
        rows = text_rows(content, codec, separator)

    labels, grid, start = _split(rows, header)
    width = 1 + max([0, *grid.columns_in_use(), *(max(row.filled) for row in labels)])
    names = Names([row.cells for row in labels], width, tentative=start > 0)
    kinds = [column_kind(grid, column, start) for column in range(width)]
    if decimal:
        notation = Notation(decimal)
    else:
        numeric = [list(grid.texts(i)) for i, kind in enumerate(kinds) if kind is Kind.NUMBER]
        words = "".join(cell for row in labels for cell in row.cells)
        notation = find_notation(numeric, separator or ",", words)
    header_rows = tuple(row.number for row in labels)
    reading = Reading(encoding, separator, notation.decimal, header_rows, sheet_name, sheets)
    chosen = {name: value for name, value in {**given, "sheet": sheet}.items() if value is not None}
    return Table(grid, names, kinds, notation, reading, chosen)


def _check_options(separator: str | None, decimal: str | None, header: int | None) -> None:
    if separator is not None and (len(separator) != 1 or separator in '"\r\n'):
        raise LinregError(
            tr(
                "The separator must be one character, or comma, semicolon, tab or space, "
                "but it is {value!r}.",
                value=separator,
            )
        )
    if decimal not in (None, ".", ","):
        message = tr('The decimal mark must be "." or ",", but it is {value!r}.', value=decimal)
        raise LinregError(message)
    if header is not None and not (isinstance(header, int) and 0 <= header <= _LAST_HEADER_ROW):
        raise LinregError(
            tr(
                "The header must be a row number from 1 to {last}, or 0 for none, "
                "but it is {value!r}.",
                last=_LAST_HEADER_ROW,
                value=header,
            )
        )


def _split(rows: Iterator[list[str]], header: int | None) -> tuple[list[Row], Grid, int]:
    """The header rows, the grid of the rest, and how many header rows the grid has too."""
    head = list(islice(rows, HEAD_ROWS + (header or 0)))
    check_shape(max(map(len, head), default=0), 0)
    layout = find_layout(head, header)
    body = head[layout.first_row - 1 :]
    if layout.header:
        width = max(len(row.cells) for row in layout.header)
        named = max(max(row.filled) for row in layout.header) + 1
    else:
        lengths = Counter(len(row) for row in body if "".join(row).strip())
        width = named = max((n for n in lengths if n > 1), key=lengths.__getitem__, default=1)
    grid = Grid(chain(body, rows), layout.first_row, width, named)
    start = sum(row.number >= layout.first_row for row in layout.header)
    if len(grid.row_numbers) <= start:
        raise LinregError(tr("There is a header, but no data below it."))
    return layout.header, grid, start
