"""Rows whose numbers are the sum or the mean of other rows.

Any row may match by chance, so each match is weighed by how likely that is: about one step of the
column's last digit, out of all the values that the row could have had.
"""

from collections import Counter

import numpy as np
from numpy.typing import NDArray

from linreg.arrays import Array
from linreg.tables.column import Mask

EDGE = 8  # how many summary rows may stand together at the top or the foot
_FEW = 1000  # rows that are enough to judge by, and too many for a median to move their line
_UNLIKELY = 0.01
_SECOND_COLUMN = 0.1  # columns move together, so a second match counts for no more than this
_ROUNDING = 1e-3  # published tables round each row and their total separately


def step_of(values: Array) -> float:
    """The largest number that all these values are multiples of."""
    # Evenly spaced rows alone could all be round numbers.
    sizes = np.abs(np.nan_to_num(np.append(values[:500], values[500 :: len(values) // 500 + 1])))
    largest = float(sizes.max(initial=0))
    for decimals in range(7 if largest < 1e15 else 0):
        scaled = sizes * 10.0**decimals
        if largest and np.abs(scaled - scaled.round()).max() < 1e-4 * min(scaled.max(), 1):
            return float(np.gcd.reduce(scaled.round().astype(np.int64)) / 10**decimals)
    return 1e-9 * largest or 1.0


def _chance_of_a_tie(values: Array) -> float:
    """Of two rows. Thirds have many digits, yet are as few as whole numbers and match as easily."""
    counts = Counter(values[values > 0][:_FEW].tolist())
    return sum(n * (n - 1) for n in counts.values()) / max(counts.total(), 1) ** 2


def _together(chances: list[Array]) -> Array:
    ordered = np.sort(chances, axis=0)
    return np.asarray(ordered[0] * np.maximum(ordered[1:], _SECOND_COLUMN).prod(axis=0))


def _chance(
    totals: Array, sums: Array, count: Array | np.intp, step: float, spread: Array
) -> Array:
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
    tries = 1 if groups is None else 2 * len(columns)
    for values in columns:
        sums = values if groups is None else np.bincount(groups, values)
        top = int(sums.argmax())
        total, rest, count = sums[top], sums.sum() - sums[top], np.count_nonzero(sums) - 1
        # In 1, 2, 4, 8, … the last is nearly the sum of the rest too.
        if abs(total - rest) < total / 10 and count > 1 + (groups is None):
            chance = _chance(total, rest, np.count_nonzero(values), step_of(values), total)
            if not (sums == total / 2).any() or total == rest:
                chances.setdefault(top, []).append(chance)
    for top in (top for top in chances if _together(chances[top]) * tries < _UNLIKELY):
        found[top if groups is None else groups == top] = True
    return found


def run_total(columns: list[Array]) -> Mask:
    """A few rows at either end that add up to all the others, as regions do to their parts."""
    size = len(columns[0])
    running = [values.cumsum() for values in columns]
    for cut in {int(np.abs(2 * sums - sums[-1]).argmin()) + 1 for sums in running}:
        few = np.arange(size) < cut if 2 * cut < size else np.arange(size) >= cut
        if 2 <= few.sum() < size / 3:
            # The cut may fall anywhere, so the two sides are always within a row of each other.
            chances = [
                _chance(v[few].sum(), v[~few].sum(), np.intp(size), step_of(v), v[few].mean())
                for v in columns
            ]
            if sum(chance < 1 for chance in chances) > 1 and _together(chances) < _UNLIKELY / 10:
                return few
    return np.zeros(size, bool)


def subtotals(columns: list[Array]) -> Mask:
    """The rows that are the sum of the block of rows below them, or of that above them."""
    upwards = [values[::-1] for values in columns]
    return _leading_totals(columns) | _leading_totals(upwards)[::-1]


def peak_is_a_sum(columns: list[Array]) -> bool:
    """A quick sign of subtotals: the largest value is the sum of many rows next to it."""
    values = columns[-1]
    peak = int(values.argmax())
    for side in (values[:peak][::-1], values[peak + 1 :]):
        if len(side) > EDGE and side[:EDGE].sum() < values[peak]:
            count = int(side.cumsum().searchsorted(values[peak] * (1 - 1e-9))) + 1
            if np.isclose(side[:count].sum(), values[peak], rtol=1e-9, atol=0):
                return True
    return False


def _leading_totals(columns: list[Array]) -> Mask:
    size, steps = len(columns[0]), list(map(step_of, columns))
    running = [np.append(0, values.cumsum()) for values in columns]
    found, starts = np.zeros(size, bool), np.arange(size)
    floors = list(map(_chance_of_a_tie, columns))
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
        for values, sums, step, floor in zip(columns, running, steps, floors, strict=True):
            block = sums[ends] - sums[at + 1]
            # A block that may end anywhere has a new try with each row.
            spread = np.where((ends < size) & (values is lead), block / counts, values[at])
            chance = np.maximum(_chance(values[at], block, counts, step, spread), floor)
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
    unlikely = []
    ranks = size - np.sort(lead).searchsorted(lead)
    for (start, end), own in zip(reversed(following.items()), chances[::-1].tolist(), strict=True):
        rest, last = chains.get(end, (1.0, end))
        repeats = end < size and lead[end] == lead[start]  # as in 1, 2, 3, 1, 2, 3
        # A link that proves little counts against the chain, or a long one would prove anything.
        chance = rest if repeats else rest * 3 * own
        chains[start] = chance, last
        # Unless it covers the table or has its largest rows, there were many places to find it in.
        covers = last == size and start < EDGE
        rank = int(ranks[start]) if start else 1
        places = (1 + start) / 3 if covers else tries * min(10 * size, 3 * rank**3)
        if chance * places < _UNLIKELY and last - start > 3 and (own < 1 or start == 0):
            unlikely.append((chance, start))
    # A row inside a block may match by chance, and borrow the strength of the chain after it.
    found, covered = [], np.zeros(size, bool)
    for _, start in sorted(unlikely):
        while start in following and not covered[start]:
            found.append(start)
            covered[start : following[start]] = True
            start = following[start]
    return found


def block_means(columns: list[Array]) -> Mask:
    """The rows that are the mean of the block above them, if such blocks fill the table."""
    table, found = np.array(columns), np.zeros(len(columns[0]), bool)
    steps = np.array([[step_of(values)] for values in columns])
    start, chance = 0, 1.0
    while (block := table[:, start : start + _FEW]).shape[1] > 2:
        means = np.nancumsum(block, axis=1) / np.isfinite(block).cumsum(axis=1)
        matches = (np.abs(block[:, 2:] - means[:, 1:-1]) <= 0.51 * steps).all(axis=0)
        if not matches.any():
            return np.zeros_like(found)
        count = int(matches.argmax()) + 2
        spreads = np.fmax.reduce(block[:, :count], axis=1) - np.fmin.reduce(
            block[:, :count], axis=1
        )
        # Each row was a try, and a block that proves little counts against the rest.
        chance *= 20 * count * float(_together([*np.fmin(steps[:, 0] / spreads, 1)]))
        found[start + count], start = True, start + count + 1
    return found & (found.sum() > 1 and chance < _UNLIKELY)


def foot_summaries(columns: list[Array]) -> Mask:
    """The last rows, if they have in every column a statistic of all the rows above them."""
    size = len(columns[0])
    found = np.zeros(size, bool)
    first = max(size - EDGE, 3)
    if size <= first:
        return found
    chances = _together([_statistics(values[:first], values[first:]) for values in columns])
    for cut in range(size - first):
        tail = chances[:, cut, cut:]  # for each statistic and row
        best, rows = tail.min(axis=0), np.arange(1, size - first - cut + 1)
        # Sums, means and counts are the likeliest. Extremes alone prove nothing: tables get sorted.
        strong = tail[:2].min(axis=0) * rows * rows[::-1] < _UNLIKELY / 3
        strong |= len(best) == 1 and tail[2:-2].min() < _UNLIKELY / 2
        several = 1 < len(set(tail.argmin(axis=0).tolist())) == len(best)
        if strong.any() or (several and best.max() < 1 and best.prod() < _UNLIKELY / 10):
            # More than two rows that match nothing are the next block of examples.
            found[first + cut :] = np.logical_and.accumulate(best < 1) | ((best >= 1).sum() <= 2)
            break
    return found


def _statistics(top: Array, foot: Array) -> Array:
    """The chance of each match, or infinity, by statistic, end of the examples, and foot row.

    A sum and a mean count as one statistic, since a row may have one of each.
    """
    top = top[top == top]
    low, high = top.min(initial=np.inf), top.max(initial=-np.inf)
    if len(top) < 2 or np.fmax.reduce(np.abs([low, high, *foot])) > 1e100:
        return np.full((7, len(foot), len(foot)), np.inf)
    step, centre = step_of(top), top.mean()
    tie = ((top[:_FEW, None] == foot).sum(axis=0) - 1) / min(len(top), _FEW)  # as in a 0/1 column
    median = np.full((len(foot), 1), np.nan)
    for cut in range(len(foot) * (len(top) < _FEW)):
        above = np.sort(np.append(top, foot[:cut][foot[:cut] == foot[:cut]]))
        median[cut] = (above[len(above) // 2] + above[~(len(above) // 2)]) / 2
    top -= centre
    own = np.array([step_of(np.array([step, value])) for value in foot])
    own = np.where(own < step, 10 ** np.floor(np.log10(own) + 1e-9), step)

    def running(start: float, more: Array, how: np.ufunc = np.add) -> Array:
        return how.accumulate(np.append(start, more[:-1]))[:, None]

    count, gaps = running(len(top), 1.0 * (foot == foot)), np.nan_to_num(foot - centre)
    mean = centre + running(0, gaps) / count
    squares = running(np.einsum("i,i", top, top), gaps**2) - count * (mean - centre) ** 2
    deviations = np.sqrt(np.maximum(squares, 0) / count), np.sqrt(np.abs(squares) / (count - 1))
    spread = np.maximum(2.5 * deviations[0], own)

    def chance(statistic: Array, among: Array = spread) -> Array:
        return np.where(
            np.abs(foot - statistic) <= 0.51 * own, np.maximum(own / among, tie), np.inf
        )

    total = mean * count
    # A count among the values themselves shows nothing, as in 0, 1, 2, 3.
    lowest, highest = running(low, foot, np.fmin), running(high, foot, np.fmax)
    beyond = np.maximum(lowest - count, count - highest) - step
    return np.array(
        [
            np.minimum(chance(mean), chance(total, np.maximum(np.abs(total), spread))),
            chance(count, np.where(beyond > 0, spread + 10 * beyond, own)),
            np.minimum(*map(chance, deviations)),
            np.minimum(*(chance(each**2) for each in deviations)),
            chance(median, np.maximum(spread / 1.5, own)),  # values crowd round their median
            chance(highest),
            chance(lowest),
        ]
    )
