"""Checks on arguments, kept here so that each formula reads as a formula."""

import math
import reprlib
from numbers import Integral
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from linreg.arrays import (
    Array,
    Numbers,
    as_examples,
    as_inputs,
    as_numbers,
    as_real,
    column_label,
    column_names,
    finite_floats,
)
from linreg.errors import LinregError
from linreg.i18n import tr
from linreg.precision import minus, near_one


def checked(theta: ArrayLike, x: ArrayLike, y: ArrayLike) -> tuple[Array, Array, Array]:
    """θ, x and y as floats, with shapes (n + 1,), (m, n) and (m,)."""
    x, y = as_examples(x, y)
    return as_theta(theta, x.shape[1] + 1), finite_floats(x, "x"), finite_floats(y, "y")


def checked_inputs(theta: ArrayLike, x: ArrayLike) -> tuple[Array, Array]:
    """θ and x as floats, x with shape (m, n), or (n,) for a single example."""
    theta = as_numbers(theta, "theta")
    x = as_rows(x, max(theta.size - 1, 1))
    return as_theta(theta, x.shape[-1] + 1), finite_floats(x, "x")


def checked_spread(x: ArrayLike) -> Array:
    """x moved and rescaled, which standardising undoes, so that squaring it is safe."""
    numbers = as_numbers(x, "x")
    columns = as_inputs(numbers)
    names = column_names(x)
    moved = minus(columns, finite_floats(columns, "x", names)[0])
    if not np.isfinite(moved).all():
        raise out_of_range()
    constant = (moved == moved[0]).all(axis=0)
    if constant.any():
        raise LinregError(
            tr(
                "Every value of {name} is the same, so its standard deviation is 0 and it cannot "
                "be standardised. Give at least two different values.",
                name="x" if len(constant) == 1 else column_label(int(constant.argmax()), names),
            )
        )
    return np.ldexp(moved, near_one(moved)).reshape(numbers.shape)


def checked_targets(theta: ArrayLike, x: ArrayLike, y: ArrayLike) -> tuple[Array, Array, Array]:
    """As `checked`, with y and θ0 moved and y and θ rescaled, none of which changes R²."""
    theta, x, y = checked(theta, x, y)
    if (y == y[0]).all():
        raise LinregError(
            tr(
                "Every value of y is the same, so there is no variation to explain and R² is "
                "undefined. Use the cost J to judge the line."
            )
        )
    theta, y = np.append(theta[0] - y[0], theta[1:]), y - y[0]
    power = near_one(y)
    return np.ldexp(theta, power), x, np.ldexp(y, power)


def as_rows(x: ArrayLike, inputs: int) -> Numbers:
    """x to predict for: shape (m, n), or (n,) for a single example."""
    array = as_numbers(x, "x")
    if array.ndim == 0 or (inputs > 1 and array.shape == (inputs,)):
        return array.reshape(-1)
    return array.reshape(0, inputs) if array.shape[:1] == (0,) else as_inputs(array)


def as_theta(theta: ArrayLike, size: int, name: str = "theta") -> Array:
    """θ as finite floats, with shape (size,)."""
    array = as_numbers(theta, name)
    if array.size != size or array.shape[1:] not in ((), (1,)):
        raise LinregError(
            tr(
                "For this x, {name} must have shape ({size},), but its shape is {shape}. "
                "Give one number for each parameter, and one column of x for each input.",
                name=name,
                size=size,
                shape=array.shape,
            )
        )
    floats = array.astype(np.float64, copy=False).reshape(-1)
    if not np.isfinite(floats).all():
        raise LinregError(
            tr(
                "{name} must hold finite numbers, but it is {value}. "
                "If it came from gradient descent, use a smaller learning rate.",
                name=name,
                value=floats,
            )
        )
    return floats


def checked_rate(learning_rate: Any) -> float:
    """α as a positive, finite float."""
    alpha = as_real(learning_rate)
    if alpha is not None and 0 < alpha < math.inf:
        return float(alpha)
    raise LinregError(
        tr(
            "learning_rate must be a number above 0, but it is {value}. "
            "Choose one between 0 and linreg.learning_rate_limit(x).",
            value=reprlib.repr(learning_rate),
        )
    )


def checked_count(value: Any, name: str, least: int) -> int:
    """A whole number, which may be written as a float such as 1e4."""
    whole = isinstance(value, Integral) or (isinstance(value, float) and value.is_integer())
    if whole and int(value) >= least:
        return int(value)
    raise LinregError(
        tr(
            "{name} must be a whole number of at least {least}, but it is {value}.",
            name=name,
            least=least,
            value=reprlib.repr(value),
        )
    )


def out_of_range() -> LinregError:
    """The error for an answer that no float can hold."""
    return LinregError(
        tr(
            "The answer is too large or too small for a floating-point number. "
            "Change the units of x or y to bring their values nearer to 1."
        )
    )
