"""The arguments of a figure as plain numbers, or an error that says why not."""

import math
import reprlib
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from linreg.arrays import Array, as_examples, as_numbers, as_real, finite_floats
from linreg.checks import as_theta, checked_count
from linreg.controls import Point
from linreg.descent import Descent
from linreg.errors import LinregError
from linreg.i18n import tr
from linreg.quadratic import Quadratic

Function = Callable[[Array], ArrayLike]
Range = tuple[float, float]
# What a reader may give for an axis. None, for both ends or for one, leaves it to the figure.
Ends = Iterable[float | None] | None

MOST_REMEMBERED = 10_000  # examples


def refuse(name: str, value: object, needed: str) -> LinregError:
    """The error for an argument of the wrong kind."""
    message = tr(
        "{name} must be {needed}, but it is {value}.",
        name=name,
        needed=needed,
        value=reprlib.repr(value),
    )
    return LinregError(message)


def one_of(value: object, name: str, options: Iterable[str]) -> str:
    """One of the words that an argument may be."""
    if not (isinstance(value, str) and value in options):
        raise refuse(name, value, " / ".join(f'"{option}"' for option in options))
    return value


def one_number(value: object, name: str) -> float:
    """A finite float."""
    number = as_real(value.item() if isinstance(value, np.ndarray) and value.size == 1 else value)
    if number is None or not math.isfinite(number):
        raise refuse(name, value, tr("one finite number"))
    return float(number)


def ends(given: Ends, name: str, default: Range) -> Range:
    """The ends of an axis."""
    if given is None:
        return default
    both = list(given) if np.iterable(given) else []
    if len(both) != 2 or any(end is not None and as_real(end) is None for end in both):
        raise refuse(name, given, tr("two numbers (low, high)"))
    low, high = (usual if end is None else end for end, usual in zip(both, default, strict=True))
    return float(low), float(high)


def flat(values: ArrayLike, name: str) -> Array:
    """One number or a sequence of them, with shape (m,). They may be NaN or infinite."""
    numbers = as_numbers(values, name).astype(np.float64)
    if numbers.size != max(numbers.shape, default=1) and numbers.size:
        raise refuse(name, values, tr("a list of numbers"))
    return numbers.ravel()


def draggable(points: object, name: str) -> list[Point]:
    """One point from `controls.point`, or several."""
    listed = [points] if isinstance(points, Point) or not np.iterable(points) else list(points)
    if not all(isinstance(point, Point) for point in listed):
        raise refuse(name, points, tr("the result of controls.point"))
    return listed  # type: ignore[return-value]


def descent_of(run: object, name: str) -> Descent:
    """A finished descent."""
    if not isinstance(run, Descent):
        raise refuse(name, run, tr("the result of gradient_descent"))
    return run


def heights(function: Function, x: Array) -> Array:
    """The function at each x, and NaN where it has no value."""
    try:
        values = np.asarray(function(x.copy()))
    except (TypeError, ValueError):  # like math.sin, it may take only one number at a time
        values = np.empty(0)
    if values.shape != x.shape:
        values = np.array([_height(function, number) for number in x.tolist()])
    if values.dtype.kind not in "fiub" and None in map(as_real, values):
        raise no_heights()
    return values.astype(np.float64)


def _height(function: Callable[[Any], Any], x: float) -> float | None:
    try:
        value = np.asarray(function(x))
    except LinregError:
        raise
    except (ArithmeticError, ValueError):  # such as 1 / 0 or math.log(0)
        return math.nan
    except TypeError as error:
        raise no_heights() from error
    return as_real(value.item()) if value.size == 1 else None


def no_heights() -> LinregError:
    """The error for a function that cannot be drawn."""
    return LinregError(tr("The function must return one finite number for each that it gets."))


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


def bowl_of(x: Array, y: Array) -> Quadratic:
    """The bowl of these examples. Small data is remembered, since every frame asks again."""
    return Quadratic(x, y) if len(x) > MOST_REMEMBERED else _bowl(x.tobytes(), y.tobytes())


@lru_cache(maxsize=8)
def _bowl(x: bytes, y: bytes) -> Quadratic:
    return Quadratic(np.frombuffer(x), np.frombuffer(y))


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
