"""Two ways to take steps. Each takes a point and a count, and returns the points that follow."""

import reprlib
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from linreg.arrays import Array, as_numbers
from linreg.descent.terrain import Terrain
from linreg.errors import LinregError
from linreg.i18n import tr

Walk = Callable[[Array, int], Array]
Gradient = Callable[[Array, Array, Array], ArrayLike]
Rows = slice | NDArray[Any]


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
        return start + moves

    return walk


def one_by_one(
    terrain: Terrain, alpha: float, gradient: Gradient, x: Array, y: Array, batches: Iterator[Rows]
) -> Walk:
    """The plain loop, for minibatches and for the reader's own gradient."""

    def walk(point: Array, count: int) -> Array:
        points = np.full((count, len(point)), np.nan)
        for index, rows in zip(range(count), batches, strict=False):
            # Copies, because the reader's function may change what it is given.
            slope = gradient(terrain.parameters(point).copy(), x[rows].copy(), y[rows].copy())
            points[index] = point = point - alpha * _as_gradient(slope, len(point))
            if not np.isfinite(point).all():
                break
        return points

    return walk


def shuffled_batches(m: int, size: int, seed: int) -> Iterator[Rows]:
    """Batches of `size` rows without end, shuffled afresh whenever too few rows are left."""
    generator = np.random.default_rng(seed)
    while True:
        # A short last batch would be steeper than the learning rate allows for.
        yield from generator.permutation(m)[: m - m % size].reshape(-1, size)


def batch_gradient(intercept: bool) -> Gradient:
    """`linreg.gradient` without its checks, and for lines with no θ0 too."""

    def gradient(theta: Array, x: Array, y: Array) -> Array:
        x = x.reshape(len(y), -1)
        design = np.column_stack([np.ones(len(y)), x]) if intercept else x
        slope: Array = (design @ theta - y) @ design / len(y)
        return slope

    return gradient


def _as_gradient(value: Any, size: int) -> Array:
    array = None if value is None else np.atleast_1d(as_numbers(value, "gradient(theta, x, y)"))
    if array is None or array.shape != (size,):
        raise LinregError(
            tr(
                "The gradient function must return {size} number(s), one for each parameter, "
                "but it returned {value}.",
                size=size,
                value=reprlib.repr(value),
            )
        )
    return array.astype(np.float64, copy=False)
