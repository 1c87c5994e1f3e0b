"""Rows from an .xlsx workbook, as the text that a CSV file would hold."""

import io
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice

from linreg.errors import LinregError
from linreg.i18n import tr
from linreg.tables.delimited import not_a_table
from linreg.tables.layout import HEAD_ROWS
from linreg.tables.names import fold
from linreg.tables.source import check_size
from linreg.tables.wording import excerpt, listing, one_line


class Workbook:
    """The worksheets of a workbook. A formula counts as the value last saved with it."""

    def __init__(self, data: bytes) -> None:
        with _faults_reported():
            check_size(sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).filelist))
        import openpyxl

        with _faults_reported():
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        self._sheets = {one_line(sheet.title): sheet for sheet in book.worksheets}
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
        for row in self._values(name):
            yield [_as_text(value, decimal) for value in row]

    def _shows_numbers(self, name: str) -> bool:
        head = islice(self._values(name), HEAD_ROWS)
        return self._sheets[name].sheet_state == "visible" and any(
            isinstance(value, int | float) for row in head for value in row
        )

    def _values(self, name: str) -> Iterator[Iterable[object]]:
        sheet = self._sheets[name]
        # Some programs record too small a size, which would cut rows off without a word.
        sheet.reset_dimensions()
        rows = sheet.iter_rows(values_only=True)
        while True:
            with _faults_reported():
                batch = list(islice(rows, HEAD_ROWS))
            if not batch:
                return
            yield from batch


def _as_text(value: object, decimal: str) -> str:
    if isinstance(value, float):
        return repr(value).replace(".", decimal)
    return "" if value is None else str(value)


@contextmanager
def _faults_reported() -> Iterator[None]:
    """Turn what a damaged file raises, which can be any exception, into one message."""
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and charts, not values
            yield
    except (LinregError, MemoryError):
        raise
    except Exception as error:
        raise not_a_table() from error
