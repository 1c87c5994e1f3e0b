"""One column as numbers, with the cells that leave a doubt."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from linreg.characters import plain
from linreg.i18n import tr
from linreg.tables.cells import Kind, Shape, read_shape
from linreg.tables.dates import DATE_ORDERS, count_time, dates_in_digits, in_order, past_the_turn
from linreg.tables.digits import POWERS, add_up, as_ones, spell_out
from linreg.tables.grid import Block, Grid, Rows, distinct

Mask = NDArray[np.bool_]


@dataclass(frozen=True)
class Notation:
    """What the reader or the rest of the file says about how to read a cell.

    Attributes:
        decimal: The decimal mark, or "" if nothing shows it.
        chosen: Whether that mark is certain.
        separator: The character between cells.
        dates: One of `DATE_ORDERS`, or None.
        european: Whether the file hints at a country that writes 1.250 for 1250.
    """

    decimal: str = ""
    chosen: bool = False
    separator: str | None = None
    dates: str | None = None
    european: bool = False


class Column:
    """Each array here has an entry for each of the rows.

    Attributes:
        shapes: The different shapes of its cells.
        values: NaN where the cell is missing or is no number.
        missing: Whether the cell is empty or holds a missing-value mark.
        unit: What the values count, or "".
        is_time: Whether they come from dates or times.
        other_unit: Whether the cell has another unit, mark or currency than most.
        two_numbers: Whether it depends on a decimal mark that is in doubt.
        date_orders: The orders of day, month and year that its dates may be in.
    """

    def __init__(self, grid: Grid, index: int, rows: Rows, notation: Notation) -> None:
        self.index, self.unit, self.is_time = index, "", False
        self.shapes: list[Shape] = []
        self._known: dict[bytes, int] = {}
        self._codes, self._digits = np.empty(len(rows), np.int32), np.empty(len(rows))
        self._seconds = np.zeros(len(rows))
        done = 0
        for block in grid.blocks(index, rows):
            self._read(block, slice(done, done := done + len(block)))
        self._counts = np.bincount(self._codes, minlength=len(self.shapes))
        self.missing = self._where(lambda shape: shape.kind is Kind.MISSING)
        self.other_unit = self.two_numbers = np.zeros(len(rows), bool)
        self.date_orders: list[str] = []
        if self._count(lambda s: s.kind is Kind.DATE) > self._count(lambda s: bool(s.decimals)):
            self._take_dates(notation.dates)
        else:
            self._take_numbers(notation)
        del self._codes, self._digits, self._seconds

    def _read(self, block: Block, part: slice) -> None:
        texts, which = distinct(as_ones(block))
        for text in texts:
            if self._known.setdefault(text, len(self.shapes)) == len(self.shapes):
                self.shapes.append(read_shape(text))
        codes = np.array([self._known[text] for text in texts], np.int32)
        shapes = [self.shapes[code] for code in codes]
        self._codes[part] = codes.take(which)
        digits, values = block & np.uint8(15), self._digits[part]
        values[:] = add_up(digits, [shape.worth for shape in shapes], which)
        if any(shape.offset for shape in shapes):
            values += np.array([shape.offset for shape in shapes])[which]
        if any(shape.seconds for shape in shapes):
            self._seconds[part] = add_up(digits, [shape.seconds for shape in shapes], which)
        for code, shape in enumerate(shapes):
            if shape.spelling:
                these = np.flatnonzero(which == code)
                values[these] = spell_out(digits.take(these, axis=0), shape.spelling)

    def _each(self, measure: Callable[[Shape], Any], kind: type) -> NDArray[Any]:
        return np.array(list(map(measure, self.shapes)), kind).take(self._codes)

    def _where(self, test: Callable[[Shape], bool]) -> Mask:
        return self._each(test, bool) if self._count(test) else np.zeros(len(self._codes), bool)

    def _count(self, test: Callable[[Shape], bool]) -> int:
        return int(self._counts[np.array(list(map(test, self.shapes)), bool)].sum())

    def _commonest(self, measure: Callable[[Shape], str], test: Callable[[Shape], bool]) -> str:
        counts: dict[str, int] = {}
        for code in np.argsort(-self._counts, kind="stable"):
            if test(shape := self.shapes[code]):
                counts[measure(shape)] = counts.get(measure(shape), 0) + self._counts[code]
        return max(sorted(counts), key=counts.__getitem__, default="")

    def _take_numbers(self, notation: Notation) -> None:
        mark = self._decimal_mark(notation)
        decimals = self._each(lambda shape: shape.decimals.get(mark, -1), np.int8)
        self.values = self._each(
            lambda s: POWERS[s.decimals[mark]] if mark in s.decimals else np.nan, float
        )
        np.divide(self._digits, self.values, out=self.values)
        if any(shape.spelling for shape in self.shapes):
            self.values[np.isinf(self.values)] = np.nan
        self.unit = self._commonest(lambda shape: shape.unit, lambda shape: bool(shape.decimals))
        money = self._commonest(lambda shape: shape.currency, lambda shape: bool(shape.currency))
        self.other_unit = self._where(
            lambda shape: (
                bool(shape.decimals)
                and (plain(shape.unit) != plain(self.unit) or shape.currency not in ("", money))
            )
        )
        numbers = decimals >= 0
        if any(shape.offset and shape.decimals for shape in self.shapes):
            self._carry_eras()
        elif self.unit == "月":
            months = past_the_turn(self.values[numbers], 12)
            if (months != self.values[numbers]).any():
                self.unit = tr("months since {date}", date=f"{months[0]:g}月")
                self.values[numbers] = months - months[0]
        # The first few nearly always show that these are no dates.
        for some in (np.flatnonzero(numbers[:1000]), numbers):
            dates = dates_in_digits(self._digits[some], decimals[some])
            if not dates or self.unit or money:
                return
        assert dates
        self.values[numbers], self.unit = count_time(*dates)
        self.is_time = True

    def _carry_eras(self) -> None:
        """Yearbooks name an era once, and give only the number of each later year."""
        eras = self._each(
            lambda s: s.offset - (not s.worth) if s.offset and s.decimals else 0, float
        )
        latest = eras[np.maximum.accumulate(np.arange(len(eras)) * (eras > 0))]
        short = (eras == 0) & (latest > 0) & (self.values < 100)
        self.values[short] += latest[short]
        self.other_unit = (self.values < 100) | (self.other_unit & (eras == 0) & ~short)

    def _decimal_mark(self, notation: Notation) -> str:
        """The mark that the column's own cells show. 1,228 and 1.228 show none."""
        points, commas = (self._count(lambda s, m=m: [*s.decimals] == [m]) for m in ".,")  # type: ignore[misc]
        dotted = self._where(lambda shape: shape.decimals == {".": 3, ",": 0})
        grouped = self._where(lambda shape: shape.decimals == {".": 0, ",": 3})
        if not (dotted.any() or grouped.any()):
            return "," if commas > points else "."
        if notation.chosen:
            return notation.decimal
        below_one = np.abs(self._digits) < 1000
        points += int(np.count_nonzero(dotted & below_one))
        commas += (small := int(np.count_nonzero(grouped & below_one)))
        if notation.separator == "," and (commas or notation.decimal != ",") and not small:
            points += int(np.count_nonzero(grouped))  # so that one mistyped 12,5 turns no 1,228
        if points or commas:
            return "," if commas > points else "."
        mark = notation.decimal or "."
        fractions = dotted if mark == "." else grouped
        if grouped.any() and not notation.decimal:
            self.two_numbers = grouped | dotted
        elif fractions.any() and self._may_be_thousands(fractions, notation):
            self.two_numbers = fractions
        return mark

    def _may_be_thousands(self, fractions: Mask, notation: Notation) -> bool:
        """Whether anything speaks against three decimals in these cells."""
        whole = np.abs(self._digits[self._where(lambda s: s.decimals == {".": 0, ",": 0})])
        digits = np.abs(self._digits[fractions])
        zeros = digits % 10 == 0
        if len(whole) and (zeros.any() or whole.max() >= 100 or whole.min() > digits.max() / 100):
            return True  # whoever writes 950 without decimals does not write 1.250 with them
        if self._count(lambda shape: bool(shape.currency)):
            return True
        if notation.decimal == "," or notation.separator in (",", " "):
            return False
        return notation.european or bool(zeros.all())

    def _take_dates(self, order: str | None) -> None:
        dates, days = self._where(lambda shape: shape.kind is Kind.DATE), self._digits
        if (unsure := self._where(lambda shape: "mdy" in shape.parts)).any():
            readings = {
                each: np.where(unsure, in_order(days, each), days)
                for each in DATE_ORDERS
                if self._count(lambda s: each in s.parts) == unsure.sum()  # noqa: B023
            }
            # The orders that make the most real dates.
            faults = {
                each: np.isnan(count_time(read[dates], self._seconds[dates])[0]).sum()
                for each, read in readings.items()
            }
            best = [each for each in faults if faults[each] == min(faults.values())]
            self.date_orders = [order] if order in best else best
            days = readings[self.date_orders[0]]
        years = days // 1e4
        if (days % 1e4 == (years + 1) % 100 * 100)[dates].all() and np.ptp(years[dates]):
            self.values = np.where(dates, years, np.nan)  # seasons such as 2005-06 and 2006-07
            return
        seconds, after_noon = self._seconds, self._where(lambda shape: "pm" in shape.parts)
        if (clock := self._where(lambda shape: "half" in shape.parts)).any():
            seconds = np.where(clock, seconds % 43_200 + 43_200 * after_noon, seconds)
        self.values, self.is_time = np.full(len(days), np.nan), True
        self.values[dates], self.unit = count_time(days[dates], seconds[dates])


def read_cell(text: str, notation: Notation) -> Column:
    """One cell, such as a typed one, as a column."""
    return Column(Grid.of_rows([[text]]), 0, np.array([1], np.int32), notation)
