"""The questions about the chosen columns, in the order in which they are asked."""

import math
import re

import numpy as np

from linreg.arrays import Array
from linreg.errors import LinregError
from linreg.i18n import tr
from linreg.tables.body import Body
from linreg.tables.cells import Kind
from linreg.tables.column import Column, Mask, Notation, read_cell
from linreg.tables.dates import DATE_ORDERS
from linreg.tables.question import Choice, Question, keep, leave_out
from linreg.tables.summaries import summary_rows
from linreg.tables.wording import excerpt, listing

# Such as 99.9 or 888, the ends of whole-number types, and what stands for infinity.
_CODE = re.compile(
    r"99|9\.9|0\.99+|99+[78]|(\d)\.?\1\.?\1(\.?\1)*|3276[78]|65535|214748364[78]|.*e\+[2-9]\d+"
)


@np.errstate(all="ignore")
def ask_about_cells(body: Body, columns: list[Column], used: Mask) -> None:
    """Raise a question if one of the rows in use has cells out of place, or one is no number."""
    if (shifted := _shifted(body, columns) & used & ~body.kept).any():
        text = tr(
            "Row {rows}: the cells do not line up with the columns, as in {cells}. Correct the "
            'file if a cell is lost, or if one such as "1,228" needs quotation marks.',
            rows=listing(body.rows[shifted]),
            cells=_quote(body, shifted),
        )
        raise _about_rows(body, text, shifted, used)
    faults = [np.isnan(column.values) & used for column in columns]
    if found := [(rows.argmax(), n) for n, rows in enumerate(faults) if rows.any()]:
        at, n = min(found)
        column, rows = columns[n], body.rows[faults[n]]
        place = _place(body, column, faults[n])
        text = tr('Row {row}, column {column}: "{text}" is not a number.', **place)
        if column.is_time:
            text = tr(
                'Row {row}, column {column}: "{text}" is not a date like the others.', **place
            )
        if len(rows) == used.sum():
            raise LinregError(text)
        texts = body.grid.texts(column.index, rows[:1000])[0]
        same = len(rows) > 1 and len(texts) == 1
        choices = [_missing(body, texts[0]) if same else leave_out(rows, body.options)]
        if at and body.rows[at] - body.rows[at - 1] > 1:  # after a gap, it may head another table
            label = tr("Leave out all from row {row} on", row=rows[0])
            choices.insert(0, Choice(label, leave_out(body.rows[at:], body.options).options))
        if len(rows) > 1:
            text += " " + tr("Such cells are in row {rows}.", rows=listing(rows))
        raise Question(
            text + " " + tr("Correct the file, or do without those rows."), choices, rows
        )


@np.errstate(all="ignore")
def ask_about_rows(body: Body, columns: list[Column], complete: Mask, used: Mask) -> None:
    """Raise a question if a number in use may be no example."""
    unsettled = used & ~body.kept
    if unsettled.any() and (rows := summary_rows(body, columns, complete) & unsettled).any():
        text = tr(
            "Row {rows}: {cells} looks like a total, a mean or a code rather than an example, "
            "and would pull the line.",
            rows=listing(body.rows[rows]),
            cells=_quote(body, rows),
        )
        raise _about_rows(body, text, rows, used)
    for column in columns:
        ask_about_notation(body, column, used)
        for value in [] if column.is_time else _stand_ins(column.values):
            if (rows := (column.values == value) & unsettled).any():
                place = _place(body, column, rows)
                text = tr(
                    'Row {rows}, column {column}: "{text}" is far from the other values, and may '
                    "stand for a missing one.",
                    rows=listing(body.rows[rows]),
                    column=place["column"],
                    text=place["text"],
                )
                choices = [
                    _missing(
                        body, int(value) if value.is_integer() and abs(value) < 1e15 else value
                    ),
                    keep(body.rows[rows], body.options),
                ]
                raise Question(text, choices, body.rows[rows])


def ask_about_notation(body: Body, column: Column, used: Mask) -> None:
    """Raise a question if a cell in use may be another number."""
    if (rows := column.two_numbers & used).any():
        raise _about_decimals(body, column, rows)
    if len(column.date_orders) > 1:
        rows = used & ~np.isnan(column.values)
        text = tr(
            'Row {row}, column {column}: "{text}" does not show which number is the day.',
            **_place(body, column, rows),
        )
        choices = (
            Choice(tr(DATE_ORDERS[order]), body.options | {"dates": order})
            for order in column.date_orders
        )
        raise Question(text, choices, body.rows[rows][:1])
    if (rows := column.other_unit & used & ~body.kept).any():
        text = tr(
            'Row {row}, column {column}: "{text}" has another unit, currency or mark than '
            "most of the column. If it is kept, only its number counts.",
            **_place(body, column, rows),
        )
        if rows.sum() > 1:
            text += " " + tr("Such cells are in row {rows}.", rows=listing(body.rows[rows]))
        raise _about_rows(body, text, rows, used)


def _about_rows(body: Body, text: str, which: Mask, used: Mask) -> Question:
    rows = body.rows[which]
    choices = [leave_out(rows, body.options), keep(rows, body.options)]
    return Question(text, choices if (used & ~which).any() else choices[1:], rows)


def _about_decimals(body: Body, column: Column, rows: Mask) -> Question:
    place, cell = _place(body, column, rows), body.grid.cell(body.rows[rows][0], column.index)
    point, comma = (f"{read_cell(cell, Notation(mark, True)).values[0]:g}" for mark in ".,")
    text = tr(
        'Row {row}, column {column}: "{text}" can be read two ways: {point} if the decimal mark '
        "is a point, and {comma} if it is a comma.",
        point=point,
        comma=comma,
        **place,
    )
    choices = (
        Choice(tr("It is {number}", number=number), body.options | {"decimal": mark})
        for number, mark in ((point, "."), (comma, ","))
    )
    return Question(text, choices, body.rows[rows][:1])


def _missing(body: Body, mark: str | float) -> Choice:
    label = tr('Take "{text}" as missing', text=excerpt(str(mark)))
    return Choice(label, body.options | {"missing": [*body.options.get("missing", ()), mark]})


def _place(body: Body, column: Column, rows: Mask) -> dict[str, object]:
    row, name = body.rows[rows.argmax()], body.names.key(column.index)
    return {
        "row": row,
        "column": name if isinstance(name, int) else f'"{excerpt(name)}"',
        "text": excerpt(body.grid.cell(row, column.index)),
    }


def _quote(body: Body, rows: Mask) -> str:
    cells = (cell.strip() for cell in body.grid.row(body.rows[rows.argmax()], 20))
    return f"[{excerpt(' | '.join(filter(None, cells)))}]"


def _shifted(body: Body, columns: list[Column]) -> Mask:
    """The rows where a separator inside a cell, or a blank between spaces, may have moved cells."""
    grid, rows, width = body.grid, body.rows, body.layout.width
    lengths = grid.lengths.take(rows)
    found = (lengths < width) & (body.separator == " ")
    if (long := lengths > width).any():
        found[long] = spills = grid.has_text(width, rows[long])
        if body.kind(width - 1) is Kind.NUMBER:  # then words after it are only a remark
            extra = body.column(width, rows[long][spills])
            found[np.flatnonzero(long)[spills]] = extra.missing | (extra.values == extra.values)
    if body.separator != "," or width - 1 in [column.index for column in columns]:
        return found
    # A last column that is often blank has room for a cell that was pushed along.
    filled = grid.spans(width - 1, rows)[1] > 0
    if filled.any() and not filled.all():
        found |= filled & (lengths > max(width, lengths[~filled].max()))
        for column in columns:
            sizes = np.abs(column.values)
            if 10 * sizes[filled].max() < np.fmin.reduce(sizes[~filled]):
                found |= filled & (grid.spans(column.index + 1, rows[filled])[1] == 3).all()
    return found


def _stand_ins(values: Array) -> list[float]:
    """The lowest and the highest value, if they look like codes for a missing one."""
    ends = float(np.fmin.reduce(values)), float(np.fmax.reduce(values))
    plain = values
    for _ in range(3):  # one code would hide another
        outer = np.fmin.reduce(plain, initial=np.inf), np.fmax.reduce(plain, initial=-np.inf)
        for end in filter(_is_code, outer):
            plain = plain[plain != end]
    found = []
    for value in ends:
        count, code = np.count_nonzero(values == value), _is_code(value)
        if count < 2 and not code:
            continue
        rest = plain[abs(plain - value) > 0]
        if len(rest) < 2 or (low := rest.min()) == (high := rest.max()):
            continue
        gap = max(low - value, value - high) / (high - low)
        # A planned experiment repeats all its values alike.
        lows = np.count_nonzero(rest == low)
        planned = count <= min(lows, np.count_nonzero(rest == high)) > 1
        if value <= -9:
            only_negative = low >= 0 and (code or value % 100 == 0 or gap > 0.5)
        else:  # −1 is an ordinary number, unless it is heaped up or stands well below 0
            heaped = low > 9 or (high > 9 and count > 4 * max(lows, len(rest) / high, 1))
            only_negative = value < 0 <= low and count > 1 and (code or (value == -1 and heaped))
        far: float
        if code:
            far = 1 if count > 1 else 3 if value < 0 else 10
        else:
            far = math.inf if planned or len(rest) < 4 else 3
        if only_negative or gap > far:
            found.append(value)
    return found


def _is_code(value: float) -> bool:
    return bool(_CODE.fullmatch(f"{abs(value):.12g}"))
