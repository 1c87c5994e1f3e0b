"""The arguments of a figure as plain numbers, or an error that says why not."""

from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from linreg.arrays import Array, as_examples, as_numbers, finite_floats
from linreg.bowl import Bowl
from linreg.checks import as_theta, checked_count
from linreg.errors import LinregError
from linreg.i18n import tr

MOST_REMEMBERED = 10_000  # examples


def one_input(x: ArrayLike, y: ArrayLike) -> tuple[Array, Array]:
    """x and y as floats, each of shape (m,)."""
    inputs, targets = as_examples(x, y)
    if inputs.shape[1] != 1:
        message = tr(
            "This figure has room for one input, but x has {n}. "
            "Choose one column, or use plot.residuals.",
            n=inputs.shape[1],
        )
        raise LinregError(message)
    return finite_floats(inputs[:, 0], "x"), finite_floats(targets, "y")


def bowl_of(x: Array, y: Array) -> Bowl:
    """The bowl of these examples. Small data is remembered, since every frame asks again."""
    return Bowl(x, y) if len(x) > MOST_REMEMBERED else _bowl(x.tobytes(), y.tobytes())


@lru_cache(maxsize=8)
def _bowl(x: bytes, y: bytes) -> Bowl:
    return Bowl(np.frombuffer(x), np.frombuffer(y))


def two_numbers(theta: ArrayLike) -> tuple[float, float]:
    """θ₀ and θ₁."""
    theta0, theta1 = as_theta(theta, 2).tolist()
    return theta0, theta1


def path_of(path: ArrayLike) -> Array:
    """A path as floats, with one row [θ₀, θ₁] for each step."""
    rows = finite_floats(as_numbers(path, "path"), "path")
    if rows.shape[1:] != (2,) or not len(rows):
        message = tr(
            "A path needs a row [θ₀, θ₁] for each step, but its shape is {shape}.", shape=rows.shape
        )
        raise LinregError(message)
    return rows


def reached(at: int | None, count: int) -> int:
    """The step to show, of `count` positions. A run that ended early stays at its last."""
    return count - 1 if at is None else min(checked_count(at, "at", 0), count - 1)
