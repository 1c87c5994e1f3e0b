"""Rows whose numbers are the sum or the mean of other rows.

Any row may match by chance, so each match is weighed by how likely that is: about one step of the
column's last digit, out of all the values that the row could have had.
"""

import numpy as np
from numpy.typing import NDArray

from linreg.arrays import Array
from linreg.tables.column import Mask

EDGE = 8  # how many summary rows may stand together at the top or the foot
_UNLIKELY = 0.01
_SECOND_COLUMN = 0.1  # columns move together, so a second match counts for no more than this
_ROUNDING = 1e-3  # published tables round each row and their total separately


def step_of(values: Array) -> float:
    """The largest number that all these values are multiples of."""
    sizes = np.abs(np.nan_to_num(values[:: max(len(values) // 500, 1)]))
    largest = float(sizes.max(initial=0))
    for decimals in range(7 if largest < 1e15 else 0):
        scaled = sizes * 10.0**decimals
        if largest and np.abs(scaled - scaled.round()).max() < 1e-4 * min(scaled.max(), 1):
            return float(np.gcd.reduce(scaled.round().astype(np.int64))) / 10**decimals
    return 1e-9 * largest or 1.0


def _together(chances: list[Array]) -> Array:
    ordered = np.sort(chances, axis=0)
    return np.asarray(ordered[0] * np.maximum(ordered[1:], _SECOND_COLUMN).prod(axis=0))


def _chance(totals: Array, sums: Array, count: Array, step: float, spread: Array) -> Array:
    """Of totals that agree this well with sums of `count` values, or 1 where they do not agree."""
    miss = np.abs(totals - sums)
    # Small whole numbers are counts, which add up exactly.
    rounding = np.minimum(0.75 * step * np.sqrt(count + 1), 0.02 * totals)
    agree = miss <= np.maximum(rounding, _ROUNDING * totals * (spread == totals))
    return np.where(agree, (2 * miss + step) / np.maximum(spread, 2 * miss + step), 1)


def group_total(columns: list[Array], groups: NDArray[np.intp] | None = None) -> Mask:
    """The group of rows that adds up to as much as all the others. By default, each is a group."""
    found = np.zeros(len(columns[0]), bool)
    chances: dict[int, list[Array]] = {}
    for values in columns:
        sums = values if groups is None else np.bincount(groups, values)
        top = int(sums.argmax())
        total, rest, count = sums[top], sums.sum() - sums[top], np.count_nonzero(sums) - 1
        # In 1, 2, 4, 8, … the last is nearly the sum of the rest too.
        if abs(total - rest) < total / 10 and count > 1 + (groups is None):
            chance = _chance(total, rest, np.count_nonzero(values), step_of(values), total)
            if not (sums == total / 2).any() or total == rest:
                chances.setdefault(top, []).append(chance)
    for top in (top for top in chances if _together(chances[top]) < _UNLIKELY):
        found[top if groups is None else groups == top] = True
    return found


def subtotals(columns: list[Array]) -> Mask:
    """The rows that are the sum of the block of rows below them, or of that above them."""
    upwards = [values[::-1] for values in columns]
    return _leading_totals(columns) | _leading_totals(upwards)[::-1]


def _leading_totals(columns: list[Array]) -> Mask:
    size, steps = len(columns[0]), list(map(step_of, columns))
    running = [np.append(0, values.cumsum()) for values in columns]
    found, starts = np.zeros(size, bool), np.arange(size)
    for lead, lead_sums, lead_step in zip(columns, running, steps, strict=True):
        # Each row's block ends where the sum of this column comes nearest to the row's value.
        wanted = lead_sums[1:] + lead
        ends = np.minimum(lead_sums.searchsorted(wanted), size)
        ends -= (wanted - lead_sums[ends - 1] < lead_sums[ends] - wanted) & (ends > starts + 1)
        ends = np.maximum(lead_sums.searchsorted(lead_sums[ends], "right") - 1, starts + 1)
        filled = np.append(0, (lead > 0).cumsum())
        counts = filled[ends] - filled[starts + 1]
        near = np.abs(lead_sums[ends] - wanted) <= lead_step * (np.sqrt(counts) - 0.5)
        at = np.flatnonzero(near & (lead > 0))
        ends, counts, chances = ends[at], counts[at], []
        for values, sums, step in zip(columns, running, steps, strict=True):
            block = sums[ends] - sums[at + 1]
            # A block that may end anywhere has a new try with each row.
            spread = np.where((ends < size) & (values is lead), block / counts, values[at])
            chance = _chance(values[at], block, counts, step, spread)
            chances.append(np.where((counts == 1) | (values[at] == 2 * values[at + 1]), 1, chance))
        found[_chains(at, ends, _together(chances), lead, tries=len(columns))] = True
    return found


def _chains(
    starts: NDArray[np.intp], ends: NDArray[np.intp], chances: Array, lead: Array, tries: int
) -> list[int]:
    """The first rows of blocks that follow one another too neatly for chance."""
    size = len(lead)
    following = dict(zip(starts.tolist(), ends.tolist(), strict=True))
    chains: dict[int, tuple[float, int]] = {}
    found: set[int] = set()
    for (start, end), own in zip(reversed(following.items()), chances[::-1].tolist(), strict=True):
        rest, last = chains.get(end, (1.0, end))
        repeats = end < size and lead[end] == lead[start]  # as in 1, 2, 3, 1, 2, 3
        # A link that proves little counts against the chain, or a long one would prove anything.
        chance = rest if repeats else rest * 3 * own
        chains[start] = chance, last
        # Unless it covers the table, there were many places to find it in.
        covers = last == size and start < EDGE
        places = (1 + start) / 3 if covers else tries * (10 * size if start else 3)
        if chance * places < _UNLIKELY and last - start > 3 and (own < 1 or start == 0):
            while start in following and start not in found:
                found.add(start)
                start = following[start]
    return list(found)


def foot_summaries(columns: list[Array]) -> Mask:
    """The last rows, from where one has in every column the sum or the mean of all above."""
    size = len(columns[0])
    found = np.zeros(size, bool)
    first = max(size - EDGE, 3)
    if size <= first:
        return found
    cuts, rows = (first + each for each in np.triu_indices(size - first))
    chances = []
    for values in columns:
        top, foot = values[:first], values[first:]
        sums = (np.nansum(top) + np.append(0, np.nancumsum(foot)))[cuts - first]
        known = np.count_nonzero(top == top) + np.append(0, (foot == foot).cumsum())[cuts - first]
        some = top[:: max(first // 500, 1)]
        some = some[some == some]
        step, spread = step_of(some), 2.5 * some.std() if len(some) else 0
        own = np.array([step_of(np.array([step, value])) for value in values[rows]])
        own = np.where(own < step, 10 ** np.floor(np.log10(own) + 1e-9), step)
        mean = np.abs(values[rows] - sums / np.maximum(known, 1)) <= own * 0.51
        total = np.abs(values[rows] - sums) <= own * 0.51
        chance = own / np.maximum(np.where(total, np.maximum(np.abs(sums), spread), spread), own)
        chances.append(np.where(mean | total, chance, np.inf))
    places = (1 + rows - cuts) * (size - rows)
    likely = _together(chances) * places
    if likely.min() < _UNLIKELY:
        found[cuts[likely < _UNLIKELY].min() :] = True
    return found
