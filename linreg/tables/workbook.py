"""Rows from an .xlsx, .xls or .ods workbook, as the text that a CSV file would hold."""

import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import islice

from python_calamine import SheetTypeEnum, SheetVisibleEnum, load_workbook

from linreg.errors import LinregError
from linreg.i18n import tr
from linreg.tables.cells import Kind, shape_of
from linreg.tables.delimited import not_a_table
from linreg.tables.layout import HEAD_ROWS
from linreg.tables.names import fold
from linreg.tables.source import check_size
from linreg.tables.wording import excerpt, listing, one_line

_CELL_LIMIT = 10_000_000
# The address in <c r="K12" s="1">, but not in <c r="K12" s="1"/>, which is only formatted.
_ADDRESS = rb"""r=(?<=\sr=)["']%b["'][^>]*+(?<!/)>"""
# Only a cell past column I or row 999,999 can take a sheet over the limit.
_FAR_COLUMN = re.compile(_ADDRESS % rb"([J-Z]|[A-Z]{2,9}|[A-I](?=\d{7}))\d++")
_ROW = re.compile(_ADDRESS % rb"[A-Z]++(\d++)")
_ODS_PART = re.compile(rb"<table:(?:covered-)?table(-row|-cell|)(?=[\s/>])([^>]*+)")
_REPEATS = re.compile(rb"""-repeated\s*=\s*["'](\d+)""")


class Workbook:
    """The worksheets of a workbook. A formula counts as the value last saved with it."""

    def __init__(self, data: bytes) -> None:
        with _faults_reported():
            if data.startswith(b"PK"):  # an .xls file is not packed, and has at most 256 columns
                _check_archive(zipfile.ZipFile(io.BytesIO(data)))
            book = load_workbook(io.BytesIO(data))
        sheets = (sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet)
        self._sheets = {one_line(sheet.name): sheet for sheet in sheets}
        self._load = lru_cache(1)(book.get_sheet_by_name)
        self.names = tuple(self._sheets)
        if not self.names:
            raise not_a_table()

    def find(self, sheet: str | int | None) -> str:
        """The name of the sheet that is meant: by default the first visible one with a number."""
        if sheet is None:
            return next(filter(self._shows_numbers, self.names), self.names[0])
        numbered = {str(number): name for number, name in enumerate(self.names, 1)}
        named = {fold(name): name for name in self.names if isinstance(sheet, str)}
        if name := (numbered | named).get(fold(str(sheet))):
            return name
        raise LinregError(
            tr(
                'There is no sheet "{sheet}". The sheets are: {sheets}.',
                sheet=excerpt(str(sheet)),
                sheets=listing(self.names),
            )
        )

    def rows(self, name: str, decimal: str) -> Iterator[list[str]]:
        """Each row's cells, from row 1 and column A."""
        with _faults_reported():
            sheet = self._load(self._sheets[name].name, load_merged_cells=False)
        margin = [""] * (sheet.start[1] if sheet.start else 0)
        for row in sheet.iter_rows(preserve_errors=True):
            yield margin + [
                repr(cell).removesuffix(".0").replace(".", decimal)
                if type(cell) is float
                else str(cell).strip()
                for cell in row
            ]

    def head(self, name: str) -> Iterator[list[str]]:
        return islice(self.rows(name, "."), HEAD_ROWS)

    def _shows_numbers(self, name: str) -> bool:
        shapes = (shape_of(cell) for row in self.head(name) for cell in row if cell)
        visible = self._sheets[name].visible == SheetVisibleEnum.Visible
        return visible and any(shape.kind is Kind.NUMBER and not shape.unit for shape in shapes)


def _check_archive(parts: zipfile.ZipFile) -> None:
    """Calamine stores the gaps between cells too, and aborts Python when memory runs out."""
    check_size(sum(part.file_size for part in parts.filelist))
    if "content.xml" in parts.namelist():
        _check_repeats(parts.read("content.xml"))
    else:
        parts.getinfo("xl/workbook.xml")  # calamine also opens formats that are not checked
    for part in parts.filelist:
        _check_addresses(parts.read(part))


def _check_addresses(xml: bytes) -> None:
    if columns := set(_FAR_COLUMN.findall(xml)):
        column = max(columns, key=lambda letters: (len(letters), letters))
        width = sum((letter - 64) * 26**place for place, letter in enumerate(column[::-1]))
        _check_extent(width, max(map(int, _ROW.findall(xml))))


def _check_repeats(xml: bytes) -> None:
    """An .ods file gives no addresses, but says how often a row or a cell is repeated."""
    row = column = width = 0
    for kind, attributes in _ODS_PART.findall(xml):
        count = int(found[1]) if (found := _REPEATS.search(attributes)) else 1
        if not kind:
            row = width = 0
        elif kind == b"-row":
            row, column = row + count, 0
        else:
            column += count
            if b"value-type" in attributes:
                _check_extent(width := max(width, column), row)


def _check_extent(width: int, height: int) -> None:
    if width * height > _CELL_LIMIT:
        raise LinregError(
            tr(
                "A sheet reaches column {column} and row {row}, which is over the limit of "
                "{limit:,} cells. Delete any stray cell far from the table.",
                column=width,
                row=height,
                limit=_CELL_LIMIT,
            )
        )


@contextmanager
def _faults_reported() -> Iterator[None]:
    """Turn what a damaged file raises, which can be any exception, into one message."""
    try:
        yield
    except (LinregError, MemoryError):
        raise
    except Exception as error:
        raise not_a_table() from error
