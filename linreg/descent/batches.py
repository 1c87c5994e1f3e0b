"""For steps taken one at a time: which rows each looks at, and the gradient on those rows."""

import reprlib
from collections.abc import Callable, Iterator
from itertools import repeat
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from linreg.arrays import Array, as_numbers
from linreg.errors import LinregError
from linreg.i18n import tr

Rows = slice | NDArray[Any]
Gradient = Callable[[Array, Array, Array], ArrayLike | None]
BatchGradient = Callable[[Array, Rows], Array]


def batches(m: int, size: int, seed: int) -> Iterator[Rows]:
    """Batches of `size` rows without end, shuffled afresh whenever too few rows are left."""
    if size == m:
        yield from repeat(slice(None))
    generator = np.random.default_rng(seed)
    while True:
        # A short last batch would be steeper than the learning rate allows for.
        yield from generator.permutation(m)[: m - m % size].reshape(-1, size)


def batch_limit(x: Array, batch: int, limit: float, intercept: bool) -> float:
    """A learning rate below which batches are stable on average.

    A batch's curvature lies between that of the whole data and that of its steepest example.
    """
    m = len(x)
    if batch == m:
        return limit
    steepest = np.einsum("ij,ij->i", x, x).max() + intercept
    share = (m - batch) / (batch * (m - 1))
    return float(2 / (share * steepest + (1 - share) * 2 / np.float64(limit)))


def batch_gradient(x: Array, y: Array, intercept: bool) -> BatchGradient:
    """`linreg.gradient` on some rows, without its checks, and for lines with no θ0 too."""
    design = np.column_stack([np.ones(len(y)), x]) if intercept else x

    def on_rows(theta: Array, rows: Rows) -> Array:
        batch = design[rows]
        slope: Array = (batch.dot(theta) - y[rows]).dot(batch) / len(batch)
        return slope

    return on_rows


def readers_gradient(gradient: Gradient, x: Array, y: Array) -> BatchGradient:
    """The reader's function on some rows, with its answer checked."""
    if not callable(gradient):
        raise LinregError(
            tr(
                "gradient must be a function, but it is {value}. "
                "Pass the function's name, with no brackets after it.",
                value=reprlib.repr(gradient),
            )
        )

    def on_rows(theta: Array, rows: Rows) -> Array:
        if not np.isfinite(theta).all():  # the run has diverged, and is about to be cut short
            return theta
        # Copies, because the function may change what it is given.
        answer = gradient(theta, x[rows].copy(), y[rows].copy())
        slope = np.atleast_1d([] if answer is None else as_numbers(answer, "gradient(…)"))
        if slope.shape != theta.shape:
            raise LinregError(
                tr(
                    "The gradient function must return {size} number(s), one for each parameter, "
                    "but it returned {value}.",
                    size=len(theta),
                    value=reprlib.repr(answer),
                )
            )
        return slope.astype(np.float64, copy=False)

    return on_rows
