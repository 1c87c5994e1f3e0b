"""Arithmetic that loses no digits to the size or the type of the numbers."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from linreg.arrays import WHOLE_LIMIT, Array, Numbers

# Keyed by NumPy's codes for float16, float32, float64, longdouble, and floats among Python objects.
_ROUNDING = {"e": 2.0**-11, "f": 2.0**-24, "d": 2.0**-53, "g": 2.0**-53, "O": 2.0**-53}


def near_one(values: Array) -> NDArray[np.intc]:
    """For each column, the power of two that brings its largest value just below 1."""
    exponents: NDArray[np.intc] = np.frexp(np.abs(values).max(axis=0))[1]
    return -exponents


def length(values: Array) -> Any:
    """The root of the sum of squares of each column, with no square to overflow."""
    return np.hypot.reduce(values, axis=0, initial=0.0)


def minus(values: Numbers, origin: Array | float) -> Array:
    """`values - origin` in floats, keeping the last digits of numbers such as nanosecond times."""
    difference = values.astype(np.float64, copy=False) - origin
    lost = lost_digits(values)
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


def rounding(values: Numbers) -> float:
    """How far a number of this type may be, as a fraction, from the one that was meant."""
    return _ROUNDING.get(values.dtype.char, 0.0)
