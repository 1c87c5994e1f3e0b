"""Taking the steps. A walk goes on from a point, and returns up to `count` further points."""

import math
from collections.abc import Callable, Iterator

import numpy as np

from linreg.arrays import Array
from linreg.checks import out_of_range
from linreg.descent.batches import BatchGradient, Rows
from linreg.descent.terrain import Terrain

Walk = Callable[[Array, int], Array]

FIRST_STRETCH, LONGEST_STRETCH = 16, 16_384  # steps taken between looks at how the run is going
SETTLED = 1e-11  # this near to the best θ, every digit that NumPy prints is right
BLOWN_UP = 1e6  # a run ends once its errors have grown this many times over


def by_doubling(terrain: Terrain, alpha: float) -> Walk:
    """The textbook's steps, many at a time and without the data.

    On a quadratic, each step is the one before times a fixed matrix. So the next k moves are the
    first k times that matrix's k-th power, and 1,024 steps take ten multiplications.
    """
    root = terrain.root

    def walk(start: Array, count: int) -> Array:
        moves = np.zeros((count, len(start)))  # from the start
        moves[0] = -terrain.gaps(start) @ (alpha * root)
        # The power is I − shrink. Keeping the I out of it keeps the digits of a tiny α.
        shrink = (alpha * root.T) @ root
        done = 1
        while done < count and moves[0].any():
            first = moves[: min(done, count - done)]
            moves[done : 2 * done] = moves[done - 1] + (first - first @ shrink)
            shrink = 2 * shrink - shrink @ shrink
            done *= 2
        points = start + moves
        # A point far smaller than the start has lost digits, so the next stretch begins there.
        shrunk = np.abs(points).max(axis=1) < 1e-3 * np.abs(start).max()
        return points[: shrunk.argmax() + 1] if shrunk.any() else points

    return walk


def one_by_one(
    terrain: Terrain, alpha: float, gradient: BatchGradient, batches: Iterator[Rows]
) -> Walk:
    """The plain loop, for minibatches and for the reader's own gradient."""

    def walk(point: Array, count: int) -> Array:
        points = np.empty((count, len(point)))
        for index in range(count):
            points[index] = point = point - alpha * gradient(terrain.zero + point, next(batches))
        return points

    return walk


def follow(
    walk: Walk, terrain: Terrain, start: Array, most: int, until_settled: bool
) -> tuple[Array, bool]:
    """The points of a run, and whether it blew up."""
    bowl = terrain.bowl
    ceiling = BLOWN_UP * math.hypot(*terrain.gaps(start), *bowl.target, bowl.misfit)
    if not np.isfinite(terrain.gaps(start)).all():
        raise out_of_range()
    stretches = [start[None]]
    taken, count = 0, FIRST_STRETCH
    while taken < most:
        if until_settled and bowl.distance(terrain.thetas(stretches[-1][-1:]))[0] <= SETTLED:
            break
        # Each stretch sets out from a fresh gradient, so rounding errors die away.
        points = walk(stretches[-1][-1], min(count, most - taken))
        taken, count = taken + len(points), min(4 * len(points), LONGEST_STRETCH)
        within = np.abs(terrain.gaps(points)) <= ceiling
        if not within.all():
            last = int(within.all(axis=1).argmin())
            # The step that broke the ceiling is worth seeing, if J there is a number.
            showable = bool(np.isfinite(bowl.height(terrain.gaps(points[last]))))
            return np.concatenate([*stretches, points[: last + showable]]), True
        if until_settled:
            settled = bowl.distance(terrain.thetas(points)) <= SETTLED
            if settled.any():
                points = points[: settled.argmax() + 1]
        stretches.append(points)
    return np.concatenate(stretches), False
