"""One column as numbers, and the message for a cell that is none."""

import re
from collections import Counter
from itertools import filterfalse, islice

import numpy as np

from linreg.errors import LinregError
from linreg.i18n import tr
from linreg.tables.cells import Kind, currencies, is_missing, kind_of, narrow, to_numbers
from linreg.tables.decimals import Notation
from linreg.tables.grid import Grid
from linreg.tables.wording import excerpt

# 202401, 20240131, 202401312359
_PACKED_DATE = re.compile(r"(19|20)\d\d(0[1-9]|1[0-2])((0[1-9]|[12]\d|3[01])([0-5]\d){0,3})?")
# 2024.9, 2024.10: as numbers, October would come before September.
_DOTTED_MONTH = re.compile(r"(?:19|20)\d\d\.(0?[1-9]|1[0-2])")
_SAMPLE = 100


def column_kind(grid: Grid, index: int, start: int) -> Kind:
    """What most of the first values of a column are, from position `start` on."""
    sample: list[str] = []
    for text in grid.texts(index):
        cells, start = text.split("\n")[start:], 0
        if not all(map(is_missing, set(cells))):
            sample += islice(filterfalse(is_missing, cells), _SAMPLE)
        if len(sample) >= _SAMPLE:
            break
    if len(sample) > 2 and _are_dates_in_digits([narrow(cell).strip() for cell in sample]):
        return Kind.DATE
    kinds = Counter(map(kind_of, sample))
    return max(Kind, key=kinds.__getitem__)


def _are_dates_in_digits(cells: list[str]) -> bool:
    if all(map(_DOTTED_MONTH.fullmatch, cells)):
        return any(cell.endswith((".10", ".11", ".12")) for cell in cells)
    return all(map(_PACKED_DATE.fullmatch, cells))


class Column:
    """A value for each row of the grid: NaN where the cell is missing, or is at fault."""

    def __init__(self, grid: Grid, index: int, notation: Notation) -> None:
        self._grid, self.index, self._notation = grid, index, notation
        self.values = np.empty(len(grid.row_numbers))
        self._faulty = np.zeros(len(self.values), bool)
        start = 0
        for text in grid.texts(index):
            values = to_numbers(text, notation.decimal)
            self.values[start : start + len(values)] = values
            if len(gaps := np.flatnonzero(np.isnan(values))):
                cells = np.array(text.split("\n"), object)[gaps].tolist()
                if wrong := {cell for cell in set(cells) if not is_missing(cell)}:
                    self._faulty[start + gaps] = [cell in wrong for cell in cells]
            start += len(values)

    def cell(self, position: int) -> str:
        return next(islice(self._grid.cells(self.index), position, None))

    def first_fault(self, start: int, end: int) -> int | None:
        """The position of the first cell in this range that is neither a number nor missing."""
        faulty = self._faulty[start:end]
        return int(start + faulty.argmax()) if faulty.any() else None

    def error(self, position: int, name: str, maybe_header: bool) -> LinregError:
        """The message for the faulty cell at this position."""
        cell, row = self.cell(position), self._grid.row_numbers[position]
        if maybe_header:
            advice = tr("If this row names the columns, choose it as the header (option: header).")
        elif kind_of(cell) is Kind.NUMBER and ("." in cell or "," in cell):
            advice = tr(
                'The decimal mark in use is "{mark}". Correct the cell, or choose the other mark '
                "(option: decimal).",
                mark=self._notation.decimal,
            )
        else:
            advice = tr("Correct the cell, or empty it to skip the row.")
        return LinregError(
            tr(
                'Row {row}, column {column}: "{text}" is not a number. {advice}',
                row=row,
                column=name,
                text=excerpt(cell),
                advice=advice,
            )
        )

    def refuse_doubt(self, name: str, start: int, end: int) -> None:
        """Raise if a number in this range depends on a decimal mark that the file leaves open."""
        if not self._notation.doubtful:
            return
        lines = "\n".join(self._grid.texts(self.index)).split("\n", start)[-1]
        line = self._notation.first_in_doubt(lines)
        if line is not None and start + line < end:
            cell = self.cell(start + line)
            raise LinregError(
                tr(
                    'Row {row}, column {column}: "{text}" can be read two ways: {point:g} if the '
                    "decimal mark is a point, and {comma:g} if it is a comma. "
                    "Choose the decimal mark (option: decimal).",
                    row=self._grid.row_numbers[start + line],
                    column=name,
                    text=excerpt(cell),
                    point=to_numbers(cell, ".")[0],
                    comma=to_numbers(cell, ",")[0],
                )
            )

    def refuse_mixed_currencies(self, name: str, start: int, end: int) -> None:
        """Raise if the numbers in this range are amounts of two currencies."""
        if len(set().union(*map(currencies, self._grid.texts(self.index)))) < 2:
            return
        seen: set[str] = set()
        for position, cell in islice(enumerate(self._grid.cells(self.index)), start, end):
            seen |= currencies(cell)
            if len(seen) > 1:
                raise LinregError(
                    tr(
                        'Row {row}, column {column}: "{text}" is in another currency than the '
                        "rows above it. Convert the column to one currency.",
                        row=self._grid.row_numbers[position],
                        column=name,
                        text=excerpt(cell),
                    )
                )
