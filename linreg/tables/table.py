"""A table that has been read, and the numbers in its columns."""

from collections.abc import Iterator, Sequence
from itertools import filterfalse, islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from linreg.errors import LinregError
from linreg.i18n import tr
from linreg.tables.cells import Kind, are_spoilt_numbers, is_missing, kind_of
from linreg.tables.column import Column
from linreg.tables.decimals import Notation
from linreg.tables.grid import Grid
from linreg.tables.names import Names, fold
from linreg.tables.reading import Reading
from linreg.tables.selection import Selection
from linreg.tables.totals import refuse_labelled_total, refuse_sum_of_the_rest
from linreg.tables.wording import excerpt

Key = str | int


class Table:
    """What `read_table` returns.

    A column is given by its name, ignoring case, character width and surrounding spaces, or by
    its number from 1. `table[column]` is an array with one entry a row: floats, with NaN where
    a value is missing, or strings for a column of text or dates. `len(table)` counts the rows.

    Attributes:
        names: The name of each column.
        numeric: The numbers, from 1, of the columns that look numeric.
        reading: The encoding, separator, decimal mark, header rows and sheet that were used.
        options: The keywords that `read_table` was given.
    """

    def __init__(
        self,
        grid: Grid,
        names: Names,
        kinds: list[Kind],
        notation: Notation,
        reading: Reading,
        options: dict[str, Key],
    ) -> None:
        self.names = names.shown
        self.numeric = tuple(i + 1 for i, kind in enumerate(kinds) if kind is Kind.NUMBER)
        self.reading = reading
        self.options = options
        self._grid, self._names, self._kinds, self._notation = grid, names, kinds, notation
        # 1 if the header row is in the grid, because it may yet turn out to be data.
        self._start = int(grid.row_numbers[0] in reading.header_rows)
        from_below = enumerate(grid.rows(-1))
        notes = next((count for count, row in from_below if self._is_record(row)), 0)
        self._end = len(grid.row_numbers) - notes

    def __len__(self) -> int:
        return self._end - self._start

    def __iter__(self) -> Iterator[str]:
        return iter(self.names)

    def __repr__(self) -> str:
        columns = self._names.numbered(list(range(len(self.names))))
        shape = tr("Rows: {count}. Columns: {columns}.", count=len(self), columns=columns)
        return f"{shape}\n{self.reading}"

    def __getitem__(self, key: Key) -> NDArray[Any]:
        index = self._names.index(key)
        if self._kinds[index] in (Kind.WORD, Kind.DATE):
            return np.array([cell.strip() for cell in self._cells(index)], dtype=object)
        column = self._column(index)
        self._refuse_faults([column], self._start, self._end)
        return column.values[self._start : self._end]

    def preview(self, count: int = 10) -> list[tuple[int, tuple[str, ...]]]:
        """The first rows of data: each one's number in the file, and its cells as written."""
        rows = zip(self._grid.row_numbers, self._grid.rows(), strict=True)
        first = islice(rows, self._start, min(self._start + count, self._end))
        return [(int(number), cells[: len(self.names)]) for number, cells in first]

    def select(self, x: Key | Sequence[Key] | None = None, y: Key | None = None) -> Selection:
        """The numbers to fit, from the rows that have one in every chosen column.

        Args:
            x: The column of inputs, or a list of several.
            y: The column of targets. A table of two columns needs neither: they are x and y.

        Raises:
            LinregError: If a cell is neither a number nor missing, naming its row and column.
        """
        keys = self._complete(x, y)
        indices = [self._names.index(key) for key in keys]
        columns = [self._column(index) for index in indices]
        present = np.isfinite([column.values for column in columns])
        with_number = np.flatnonzero(present.any(axis=0))

        # A row with a number in a chosen column is data, unless it has just served as the names.
        by_name = any(map(self._names.labelled, keys))
        start = 0 if present[:, 0].any() and not by_name else self._start
        end = self._end_for(columns, with_number[-1] if len(with_number) else self._end)
        self._refuse_faults(columns, start, end)

        complete = np.logical_and.reduce(present[:, start:end])
        if not complete.any():
            names = self._names.numbered(indices)
            raise LinregError(tr("No row has a number in each of {columns}.", columns=names))
        rows = self._grid.row_numbers[start:end]
        used_rows = rows[complete]
        *inputs, target = (column.values[start:end][complete] for column in columns)
        refuse_labelled_total(self._grid, start + np.flatnonzero(complete))
        refuse_sum_of_the_rest([*inputs, target], used_rows)
        header_is_data = start < self._start
        labels = [
            tr("Column {number}", number=i + 1) if header_is_data else self.names[i]
            for i in indices
        ]
        return Selection(
            x=inputs[0] if len(inputs) == 1 else np.column_stack(inputs),
            y=target,
            x_labels=tuple(labels[:-1]),
            y_label=labels[-1],
            rows=used_rows,
            skipped_rows=rows[~complete].tolist(),
            short_rows=rows[complete & np.isin(rows, self._grid.short)].tolist(),
            note_rows=self._grid.row_numbers[end:].tolist(),
            keys=tuple(i + 1 if header_is_data else self._key(i) for i in indices),
        )

    def _complete(self, x: Key | Sequence[Key] | None, y: Key | None) -> list[Key]:
        """The keys of the inputs and then the target, with those left out filled in."""
        given = [] if x is None else [x] if isinstance(x, str) or np.ndim(x) == 0 else x
        inputs: list[Key] = list(given)  # type: ignore[arg-type]
        if inputs and y is not None:
            return [*inputs, y]
        used = self._grid.columns_in_use()
        if len(used) < 2:
            raise LinregError(
                tr(
                    "A fit needs two columns of data, and this table has fewer. "
                    "If it should have more, choose the separator (option: separator)."
                )
            )
        if len(used) > 2 or len(inputs) > 1:
            columns = self._names.numbered(used)
            raise LinregError(tr("Choose x and y from these columns: {columns}.", columns=columns))
        if [fold(self.names[i]) for i in used] == ["y", "x"]:
            used.reverse()
        taken = [self._names.index(key) for key in (*inputs, y) if key is not None]
        rest = (i + 1 for i in used if i not in taken)
        return [*(inputs or [next(rest)]), next(rest) if y is None else y]

    def _key(self, index: int) -> Key:
        name = self.names[index]
        has_name = name != tr("Column {number}", number=index + 1)
        return name if has_name and self._names.labelled(name) == [index] else index + 1

    def _column(self, index: int) -> Column:
        if self._kinds[index] is Kind.DATE:
            raise LinregError(
                tr(
                    'Column "{column}" holds dates or times, such as "{text}". Add a column that '
                    "counts days, months or years from the start, and choose that.",
                    column=excerpt(self.names[index]),
                    text=excerpt(next(filterfalse(is_missing, self._cells(index)))),
                )
            )
        return Column(self._grid, index, self._notation)

    def _cells(self, index: int) -> Iterator[str]:
        return islice(self._grid.cells(index), self._start, self._end)

    def _is_record(self, row: Sequence[str]) -> bool:
        """Whether a row at the foot of the table is data rather than a note."""
        found = [
            (kind_of(cell), usual)
            for cell, usual in zip(row, self._kinds, strict=False)
            if cell.strip()
        ]
        if (Kind.DATE, Kind.DATE) in found or any(kind is Kind.NUMBER for kind, _ in found):
            return True
        if (Kind.WORD, Kind.NUMBER) in found:
            return are_spoilt_numbers([row[number - 1] for number in self.numeric])
        return (Kind.MISSING, Kind.NUMBER) in found or found.count((Kind.WORD, Kind.WORD)) > 1

    def _end_for(self, columns: list[Column], last_number: int) -> int:
        """Where the notes begin, given that one such as `Updated:,2019` passed for a record."""
        faults = [column.first_fault(last_number + 1, self._end) for column in columns]
        end = min((fault for fault in faults if fault is not None), default=self._end)
        filled = end == self._end or all(column.cell(end).strip() for column in columns)
        return self._end if filled else end

    def _refuse_faults(self, columns: list[Column], start: int, end: int) -> None:
        numbers, overlong = self._grid.row_numbers, self._grid.overlong
        if overlong and overlong <= numbers[end - 1]:
            raise LinregError(
                tr(
                    "Row {row} has more cells than the table has columns. Put quotation marks "
                    'round a cell that holds the separator, as in "1,228", or choose the '
                    "separator or the header row (options: separator, header).",
                    row=overlong,
                )
            )
        faults = [(column.first_fault(start, end), column) for column in columns]
        if found := [(position, column) for position, column in faults if position is not None]:
            position, column = min(found, key=lambda fault: fault[0])
            in_header = position < self._start
            name = f'"{excerpt(self.names[column.index])}"'
            unnamed = in_header or isinstance(self._key(column.index), int)
            raise column.error(position, str(column.index + 1) if unnamed else name, in_header)
        for column in columns:
            name = f'"{excerpt(self.names[column.index])}"'
            column.refuse_doubt(name, start, end)
            column.refuse_mixed_currencies(name, start, end)
