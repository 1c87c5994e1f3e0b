"""A table that has been read, and the numbers in its columns."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from linreg.arrays import Array
from linreg.errors import LinregError
from linreg.i18n import tr
from linreg.tables.body import Body
from linreg.tables.cells import Kind, month_of
from linreg.tables.column import Column, Mask
from linreg.tables.dates import count_time
from linreg.tables.doubts import ask_about_cells, ask_about_notation, ask_about_rows
from linreg.tables.names import Key, fold
from linreg.tables.question import Choice, Question
from linreg.tables.reading import Reading
from linreg.tables.selection import Selection
from linreg.tables.wording import excerpt, one_line

MOST_CATEGORIES = 50


class Table:
    """What `read_table` returns.

    A column is given by its name, ignoring case, character width and surrounding spaces, or by
    its number from 1. `table[column]` is an array with one entry a row: floats, with NaN where
    a value is missing, or strings for a column of text or dates. `len(table)` counts the rows.

    Attributes:
        names: The name of each column.
        reading: The encoding, separator, decimal mark, header rows and sheet that were used.
        options: The keywords that `read_table` was given.
    """

    def __init__(
        self, body: Body, reading: Reading, find: Callable[[list[str]], "Table | None"]
    ) -> None:
        self._body, self._find = body, find
        self.names, self.reading, self.options = body.names.shown, reading, body.options

    @cached_property
    def numeric(self) -> tuple[int, ...]:
        """The numbers, from 1, of the columns that look numeric."""
        return tuple(i + 1 for i in range(len(self.names)) if self._body.kind(i) is Kind.NUMBER)

    def __len__(self) -> int:
        return int(np.count_nonzero(~self._body.left_out))

    def __iter__(self) -> Iterator[str]:
        return iter(self.names)

    def __repr__(self) -> str:
        columns = self._body.names.numbered(list(range(len(self.names))))
        shape = tr("Rows: {count}. Columns: {columns}.", count=len(self), columns=columns)
        return f"{shape}\n{self.reading}"

    def __getitem__(self, key: Key) -> NDArray[Any]:
        body = self._holding([key])._body
        index, wanted = body.names.index(key), ~body.left_out
        column = None if body.kind(index) is Kind.WORD else body.column(index, body.rows)
        if column is None or column.is_time:
            return np.array([c.strip() for c in body.grid.cells(index, body.rows[wanted])], object)
        used = wanted & ~column.missing & ~body.repeated_headers(column)
        ask_about_cells(body, [column], used)
        ask_about_notation(body, column, used)
        return column.values[wanted]

    def preview(self, count: int = 10) -> list[tuple[int, tuple[str, ...]]]:
        """The first rows of data: each one's number in the file, and its cells as written.

        A negative count gives the last rows. Rows that are left out are shown too.
        """
        rows = self._body.rows
        return [
            (row, self.row(row)) for row in (rows[count:] if count < 0 else rows[:count]).tolist()
        ]

    def row(self, number: int) -> tuple[str, ...]:
        """The cells of the row with this number, as written."""
        if not 0 < number < len(self._body.grid.lengths):
            raise LinregError(tr("The table has no row {row}.", row=number))
        cells = self._body.grid.row(number, len(self.names))
        return (*cells, *[""] * (len(self.names) - len(cells)))

    def select(self, x: Key | Sequence[Key] | None = None, y: Key | None = None) -> Selection:
        """The numbers to fit, from the rows that have one in every chosen column.

        Args:
            x: The column of inputs, or a list of several.
            y: The column of targets. A table of two columns needs neither: they are x and y.

        Raises:
            Question: If a cell is neither a number nor missing, naming its row and column, or if
                the rows can be read in ways that give different lines.
        """
        given = [] if x is None else [x] if isinstance(x, str) or np.ndim(x) == 0 else x
        inputs: list[Key] = list(given)  # type: ignore[arg-type]
        table = self._holding([*inputs, y])
        return table._select(table._complete(inputs, y))

    def _holding(self, keys: Sequence[Key | None]) -> "Table":
        """This table, or the same turned on its side if that is where the names are."""
        names = [key for key in keys if isinstance(key, str) and not self._body.names.has(key)]
        return (self._find(names) or self) if names else self

    def _complete(self, inputs: list[Key], y: Key | None) -> list[Key]:
        """The keys of the inputs and then the target, with those left out filled in."""
        if inputs and y is not None:
            return [*inputs, y]
        names = self._body.names
        used = [i for i in range(len(self.names)) if self._body.in_use(i)]
        unnamed = names.lacks_first and used[:1] == [0]
        if len(used) == 3 and (unnamed or (self.reading.across and 1 not in self.numeric)):
            used.pop(0)  # it only names or counts the examples
        if len(used) < 2:
            raise LinregError(
                tr(
                    "A fit needs two columns of data, and this table has fewer. "
                    "If it should have more, choose the separator."
                )
            )
        if len(used) > 2 or len(inputs) > 1:
            columns = names.numbered(used)
            raise LinregError(tr("Choose x and y from these columns: {columns}.", columns=columns))
        if [fold(self.names[i]) for i in used] == ["y", "x"]:
            used.reverse()
        taken = [names.index(key) for key in (*inputs, y) if key is not None]
        rest = (i + 1 for i in used if i not in taken)
        return [*(inputs or [next(rest)]), next(rest) if y is None else y]

    def _select(self, keys: list[Key]) -> Selection:
        body = self._body
        indices = [body.names.index(key) for key in keys]
        self._ask_about_header(keys, indices)
        words = {i: self._categories(i) for i in indices[:-1] if body.kind(i) is Kind.WORD}
        numbers = {i: body.column(i, body.rows) for i in indices if i not in words}
        columns = list(numbers.values()) or [body.column(indices[-1], body.rows)]
        gaps = [*(c.missing for c in columns), *(codes < 0 for _, codes in words.values())]
        missing, repeated = np.logical_or.reduce(gaps), body.repeated_headers(columns[-1])
        complete = ~(missing | repeated)
        used = complete & ~body.left_out
        if not used.any():
            names = body.names.numbered(indices)
            raise LinregError(tr("No row has a number in each of {columns}.", columns=names))
        ask_about_cells(body, columns, used)
        ask_about_rows(body, columns, complete, used)

        inputs: list[tuple[str, Array]] = []
        for i in indices[:-1]:
            inputs += (
                self._zero_one(i, *words[i], used)
                if i in words
                else [self._named(numbers[i], used)]
            )
        y_label, target = self._named(numbers.get(indices[-1], columns[-1]), used)
        labels, arrays = zip(*inputs, strict=True)
        return Selection(
            x=arrays[0] if len(arrays) == 1 else np.column_stack(arrays),
            y=target,
            x_labels=labels,
            y_label=y_label,
            rows=body.rows[used],
            skipped_rows=body.rows[missing & ~body.left_out].tolist(),
            left_out_rows=body.rows[body.left_out].tolist(),
            short_rows=body.rows[
                used & (body.grid.lengths.take(body.rows) < body.names.count)
            ].tolist(),
            note_rows=sorted(map(int, [*body.rows[repeated], *body.notes])),
            keys=tuple(map(body.names.key, indices)),
            reading=self.reading,
        )

    def _ask_about_header(self, keys: list[Key], indices: list[int]) -> None:
        """Choosing a column by its name settles that the header is one."""
        body = self._body
        if not body.layout.in_doubt or any(map(body.names.labelled, keys)):
            return
        row = body.layout.header[-1]
        cells = np.array([row], np.int32)
        if any(np.isfinite(body.column(i, cells).values[0]) for i in indices):
            text = tr("Row {row} may name the columns, or may be an example.", row=row)
            above = body.layout.header[-2] if len(body.layout.header) > 1 else 0
            choices = [
                Choice(tr("It names the columns"), self.options | {"header": row}),
                Choice(tr("Keep this row"), self.options | {"header": above}),
            ]
            raise Question(text, choices, [row])

    def _named(self, column: Column, used: Mask) -> tuple[str, Array]:
        name, unit = self.names[column.index], one_line(column.unit)
        if unit.endswith("m1"):  # its shape does not tell m2 from m3
            unit = (
                unit[:-1] + self._body.grid.cell(self._body.rows[used][0], column.index).strip()[-1]
            )
        stated = not unit or fold(unit) in fold(name)
        return name if stated else f"{name} ({unit})", column.values[used]

    def _categories(self, index: int) -> tuple[list[str], NDArray[np.intp]]:
        """The different words of a column in order, and each row's, with −1 for a missing one."""
        body = self._body
        texts, which = body.grid.texts(index, body.rows)
        if len(texts) > 20 * MOST_CATEGORIES:
            raise self._no_categories(index)
        words = {fold(text): text for text in reversed(texts) if not body.is_missing(text)}
        codes = {word: code for code, word in enumerate(sorted(words))}
        found = np.array([codes.get(fold(text), -1) for text in texts])[which]
        return [one_line(words[word]) for word in codes], found

    def _zero_one(
        self, index: int, words: list[str], codes: NDArray[np.intp], used: Mask
    ) -> list[tuple[str, Array]]:
        """An input for each word but the first, which the others are compared with.

        Names of months that do not repeat cannot be categories, and are one input of time.
        """
        codes = codes[used]
        base, *others = np.flatnonzero(np.bincount(codes))
        if len(others) == len(codes) - 1 and all(months := [month_of(words[n]) for n in codes]):
            values, unit = count_time(100.0 * np.array(months), np.zeros(len(months)))
            return [(f"{self.names[index]} ({unit})", values)]
        if not 0 < len(others) < min(MOST_CATEGORIES, len(codes) - 1):
            raise self._no_categories(index)
        label = tr("{name} = {word} (against {base})")
        return [
            (
                label.format(name=self.names[index], word=words[n], base=words[base]),
                1.0 * (codes == n),
            )
            for n in others
        ]

    def _no_categories(self, index: int) -> LinregError:
        return LinregError(
            tr(
                'Column "{column}" holds words, such as "{text}". Words can be an input only as 2 '
                "to {most} categories, with some of them repeated.",
                column=excerpt(self.names[index]),
                text=excerpt(self._body.grid.cell(self._body.rows[0], index)),
                most=MOST_CATEGORIES,
            )
        )
