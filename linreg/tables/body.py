"""The rows below the header, and what each column of them holds."""

import re
from functools import cached_property

import numpy as np

from linreg.errors import LinregError
from linreg.i18n import tr
from linreg.tables.cells import Kind, Shape, shape_of, usual
from linreg.tables.column import Column, Mask, Notation, read_cell
from linreg.tables.grid import Grid, Rows
from linreg.tables.layout import HEAD_COLUMNS, find_layout
from linreg.tables.names import Names, fold
from linreg.tables.question import Options, read_rows

_SAMPLE = 60  # rows, spread over the table


class Body:
    """Arrays about it have an entry for each of `rows`, whether it is left out or not.

    Attributes:
        rows: The rows from the header to the notes, without blank ones and comments.
        notes: The comments among them, and the rows of words alone below them.
        left_out: Whether the reader has left the row out.
        kept: Whether the reader has said to keep it.
    """

    def __init__(self, grid: Grid, separator: str | None, options: Options) -> None:
        self.grid, self.separator, self.options = grid, separator, options
        self._shapes: dict[int, list[Shape]] = {}
        filled, comments = grid.filled_rows()
        self.layout = find_layout(grid, filled, comments, options.get("header"), separator)
        self.rows = filled[filled.searchsorted(self.layout.first_row) :]
        if not len(self.rows):
            raise LinregError(tr("There is a header, but no data below it."))
        self._sample = self.rows[:: max(len(self.rows) // _SAMPLE, 1)]
        labels, width = self.layout.labels, self.layout.width
        while width > 1 and not any("".join(row[width - 1 : width]).strip() for row in labels):
            if self.in_use(width - 1):
                break
            width -= 1
        self.names = Names(labels, width, self.layout.in_doubt, lambda i: grid.cells(i, self.rows))
        ends = range(len(self.rows), max(len(self.rows) - 1000, 0), -1)
        end = next((end for end in ends if self._is_record(self.rows[end - 1])), len(self.rows))
        self.notes = [*comments[comments >= self.layout.first_row], *self.rows[end:]]
        self.rows = self.rows[:end]
        self.first_column = next(filter(self.in_use, range(width)), 0)

    def choose_rows(self) -> None:
        """Take the reader's row numbers, once it is known which way the table lies."""
        self.left_out = self._among("leave_out")
        everything = self.options.get("keep") == "all"
        self.kept = np.ones(len(self.rows), bool) if everything else self._among("keep")

    def _among(self, option: str) -> Mask:
        found, last = np.zeros(len(self.rows), bool), len(self.grid.lengths) - 1
        for run in read_rows(self.options.get(option)):
            if run.start > last:
                raise LinregError(tr("The table has no row {row}.", row=run.start))
            found[slice(*self.rows.searchsorted(np.array([run.start, run.stop], np.int32)))] = True
        return found

    def _is_record(self, row: int) -> bool:
        """Whether a row at the foot of the table is data rather than a note."""
        cells = enumerate(self.grid.row(row, min(HEAD_COLUMNS, len(self.names.shown))))
        found = [(shape_of(cell).kind, self.kind(i)) for i, cell in cells if cell.strip()]
        prose = self.separator == " " and self.grid.lengths[row] != self.layout.width
        if prose and found[:1] == [(Kind.WORD, Kind.NUMBER)]:
            return False
        if (Kind.DATE, Kind.DATE) in found or any(kind is Kind.NUMBER for kind, _ in found):
            return True
        if (Kind.WORD, Kind.NUMBER) in found:
            return False
        return (Kind.MISSING, Kind.NUMBER) in found or found.count((Kind.WORD, Kind.WORD)) > 1

    def in_use(self, index: int) -> bool:
        return any(self.grid.has_text(index, rows).any() for rows in (self._sample, self.rows))

    def _sampled(self, index: int) -> list[Shape]:
        if index not in self._shapes:
            rows = self._sample
            shapes = [shape_of(cell) for cell in self.grid.cells(index, rows)]
            if sum(bool(shape.kind) for shape in shapes) < 3 and len(rows) < len(self.rows):
                rows = self.rows[~Column(self.grid, index, self.rows, Notation()).missing]
                shapes = [shape_of(cell) for cell in self.grid.cells(index, rows[:_SAMPLE])]
            self._shapes[index] = shapes
        return self._shapes[index]

    def kind(self, index: int) -> Kind:
        """What most values of the column are."""
        return usual(self._sampled(index))[0]

    def of_kind(self, kind: Kind) -> list[int]:
        """Those of the first columns that hold this."""
        width = min(HEAD_COLUMNS, len(self.names.shown))
        return [index for index in range(width) if self.kind(index) is kind]

    @cached_property
    def notation(self) -> Notation:
        """The decimal mark that the file as a whole suggests. A column's own cells come first."""
        dates, separator = self.options.get("dates"), self.separator
        if "decimal" in self.options or separator is None:
            return Notation(self.options.get("decimal", "."), True, separator, dates)
        columns = {index: self._sampled(index) for index in self.of_kind(Kind.NUMBER)}
        sampled = [shape.decimals for shapes in columns.values() for shape in shapes]
        if separator != "," and {".": 0, ",": 3} in sampled and 1 not in map(len, sampled):
            columns = {i: self.column(i, self.rows, Notation()).shapes for i in columns}
        shown = {
            mark
            for index, shapes in columns.items()
            for mark in {min(shape.decimals) for shape in shapes if len(shape.decimals) == 1}
            if not (mark == "." and self.column(index, self._sample, Notation(".")).is_time)
        }
        signs = {shape.currency for shapes in columns.values() for shape in shapes}
        words = "".join(cell for row in self.layout.labels for cell in row[:HEAD_COLUMNS])
        points = separator == "," or signs & set("¥£$") or re.search("[ぁ-鿿]", words)
        mark = shown.pop() if len(shown) == 1 else "." if points else ""
        european = separator == ";" or bool(re.search(r"[À-ÖØ-öø-ž€]|R\$", words))
        return Notation(mark, False, separator, dates, european)

    def column(self, index: int, rows: Rows, notation: Notation | None = None) -> Column:
        """These rows of a column, without what the reader has called missing."""
        column = Column(self.grid, index, rows, notation or self.notation)
        for mark in self.options.get("missing", ()):
            same = column.values == read_cell(str(mark), Notation(".")).values[0]
            column.missing |= same
            column.values[same] = np.nan
        if "missing" in self.options:
            faults = np.flatnonzero(np.isnan(column.values) & ~column.missing)
            texts, which = self.grid.texts(index, rows[faults])
            column.missing[faults] = np.array(list(map(self.is_missing, texts)), bool)[which]
        return column

    def is_missing(self, text: str) -> bool:
        marks = map(fold, map(str, self.options.get("missing", ())))
        return not shape_of(text).kind or fold(text) in marks

    def repeated_headers(self, column: Column) -> Mask:
        """The rows that say again what a header row says. It has no number in this column."""
        labels = {tuple(filter(None, map(str.strip, row))) for row in self.layout.labels}
        positions, repeated = np.flatnonzero(np.isnan(column.values)), np.zeros_like(self.kept)
        texts, which = self.grid.texts(column.index, self.rows[positions])
        likely = np.array([any(text in row for row in labels) for text in texts], bool)
        for at in positions[likely[which]]:
            cells = self.grid.row(self.rows[at])
            repeated[at] = tuple(filter(None, map(str.strip, cells))) in labels
        return repeated
