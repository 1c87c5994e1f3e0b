"""From whatever the reader passes to arrays of real numbers, or to an error that says why not."""

import math
import reprlib
from numbers import Integral, Number
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from linreg.errors import LinregError
from linreg.i18n import tr

Array = NDArray[np.float64]
# Real numbers in the type they came in: converting a large table would double its memory, and
# would round whole numbers beyond WHOLE_LIMIT.
Numbers = NDArray[Any]
Names = tuple[str, ...] | None

WHOLE_LIMIT = 2.0**53


def as_numbers(values: ArrayLike, name: str) -> Numbers:
    """The values as an array of real numbers, which may still hold NaN or infinity."""
    if type(values) is np.ndarray and values.dtype.kind in "fiub":
        return values
    try:
        array = _as_array(values)
    except ValueError:
        raise LinregError(
            tr(
                "The rows of {name} differ in length. Give every row the same number of values.",
                name=name,
            )
        ) from None
    _refuse_masked(values, array, name)
    if array.dtype.kind in "mM":
        raise LinregError(
            tr(
                "{name} must hold numbers, but it holds dates or times. "
                "Turn them into numbers first, such as days since the first date.",
                name=name,
            )
        )
    if array.dtype.kind in "fiub" and not _may_be_rounded(values, array):
        return array
    return _one_by_one(values, name)


def finite_floats(array: Numbers, name: str, names: Names = None) -> Array:
    """The numbers as floats, once none is NaN or infinite."""
    floats = array.astype(np.float64, copy=False)
    finite = np.isfinite(floats)
    if finite.all():
        return floats
    position = int(finite.argmin())
    raise LinregError(
        tr(
            "{place} must be a finite number, but it is {value}. "
            "Fill it in, or leave that row out of both x and y.",
            place=_place(name, floats.shape, position, names),
            value=floats.flat[position],
        )
    )


def as_inputs(x: ArrayLike) -> Numbers:
    """x with shape (m, n)."""
    array = as_numbers(x, "x")
    if array.ndim > 2:
        raise LinregError(
            tr(
                "x must have shape (m,) or (m, n), but its shape is {shape}. "
                "Give one row for each example.",
                shape=array.shape,
            )
        )
    if array.size == 0:
        raise LinregError(tr("x is empty. Give at least one example with at least one input."))
    return array if array.ndim == 2 else array.reshape(-1, 1)


def as_examples(x: ArrayLike, y: ArrayLike) -> tuple[Numbers, Numbers]:
    """x with shape (m, n) and y with shape (m,)."""
    inputs, targets = as_inputs(x), as_numbers(y, "y")
    if targets.ndim != 1:
        if targets.shape[1:] not in ((), (1,)):
            raise LinregError(
                tr(
                    "y must have shape (m,), but its shape is {shape}. "
                    "Give one number for each example.",
                    shape=targets.shape,
                )
            )
        targets = targets.reshape(-1)
    if len(inputs) != len(targets):
        raise LinregError(
            tr(
                "x and y must have the same number of rows, but x has {rows} and y has {targets}. "
                "Give one row of x and one y for each example.",
                rows=len(inputs),
                targets=len(targets),
            )
        )
    if hasattr(x, "iloc") and hasattr(y, "iloc"):
        _refuse_misaligned(x, y)
    return inputs, targets


def column_names(x: object) -> Names:
    """The names that a DataFrame or a named Series gives its columns."""
    if hasattr(x, "columns"):
        return tuple(map(str, x.columns))
    name = getattr(x, "name", None)
    return None if name is None else (str(name),)


def column_label(index: int, names: Names) -> str:
    """How a message refers to one column of x."""
    if names:
        return tr('column "{name}"', name=names[index])
    return tr("column {number} (index {index})", number=index + 1, index=index)


def _place(name: str, shape: tuple[int, ...], position: int, names: Names = None) -> str:
    if not shape:
        return name
    columns = math.prod(shape[1:])
    row, column = divmod(position, columns)
    place = tr("Row {number} (index {index}) of {name}", number=row + 1, index=row, name=name)
    if columns > 1 or names:
        return tr("{row}, {column}", row=place, column=column_label(column, names))
    return place


def _as_array(values: Any) -> Numbers:
    types = set(values.dtypes) if hasattr(values, "iloc") and values.ndim == 2 else set()
    if len(types) > 1 and all(dtype.kind in "fiub" for dtype in types):
        # Left to NumPy, a DataFrame of floats and bools would become slow Python objects.
        return np.asarray(values.to_numpy(np.float64, na_value=np.nan))
    return np.asarray(values)


def _may_be_rounded(values: object, array: Numbers) -> bool:
    """Whether NumPy may have rounded large whole numbers to put them beside floats."""
    mixed = array.dtype.kind == "f" and not hasattr(values, "dtype")
    return mixed and array.size > 0 and max(array.max(), -array.min()) >= np.float64(WHOLE_LIMIT)


def _one_by_one(values: Any, name: str) -> Numbers:
    objects = values.to_numpy(object) if hasattr(values, "iloc") else np.asarray(values, object)
    numbers = [as_real(value) for value in objects.flat]
    if None in numbers:
        position = numbers.index(None)
        raise LinregError(
            tr(
                "{place} must be a real number, but it is {value}. "
                "Give numbers in a list or an array, with no text or missing values.",
                place=_place(name, objects.shape, position, column_names(values)),
                value=reprlib.repr(objects.flat[position]),
            )
        )
    too_long = any(isinstance(number, int) and float(number) != number for number in numbers)
    return np.array(numbers, dtype=object if too_long else np.float64).reshape(objects.shape)


def as_real(value: Any) -> float | None:
    """One value as a float or a 64-bit whole number, or None if it is not a real number."""
    if not isinstance(value, Number | np.bool_) or isinstance(value, np.timedelta64):
        return None
    if isinstance(value, complex | np.complexfloating):
        return None
    try:
        rounded = float(value)  # type: ignore[arg-type]
    except OverflowError:
        return math.inf
    return int(value) if isinstance(value, Integral) and abs(rounded) <= 2.0**64 else rounded


def _refuse_masked(values: Any, array: Numbers, name: str) -> None:
    """`np.asarray` drops a mask, and the hidden values would then count as data."""
    parts = values if array.ndim == 2 and isinstance(values, list | tuple) else [values]
    # Asking for the attribute spares importing numpy.ma.
    if not any(isinstance(part, np.ndarray) and hasattr(part, "mask") for part in parts):
        return
    mask = np.ma.getmaskarray(np.ma.asarray(values))
    if mask.any():
        raise LinregError(
            tr(
                "{place} is masked, and a mask is not supported. "
                "Leave the masked rows out of both x and y.",
                place=_place(name, array.shape, int(mask.argmax())),
            )
        )


def _refuse_misaligned(x: Any, y: Any) -> None:
    if not x.index.equals(y.index):
        raise LinregError(
            tr(
                "x and y have different pandas indexes, so their rows may not belong together. "
                "Take both from one DataFrame, or pass y.to_numpy() to pair them by position."
            )
        )
