"""Arithmetic that loses no digits to the size or the type of the numbers."""

from typing import Any, Literal

import numpy as np

from linreg.arrays import WHOLE_LIMIT, Array, Numbers

EPSILON = 2.0**-52
# Between these sizes, no product of squares overflows or underflows.
TINY, HUGE = 1e-70, 1e70


def deviations(x: Numbers) -> Array:
    """x − x̄ for each column, with all its digits however far x is from 0."""
    centred = minus(x, np.asarray(x[len(x) // 2], np.float64))
    centred -= centred.mean(axis=0)
    return centred


def root_mean_square(values: Array) -> Any:
    """The root of the mean square of each column, even where the squares would overflow."""
    mean_square = np.einsum("i...,i...->...", values, values) / len(values)
    if np.all((mean_square > TINY**2) & (mean_square < HUGE**2)):
        return np.sqrt(mean_square)
    unit = power_of_two_near(values)
    return unit * np.sqrt(np.mean((values / unit) ** 2, axis=0))


def norm(values: Array, axis: int = 0) -> Any:
    """The length of each vector along the axis, with no square to overflow."""
    return np.hypot.reduce(values, axis=axis, initial=0.0)


def power_of_two_near(values: Array) -> Any:
    """For each column, a unit in which it is safe to square. Dividing by it rounds nothing."""
    return np.ldexp(0.5, np.frexp(np.abs(values).max(axis=0))[1])


def minus(values: Numbers, origin: Array | float, order: Literal["C", "K"] = "K") -> Array:
    """`values - origin` in floats, keeping the last digits of numbers such as nanosecond times."""
    lost = lost_digits(values)
    difference: Array = np.subtract(values, origin, dtype=np.float64, casting="unsafe", order=order)
    return difference if lost is None else difference + lost


def lost_digits(values: Numbers) -> Array | None:
    """What is lost when the values are rounded to float64, or None if nothing is."""
    code = values.dtype.char
    if code in "def":
        return None
    if code == "g":
        return np.asarray(values - values.astype(np.float64), dtype=np.float64)
    if code == "O":
        lost = [v - int(float(v)) if isinstance(v, int) else 0 for v in values.flat]
        return np.array(lost, dtype=np.float64).reshape(values.shape)
    if max(int(values.max(initial=0)), -int(values.min(initial=0))) <= WHOLE_LIMIT:
        return None
    last = values & 2047  # without its last 11 bits, a 64-bit number fits a float's 53
    return np.asarray((values - last).astype(np.float64) - values.astype(np.float64) + last)


def rounding(x: Numbers) -> Array | float:
    """How far each column's numbers may be, as a fraction, from the ones that were meant.

    The type does not tell: beside a column of integers, float32 numbers become float64.
    """
    if x.dtype.kind not in "fO":
        return 0.0
    if x.dtype.char in "ef":
        return float(np.finfo(x.dtype).eps) / 2
    sample = x[:: len(x) // 64 + 1]
    doubles: Array | float = EPSILON / 2
    if x.dtype.kind == "O":
        doubles *= np.array([any(isinstance(v, float) for v in column) for column in sample.T])
    singles = sample.astype(np.float32)
    same = singles == sample
    if not np.count_nonzero(same):
        return doubles
    # 3 and 2.5 fit a float32 too, but only a rounded number needs its very last bits.
    rounded = (singles.view(np.uint32) & 7 > 0) & ((singles % 1 != 0) | (abs(singles) > 2**24))
    return np.where(same.all(axis=0) & rounded.any(axis=0), 2.0**-24, doubles)
