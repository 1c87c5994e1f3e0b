"""Arithmetic that loses no digits to the size or the type of the numbers."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from linreg.arrays import WHOLE_LIMIT, Array, Numbers


def near_one(values: Array) -> NDArray[np.intc]:
    """For each column, the power of two that brings its largest value just below 1."""
    exponents: NDArray[np.intc] = np.frexp(np.abs(values).max(axis=0))[1]
    return -exponents


def length(values: Array) -> Any:
    """The root of the sum of squares of each column, with no square to overflow."""
    return np.hypot.reduce(values, axis=0, initial=0.0)


def minus(values: Numbers, origin: Array | float, out: Array | None = None) -> Array:
    """`values - origin` in floats, keeping the last digits of numbers such as nanosecond times."""
    difference: Array = np.subtract(values.astype(np.float64, copy=False), origin, out)
    if values.dtype.char != "d":
        difference += lost_digits(values)
    return difference


def lost_digits(values: Numbers) -> Array | float:
    """What is lost when the values are rounded to float64."""
    if values.dtype.kind == "O":
        lost = [v - int(float(v)) if isinstance(v, int) else 0 for v in values.flat]
        return np.array(lost, dtype=np.float64).reshape(values.shape)
    if values.dtype.kind == "f":
        if values.itemsize <= 8:
            return 0.0
        return np.asarray(values - values.astype(np.float64), dtype=np.float64)
    if max(int(values.max(initial=0)), -int(values.min(initial=0))) <= WHOLE_LIMIT:
        return 0.0
    last = values & 2047  # without its last 11 bits, a 64-bit number fits a float's 53
    return np.asarray((values - last).astype(np.float64) - values.astype(np.float64) + last)


def rounding(values: Numbers) -> float:
    """How far a number of this type may be, as a fraction, from the one that was meant."""
    if values.dtype.kind != "f":
        return 0.0
    return {2: 2.0**-11, 4: 2.0**-24}.get(values.itemsize, 2.0**-53)
