"""Gives a cell NumPy's 64-bit integers, where NumPy's own default has only 32 bits.

NumPy itself stays as it was compiled, because pandas and SciPy count on that. Instead widening.py
sends a cell's calls and operators through here: whole numbers are widened on their way into
NumPy, and default integers on their way out. C's `long` is the default, while `np.int32` is made
C's `int` as on a desktop, so an array that was asked to have 32 bits keeps them.
"""

import builtins
from collections.abc import Callable
from functools import partial
from types import FunctionType, ModuleType
from typing import Any

import numpy as np

NARROW = np.dtype(int).itemsize < 8
TRUTHS = "__truths__"  # a builtin: whether a cell has made any of NumPy's truth values

_WIDER = {"l": np.int64, "L": np.uint64}
DESKTOP_TYPES: dict[str, type] = {
    **dict.fromkeys(("int_", "intp", "long"), np.int64),
    **dict.fromkeys(("uint", "uintp", "ulong"), np.uint64),
    "int32": np.intc,
    "uint32": np.uintc,
}
_SPELLED = DESKTOP_TYPES | {"int": np.int64, "i4": np.intc, "<i4": np.intc, "u4": np.uintc}
_TYPES = {int: np.int64, np.int32: np.intc, np.uint32: np.uintc}
# Where a dtype may stand without its keyword.
_DTYPE_AT = {
    **dict.fromkeys(("astype", "view", "dtype", "iinfo"), 0),
    **dict.fromkeys(("array", "asarray", "zeros", "ones", "empty"), 1),
}
# These work in the default integer, however small the integers that they are given.
_TOTALS = {"sum", "prod", "cumsum", "cumprod", "nansum", "nanprod", "trace"}
_ARRAY_FUNCTION = type(np.sum)
_ALSO_TAKE_ARRAYS = ("poly1d", "dot")  # a class and a method
_VALUES = frozenset((np.ndarray, np.bool))
_WHOLE = frozenset((int, list, tuple, range))
_TRUTH, _FLOAT = np.dtype(bool), np.dtype(float)
_NUMPYS = (np.ndarray, np.generic)


def print_as_on_a_desktop() -> None:
    """Leave `dtype=int64` out of an array's repr. NumPy has no public way to say so."""
    from numpy._core import arrayprint

    arrayprint._typelessdata.append(np.int64)  # type: ignore[attr-defined]


def forget_truths() -> None:
    setattr(builtins, TRUTHS, False)


def callee(function: Any) -> Any:
    """What a cell calls in place of `function`: itself, unless it is NumPy's."""
    home: object
    if type(function) is FunctionType:
        home = function.__module__
    elif function is np.int32:
        return np.intc
    elif function is sum:  # of truth values, it counts in the default integer
        return lambda *arguments, **keywords: widened(sum(*arguments, **keywords))
    else:
        owner = getattr(function, "__self__", None)
        is_method = owner is not None and type(owner) is not ModuleType
        home = type(owner).__module__ if is_method else getattr(function, "__module__", None)
    return partial(_call, function) if type(home) is str and home[:5] == "numpy" else function


def operate(operator: Callable[[Any, Any], Any], left: Any, right: Any) -> Any:
    """As `(x > 0) * 5` does, an operator can make default integers out of truth values."""
    if type(left) in _VALUES:
        if type(right) in _WHOLE and (type(right) is not int or left.dtype.char in "?l"):
            right = _as_int64(right)
    elif type(right) in _VALUES:  # noqa: SIM102
        if type(left) is int and right.dtype.char in "?l":
            left = _as_int64(left)
    return operator(left, right)


def attribute(owner: object, name: str) -> Any:
    """`np.int_` and its kin, as a desktop has them."""
    return DESKTOP_TYPES[name] if owner is np else getattr(owner, name)


def dtype(given: Any) -> Any:
    """What this way of writing a dtype means on a desktop."""
    if type(given) is list:  # the fields of a record, or a choice of dtypes
        return [(f[0], dtype(f[1]), *f[2:]) if type(f) is tuple else dtype(f) for f in given]
    if type(given) is tuple:
        return tuple(map(dtype, given))
    if type(given) is str:
        return _SPELLED.get(given, given)
    return _TYPES.get(given, given) if type(given) is type else given


def widened(value: Any) -> Any:
    """The value, with 64 bits in place of any default integers."""
    if isinstance(value, _NUMPYS):
        if (code := value.dtype.char) == "?":
            setattr(builtins, TRUTHS, True)
        return value.astype(_WIDER[code]) if code in _WIDER else value
    if isinstance(value, (tuple, list)) and value and isinstance(value[0], _NUMPYS):
        rebuild = getattr(value, "_make", type(value))  # np.unique_counts gives a named tuple
        return rebuild(map(widened, value))
    return value


def _call(function: Any, /, *given: Any, **keywords: Any) -> Any:
    owner = getattr(function, "__self__", None)
    only = owner if not given else given[0] if len(given) == 1 else None
    if type(only) is np.ndarray and only.dtype is _FLOAT and not keywords:  # most calls in a loop
        return widened(function(*given))
    name = getattr(function, "__name__", "")
    arguments = [dtype(value) if type(value) is type else value for value in given]
    if name == "randint" and len(arguments) < 4:
        keywords.setdefault("dtype", int)
    draws_an_int = name in ("randint", "integers") and keywords.get("dtype") is int
    if len(arguments) > (place := _DTYPE_AT.get(name, len(arguments))):
        arguments[place] = dtype(arguments[place])
    if "dtype" in keywords:
        keywords["dtype"] = dtype(keywords["dtype"])
    elif name in _TOTALS and len(arguments) < 3:
        summed = owner if isinstance(owner, np.ndarray) else arguments and arguments[0]
        if isinstance(summed, np.ndarray) and summed.dtype.kind in "iu":
            keywords["dtype"] = f"{summed.dtype.kind}8"
    _widen_inputs(function, name, owner, arguments)
    if not arguments and type(function) is _ARRAY_FUNCTION and "a" in keywords:
        keywords["a"] = _as_int64(keywords["a"])
    result = function(*arguments, **keywords)
    if draws_an_int and not result.ndim:
        return int(result)
    return result if "out" in keywords else widened(result)


def _widen_inputs(function: Any, name: str, owner: object, arguments: list[Any]) -> None:
    """A product of lists would overflow before there was a result to widen."""
    if type(function) is np.ufunc:
        inputs = arguments[: function.nin]
        # Beside an array of numbers, a Python int takes that array's type, and must stay as it is.
        alone = all(type(v) is int or getattr(v, "dtype", None) is _TRUTH for v in inputs)
        arguments[: len(inputs)] = (
            v if type(v) is int and not alone else _as_int64(v) for v in inputs
        )
    elif name in ("vectorize", "apply_along_axis") and arguments:
        each = callee(arguments[0])  # its first result fixes the type of the rest
        arguments[0] = lambda *values, **named: _as_int64(each(*map(widened, values), **named))
    elif name in _ALSO_TAKE_ARRAYS or type(owner) is np.ufunc or type(function) is _ARRAY_FUNCTION:
        # One wide operand widens the others, while a later list may be a shape or a choice of axes.
        first = 1 if name == "einsum" else 0
        if len(arguments) > first and name != "block":  # which reads how its lists are nested
            arguments[first] = _as_int64(arguments[first])


def _as_int64(value: Any) -> Any:
    """A Python int, or nested sequences of them, in 64 bits. Anything else stays as it is."""
    if type(value) is int:
        return np.int64(value) if value.bit_length() < 64 else value
    first = value
    while type(first) in (list, tuple, range) and first:
        first = first[0]
    if type(first) is not int:
        return value
    try:
        array = np.asarray(value)
    except ValueError:  # rows of different lengths, which np.concatenate takes
        return value
    return widened(array) if array.dtype.kind == "i" else value
