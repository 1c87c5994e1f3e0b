"""Gradients that read the examples at every step: on minibatches, and the reader's own."""

import reprlib
from collections.abc import Callable, Iterator
from itertools import repeat
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from linreg.arrays import Array, Numbers, as_numbers
from linreg.errors import LinregError
from linreg.i18n import tr
from linreg.model import gradient

Gradient = Callable[[Array, Array, Array], ArrayLike | None]
CheckedGradient = Callable[[Array, Array, Array], Array]


def on_batches(
    own: CheckedGradient | None, x: Numbers, y: Numbers, intercept: bool, size: int, seed: int
) -> Callable[[Array], Array]:
    """A function of θ alone, which gives `own` (or `gradient`) the next batch at each call."""
    function = own or (gradient if intercept else _through_origin)
    batches = _batches(len(y), size, seed)

    def on_next_batch(theta: Array) -> Array:
        if not np.isfinite(theta).all():  # the run has diverged, and is about to be cut short
            return theta
        rows = next(batches)
        # Copies, because the reader's function may change what it is given.
        return function(theta.copy(), x[rows].astype(np.float64), y[rows].astype(np.float64))

    return on_next_batch


def _through_origin(slopes: Array, x: Array, y: Array) -> Array:
    return gradient(np.append(0.0, slopes), x, y)[1:]


def _batches(m: int, size: int, seed: int) -> Iterator[slice | NDArray[Any]]:
    """Batches of `size` rows without end, shuffled afresh whenever too few rows are left."""
    if size == m:
        yield from repeat(slice(None))
    generator = np.random.default_rng(seed)
    while True:
        # A short last batch would be steeper than the learning rate allows for.
        yield from generator.permutation(m)[: m - m % size].reshape(-1, size)


def batch_limit(x: Numbers, batch: int, limit: float, intercept: bool) -> float:
    """A learning rate below which batches are stable on average.

    A batch's curvature lies between that of the whole data and that of its steepest example.
    """
    m = len(x)
    if batch == m:
        return limit
    rows = x.astype(np.float64, copy=False)
    steepest = np.einsum("ij,ij->i", rows, rows).max() + intercept
    share = (m - batch) / (batch * (m - 1))
    return float(2 / (share * steepest + (1 - share) * 2 / np.float64(limit)))


def checked_gradient(own: Gradient, flat: bool) -> CheckedGradient:
    """The reader's function with its answer checked. If `flat`, it gets x with shape (m,)."""
    if not callable(own):
        raise LinregError(
            tr(
                "gradient must be a function, but it is {value}. "
                "Pass the function's name, with no brackets after it.",
                value=reprlib.repr(own),
            )
        )

    def checked(theta: Array, x: Array, y: Array) -> Array:
        answer = own(theta, x[:, 0] if flat else x, y)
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

    return checked
