"""Rows that total the others. A total is no example, and would pull the line far towards itself."""

import math
import re
from itertools import islice
from operator import countOf

import numpy as np
from numpy.typing import NDArray

from linreg.arrays import Array
from linreg.errors import LinregError
from linreg.i18n import tr
from linreg.tables.grid import Grid
from linreg.tables.names import fold
from linreg.tables.wording import excerpt

_TOTAL = re.compile(r"((grand )?totals?|sum|mean|average|[合総]? ?計|総数|平 ?均値?) ?:?")
_SUBTOTAL = re.compile(r"(sub ?-?totals?|小 ?計) ?:?")
_FEWEST_ROWS = 5  # with fewer, a sum may be chance: 1, 2, 3
_ROUNDING = 1e-3  # published tables round each row and their total separately


def refuse_labelled_total(grid: Grid, positions: NDArray[np.intp]) -> None:
    """Raise if the first of these rows, or one of the last, calls itself a total or a mean."""
    last = len(grid.row_numbers) - 1
    for position in (positions[0], *positions[-8:]):
        step, distance = (1, position) if position < last / 2 else (-1, last - position)
        row = next(islice(grid.rows(step), distance, None))
        for index, cell in enumerate(row):
            # A label that other rows have too is a category.
            total = _TOTAL.fullmatch(fold(cell)) and countOf(grid.cells(index), cell) == 1
            if total or _SUBTOTAL.fullmatch(fold(cell)):
                raise LinregError(
                    tr(
                        'Row {row} is labelled "{text}", so it seems to be a total or a '
                        "mean. Delete the row, or relabel it if it is an example.",
                        row=grid.row_numbers[position],
                        text=excerpt(cell),
                    )
                )


def refuse_sum_of_the_rest(columns: list[Array], rows: NDArray[np.int32]) -> None:
    """Raise if one row is the sum of the others in every column, whatever its label."""
    largest = int(np.abs(columns[0]).argmax())
    if len(rows) >= _FEWEST_ROWS and all(_is_sum(column, largest) for column in columns):
        raise LinregError(
            tr(
                "Row {row} is the sum of the other rows in every chosen column, so it seems to "
                "be a total. Delete the row.",
                row=rows[largest],
            )
        )


def _is_sum(column: Array, position: int) -> bool:
    value, rest = float(column[position]), np.delete(column, position)
    # In 1, 2, 4, 8, … each value is nearly the sum of the rest, but only twice the largest.
    towers = abs(value) / 2.5 > np.abs(rest).max()
    return bool(towers) and math.isclose(float((rest / value).sum()), 1, rel_tol=_ROUNDING)
