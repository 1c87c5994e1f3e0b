"""Rows that describe the examples and are none: totals, means, codes and weights."""

import re

import numpy as np

from linreg.arrays import Array
from linreg.tables.body import Body
from linreg.tables.cells import Kind, shape_of
from linreg.tables.column import Column, Mask
from linreg.tables.names import fold
from linreg.tables.totals import (
    EDGE,
    block_means,
    foot_summaries,
    group_total,
    peak_is_a_sum,
    run_total,
    subtotals,
)

_ENDS = 1000  # of a longer table, the middle is searched only if these rows at each end show cause
_OTHER_COLUMNS = 8
_OTHER_SCALE = 50  # times the range of all the rows below
_TOTAL = re.compile(
    r"(.* )?(sub ?-?)?totals?(,.*| for .*| of .*)?|totale|sum|summe|(ins)?gesamt"
    r"|(.*[合小総累都道府県市区町村国年月期女] ?)?計|総 ?[数額合]|全 ?[国体]"
)
_WHOLE = re.compile(r"all( japan| \w+s)?|overall|world")  # ordinary words outside the first column
# What the World Bank and the like list among their countries.
_COUNTRIES = re.compile(
    r"(?<!^south )\bafrica\b|(?<!of )\bamericas?\b|\b(asia|europe|european union|euro area|oceania"
    r"|world|income|countries|members|small states|dividend|situations|ida|ibrd)\b"
)
# A code before a label, and a footnote, a remark or a translation after it.
_TRIMMINGS = re.compile(r"^\d+[ _.]+(?=\D)|\b ?[(\[].*| \d\)$|(?<=[ぁ-鿿]) [a-z].*|\b[:* ]+$")
_MEAN = re.compile(
    r"(.* )?(mean|average|avg|median)|count|st\.? ?d(ev)?"
    r"|.*平 ?均[値点]?|中央値|標準偏差|分散|最[大小高低][値点]"
)
# These count only at the top or foot: elsewhere, SD is South Dakota.
_CODE = re.compile(
    r"(.* )?(codes?|weights?)( per .*)?|.*(コード|符号|連番|ウ[エェ]イト).*"
    r"|s\.?d|out of|(full|max\w*\.?) (marks?|points|score)|points possible"
    r"|配点|満点|id|year|年[度次]?"
)


def summary_rows(body: Body, chosen: list[Column], usable: Mask) -> Mask:
    """What is found does not depend on the rows left out, since a total still counts them."""
    everything = np.arange(len(body.rows))
    ends = everything
    if len(ends) > 2 * _ENDS:
        ends = np.append(everything[:_ENDS], everything[-_ENDS:])
    numbers = [column for column in chosen if not column.is_time]
    found = _search(body, numbers, usable, ends)
    values = [column.values for column in numbers]
    amounts = _amounts(values)
    if len(ends) < len(everything) and (found.any() or (amounts and peak_is_a_sum(amounts))):
        found = _search(body, numbers, usable, everything)
    found |= _set_apart(body)
    if amounts:
        found |= group_total(amounts)
    if len(values) > 1:
        first, last = usable.argmax(), len(usable) - usable[::-1].argmax()
        inner = [each[first:last] for each in values[-_OTHER_COLUMNS:]]
        found[first:last] |= foot_summaries(inner) | foot_summaries([v[::-1] for v in inner])[::-1]
        found[: _count_codes(body, numbers)] = True
    return found


def _set_apart(body: Body) -> Mask:
    """A few rows at either end, if the table's only blank row parts them from the rest."""
    found = np.zeros(len(body.rows), bool)
    gaps = np.flatnonzero(np.diff(body.rows) > 1)
    if len(gaps) == 1 and body.rows[gaps[0]] + 1 not in body.notes:
        few, many = sorted([found[: gaps[0] + 1], found[gaps[0] + 1 :]], key=len)
        few[:] = len(many) > 4 and len(few) <= min(EDGE, len(many) / 3)
    return found


def _amounts(columns: list[Array]) -> list[Array]:
    """The columns that have no negative values, with 0 for a missing one."""
    return [np.fmax(values, 0) for values in columns if np.fmin.reduce(values) >= 0]


def _search(body: Body, chosen: list[Column], usable: Mask, at: np.ndarray) -> Mask:
    rows, taken = body.rows[at], [column.index for column in chosen]
    others = [i for i in body.of_kind(Kind.NUMBER) if i not in taken][:_OTHER_COLUMNS]
    columns = [column.values[at] for column in chosen[-_OTHER_COLUMNS:]]
    besides = (body.column(i, rows).values for i in others)
    amounts = _amounts(columns + [v for v in besides if (np.diff(v[:EDGE]) != 1).any()])  # no index
    found = np.zeros(len(rows), bool)
    for _level in range(3 if amounts else 0):  # totals of subtotals of subtotals
        rest = [values[~found] for values in amounts]
        more = group_total(rest) | subtotals(rest)
        more = more if more.any() else run_total(rest)
        found[~found] = more
        if not more.any() or found.all():
            break
    if found[-3:].sum() == found.sum() == 1 and found.argmax() > len(found) / 2:
        found[found.argmax() :] = True  # what follows the only total describes the table too
    if len(columns) > 1:
        found |= block_means(columns) | block_means([values[::-1] for values in columns])[::-1]

    first = body.first_column
    for index in dict.fromkeys([first, *body.of_kind(Kind.WORD)[:4]]):
        if index not in taken:
            texts, which = body.grid.texts(index, rows)
            texts = [text if text.isdecimal() else _TRIMMINGS.sub("", fold(text)) for text in texts]
            labelled = _by_label(texts, which, body.kind(index), index == first, usable[at])
            if body.kind(index) is Kind.WORD and amounts and 3 <= len(texts) <= len(rows) / 2:
                group = group_total(amounts, which)
                labelled |= group & (2.5 * group.sum() < len(rows))
            found |= labelled
            # A label that mostly marks such rows always does.
            found |= (2 * np.bincount(which, found) > np.bincount(which))[which]
    tail = found[found.argmax() :]
    if len(tail) <= min(EDGE, len(found) - 3) and tail[:3].all():
        tail[:] = True  # a list of statistics goes on to the end, whatever the rest are called
    everywhere = np.zeros(len(body.rows), bool)
    everywhere[at] = found
    return everywhere


def _by_label(words: list[str], which: np.ndarray, kind: Kind, first: bool, usable: Mask) -> Mask:
    """The rows that one column's words, or its lack of them, set apart."""
    totals = np.array([bool(_TOTAL.fullmatch(w) or (first and _WHOLE.fullmatch(w))) for w in words])
    if "world" in words:
        groups = np.array([bool(_COUNTRIES.search(word)) for word in words])
        totals |= groups & (1 < groups.sum() < len(words) / 2)  # or they are the examples
    found: Mask = totals[which] if not totals[which][usable].all() else np.zeros(len(which), bool)
    counts, blank = np.bincount(which), np.array([not word for word in words])
    means = np.array([bool(_MEAN.fullmatch(word)) for word in words])
    # "Average" means something else among ratings, as a blank does among measurements.
    if (others := counts[~(means | blank | totals)]).max(initial=0) == 1 and len(others) > 5:
        found |= means[which]
    if not first:
        return found
    if kind is Kind.WORD:
        odd = means | [bool(_CODE.fullmatch(word)) for word in words]
        odd |= np.array([word in ("max", "min") for word in words]) & ({"max", "min"} <= {*words})
    else:
        odd = np.array([shape_of(word).kind is Kind.WORD for word in words])
    passed = (odd | blank)[which] | found | ~usable
    edges = np.logical_and.accumulate(passed) | np.logical_and.accumulate(passed[::-1])[::-1]
    names = counts[~(odd | blank)].max(initial=0) == 1
    if kind is Kind.NUMBER:
        numbers = sorted(int(word) for word in words if word.isdecimal())
        names &= len(numbers) > 2 and numbers[-1] - numbers[0] == len(numbers) - 1
    odd &= names or kind is not Kind.WORD
    odd |= blank & names & (counts <= EDGE // 2) & edges[blank[which]].all()
    at_edge = np.bincount(which, edges & usable) > 0
    found |= (odd & at_edge)[which] & (not passed.all())
    return found


def _count_codes(body: Body, chosen: list[Column]) -> int:
    """How many top rows have such as 0001, or are on quite another scale in every column."""
    heads = np.array([column.values[:_ENDS] for column in chosen])
    cells = [body.grid.cells(column.index, body.rows[: 3 * EDGE]) for column in chosen]
    padded = [[bool(re.fullmatch(r" *0\d+ *", cell)) for cell in column] for column in cells]
    for count in range(min(EDGE // 2, heads.shape[1] - 4), 0, -1):
        low, high = np.fmin.reduce(heads[:, count:], 1), np.fmax.reduce(heads[:, count:], 1)
        gaps = np.maximum(low - heads[:, count - 1], heads[:, count - 1] - high)
        if ((gaps / _OTHER_SCALE > high - low) & (high > low)).all():
            return count
        for column, zeros in zip(cells, padded, strict=True):
            counted = column[count].isdigit() and len(column[count]) == len(column[count - 1])
            if zeros[count - 1] and not any(zeros[count:]) and not counted:  # not 09, 10
                return count
    return 0
