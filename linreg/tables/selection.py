"""The columns chosen for a fit, as arrays."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from linreg.errors import LinregError
from linreg.i18n import tr
from linreg.least_squares import Fit, fit
from linreg.tables.reading import Reading
from linreg.tables.wording import excerpt, listing


@dataclass(frozen=True, eq=False)
class Selection:
    """The rows that have a number in every chosen column. `str()` says which were left out.

    Rows are numbered from 1, as a spreadsheet shows them.

    Attributes:
        x: The inputs, of shape (m,) for one column and (m, n) for several.
        y: The targets, of shape (m,).
        x_labels: The names of the inputs.
        y_label: The name of the target.
        rows: The row that each example came from, of shape (m,).
        skipped_rows: The rows with an empty cell or a missing-value mark in a chosen column.
        left_out_rows: The rows that `leave_out` names.
        short_rows: The rows that were used although they have fewer cells than the header.
        note_rows: The rows that were taken for notes, comments or a repeat of the header.
        keys: What to pass to `Table.select` to choose the same columns again, y last.
        reading: How the table was read for these columns.
    """

    x: NDArray[np.float64]
    y: NDArray[np.float64]
    x_labels: tuple[str, ...]
    y_label: str
    rows: NDArray[np.int32]
    skipped_rows: list[int]
    left_out_rows: list[int]
    short_rows: list[int]
    note_rows: list[int]
    keys: tuple[str | int, ...]
    reading: Reading

    def fit(self) -> Fit:
        """`linreg.fit` on these examples, with the inputs' names added to any error."""
        try:
            return fit(self.x, self.y)
        except LinregError as error:
            # `fit` counts the columns of x, which are not the file's.
            names = [f'{n} "{excerpt(label)}"' for n, label in enumerate(self.x_labels, 1)]
            message = tr(
                "{error} The columns of x are: {names}.", error=error, names=listing(names)
            )
            raise LinregError(message) from None

    def __str__(self) -> str:
        lines = [tr("Rows used: {count}", count=len(self.y))]
        if skipped := self.skipped_rows:
            lines.append(
                tr(
                    "Rows skipped for a missing value: {count} (row {rows})",
                    count=len(skipped),
                    rows=listing(skipped),
                )
            )
        if left_out := listing(self.left_out_rows):
            lines.append(tr("Left out as you chose: row {rows}", rows=left_out))
        if short := listing(self.short_rows):
            lines.append(tr("Used, but too short; check for a lost cell: row {rows}", rows=short))
        if notes := listing(self.note_rows):
            lines.append(tr("Taken for notes: row {rows}", rows=notes))
        return "\n".join(lines)
