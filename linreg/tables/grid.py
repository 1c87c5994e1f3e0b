"""The cells below the header, kept as text in little more memory than the file takes."""

from collections.abc import Iterator, Sequence
from itertools import compress, islice

import numpy as np

from linreg.errors import LinregError
from linreg.i18n import tr
from linreg.tables.source import SIZE_LIMIT

COLUMN_LIMIT = 16_384  # as in Excel
_BLOCK_CELLS = 2500  # measured: larger blocks keep waking the garbage collector


def check_shape(columns: int, cells: int) -> None:
    """Refuse a table that, with its empty cells written out, would be over the size limit."""
    if columns > COLUMN_LIMIT or cells > SIZE_LIMIT:
        raise LinregError(
            tr(
                "The table is larger than the limit of {columns:,} columns or {cells:,} cells.",
                columns=COLUMN_LIMIT,
                cells=SIZE_LIMIT,
            )
        )


class Grid:
    """The rows that are not blank, in blocks. A block holds one string a column, a line a cell.

    A string for every cell would take ten times the memory.

    Attributes:
        row_numbers: The number of each row in the file, as a spreadsheet would show it.
        overlong: The number of the first row that spills past the last column, if any.
        short: The numbers of the rows that end before the header does.
    """

    def __init__(self, rows: Iterator[list[str]], first_row: int, width: int, named: int) -> None:
        """Store `width` columns of the rows, of which the first `named` are in the header."""
        self.width = width
        self._blocks: list[list[str]] = []
        self.overlong: int | None = None
        self.short: list[int] = []
        kept = [np.empty(0, np.int32)]
        cells = 0
        while block := list(islice(rows, max(_BLOCK_CELLS // width, 20))):
            numbers = np.arange(first_row, first_row + len(block), dtype=np.int32)
            first_row += len(block)
            lengths = set(map(len, block))
            cells += len(block) * width if max(lengths) <= width else sum(map(len, block))
            check_shape(width, cells)
            if max(lengths) > width and self.overlong is None:
                spills = [len(row) > width and "".join(row[named:]).strip() for row in block]
                self.overlong = next(compress(numbers.tolist(), spills), None)
            if min(lengths) < width:
                self.short += numbers[[0 < len(row) < named for row in block]].tolist()
                block = [row + [""] * (width - len(row)) for row in block]
            columns = list(islice(zip(*block, strict=False), width))
            if not all(map(str.strip, columns[0])):  # only then can a row be blank
                filled = list(map(bool, map(str.strip, map("".join, block))))
                numbers = numbers[filled]
                columns = [tuple(compress(column, filled)) for column in columns]
            if len(numbers):
                kept.append(numbers)
                self._blocks.append(list(map(_lines, columns)))
        self.row_numbers = np.concatenate(kept)

    def texts(self, column: int) -> Iterator[str]:
        """A column, block by block."""
        return (block[column] for block in self._blocks)

    def cells(self, column: int) -> Iterator[str]:
        """A column, cell by cell."""
        return (cell for text in self.texts(column) for cell in text.split("\n"))

    def columns_in_use(self) -> list[int]:
        return [i for i in range(self.width) if any(map(str.strip, self.texts(i)))]

    def rows(self, step: int = 1) -> Iterator[tuple[str, ...]]:
        """The rows from the top, or from the foot if `step` is -1."""
        for block in self._blocks[::step]:
            yield from zip(*(text.split("\n")[::step] for text in block), strict=True)


def _lines(cells: Sequence[str]) -> str:
    text = "\n".join(cells)
    if text.count("\n") < len(cells) and "\r" not in text:
        return text
    return "\n".join("↵".join(cell.strip().splitlines()) for cell in cells)
