"""Checks on arguments, kept here so that each formula reads as a formula. None changes a value."""

import math
import reprlib
import sys
from numbers import Integral
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from linreg.arrays import (
    Array,
    Names,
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

MAX_DEGREE = 100


def checked(theta: ArrayLike, x: ArrayLike, y: ArrayLike) -> tuple[Array, Array, Array]:
    """θ, x and y as floats, with shapes (n + 1,), (m, n) and (m,)."""
    x, y = as_examples(x, y)
    return as_theta(theta, x.shape[1] + 1), finite_floats(x, "x"), finite_floats(y, "y")


def checked_inputs(theta: ArrayLike, x: ArrayLike) -> tuple[Array, Array]:
    """θ and x as floats, x with shape (m, n), or (n,) for a single example."""
    theta = as_numbers(theta, "theta")
    x = as_rows(x, max(theta.size - 1, 1))
    return as_theta(theta, x.shape[-1] + 1), finite_floats(x, "x")


def checked_spread(x: ArrayLike) -> Numbers:
    """x, once every input is known to vary."""
    numbers = as_numbers(x, "x")
    columns, names = as_inputs(numbers), column_names(x)
    floats = finite_floats(columns, "x", names)
    if float(floats.max()) - float(floats.min()) == math.inf:
        raise out_of_range()
    constant = (columns == columns[0]).all(axis=0)
    if constant.any():
        raise LinregError(
            tr(
                "Every value of {name} is the same, so its standard deviation is 0 and it cannot "
                "be standardised. Give at least two different values.",
                name="x" if len(constant) == 1 else column_label(int(constant.argmax()), names),
            )
        )
    return numbers


def checked_targets(theta: ArrayLike, x: ArrayLike, y: ArrayLike) -> tuple[Array, Array, Array]:
    """As `checked`, once y is known to vary."""
    theta, x, y = checked(theta, x, y)
    if (y == y[0]).all():
        raise LinregError(
            tr(
                "Every value of y is the same, so there is no variation to explain and R² is "
                "undefined. Use the cost J to judge the line."
            )
        )
    return theta, x, y


def checked_one_input(x: ArrayLike) -> Array:
    """x as floats, with shape (m,)."""
    columns = as_inputs(x)
    if columns.shape[1] > 1:
        raise LinregError(
            tr(
                "x must be one input, with shape (m,), but its shape is {shape}. "
                "Give one column at a time.",
                shape=columns.shape,
            )
        )
    return finite_floats(columns, "x")[:, 0]


def refuse_missing(x: Numbers, y: Numbers, names: Names) -> None:
    """Raise if x or y holds a NaN or an infinity."""
    for array, name, labels in ((x, "x", names), (y, "y", None)):
        if array.dtype.kind in "fO":
            finite_floats(array, name, labels)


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


def checked_penalty(penalty: Any) -> float:
    """λ as a finite float of at least 0."""
    value = as_real(penalty)
    if value is not None and 0 <= value < math.inf:
        return float(value)
    raise LinregError(
        tr(
            "penalty must be a number of at least 0, but it is {value}.",
            value=reprlib.repr(penalty),
        )
    )


def checked_degree(degree: Any, x: Array) -> int:
    """A degree to which every x can be raised."""
    whole = checked_count(degree, "degree", 1)
    if whole > MAX_DEGREE:
        raise LinregError(
            tr("degree can be at most {most}, but it is {degree}.", most=MAX_DEGREE, degree=whole)
        )
    if whole * math.log2(max(x.max(), -x.min(), 1.0)) >= sys.float_info.max_exp:
        raise out_of_range()
    return whole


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
