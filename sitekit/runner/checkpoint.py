"""The variables after a cell, kept so that the next cell can start from them again and again.

Each object is later put back in place, not replaced by a copy. So two names for one list, a view
of an array, a closure and an instance of the reader's class all behave as they did the first time.
"""

import re
import sys
import types
from collections import Counter, OrderedDict, defaultdict, deque
from collections.abc import Callable, Iterable, Set
from functools import partial
from typing import Any

import numpy as np

from sitekit.runner.names import with_functions
from sitekit.runner.surroundings import Surroundings

# Beyond these, saving a variable would cost more than running its cell again.
_MAX_BYTES = 64 * 2**20
_MAX_OBJECTS = 50_000

_PLAIN = {type(None), bool, int, float, complex, str, bytes, range, np.float64, np.int64}
_FIXED = (
    *(np.generic, np.dtype, np.ufunc, type(np.sum), slice, re.Pattern, types.ModuleType),
    *(types.GetSetDescriptorType, types.MemberDescriptorType),
)
_FIXED_IN_MODULES = {"fractions", "datetime", "pathlib", "typing"}
_MAPPINGS = {dict, defaultdict, Counter, OrderedDict}
_SEQUENCES = {list, deque, bytearray}
_BASES = {object, tuple, types.SimpleNamespace}
_REACH_ANY_NAME = {"globals", "locals", "vars", "eval", "exec", "__main__", "doctest", "unittest"}

Undo = Callable[[], object]


class _CannotSaveError(Exception):
    """Such as an iterator, an open file or a library's own kind of object."""


class Checkpoint:
    """`fragile` names the variables that could not be saved. Code that uses one spoils this."""

    def __init__(self, variables: dict[str, Any], seeded: bool, shared: Iterable[object]) -> None:
        """The `shared` objects are taken to stay as they are."""
        self.fragile: set[str] = set()
        self._surroundings = Surroundings(seeded)
        self._undo: dict[int, Undo] = {0: partial(_refill, variables, dict(variables))}
        self._bytes = 0
        self._shared = {id(value) for value in shared}
        reach: dict[str, set[str]] = {}  # the names that the functions in each variable use
        for name, value in variables.items():
            if type(value) not in _PLAIN and not name.startswith("__"):
                self._reach = reach[name] = set()
                try:
                    self._save_all(value)
                except (_CannotSaveError, MemoryError):
                    self.fragile.add(name)
        while more := {name for name in reach if self.is_spoiled_by(reach[name])} - self.fragile:
            self.fragile |= more

    def is_spoiled_by(self, words: Set[str]) -> bool:
        """Whether code with these words could change what was not saved."""
        return bool(self.fragile and words & (self.fragile | _REACH_ANY_NAME))

    def restore(self) -> bool:
        """Whether it could be done."""
        self._surroundings.restore()
        try:
            for undo in self._undo.values():
                undo()
        except (_CannotSaveError, ValueError):  # an array has been reshaped or locked
            return False
        return True

    def _save_all(self, root: object) -> None:
        waiting, seen = [root], dict.fromkeys(self._shared, root)
        while waiting:
            if id(value := waiting.pop()) not in seen:
                seen[id(value)] = value  # held, so that its id is not used again
                parts = self._save(value)
                if not _PLAIN.issuperset(map(type, parts)):
                    waiting += (part for part in parts if type(part) not in _PLAIN)
                if len(seen) + len(waiting) > _MAX_OBJECTS:
                    raise _CannotSaveError

    def _save(self, value: Any) -> Any:
        """Note how to put this one object back, and give the objects that it holds."""
        kind = type(value)
        if kind is np.ndarray and not value.dtype.hasobject:
            self._keep(value, value.nbytes, _refill_array, value.copy)
            return [value.base] if type(value.base) is np.ndarray else []
        if kind in _MAPPINGS:
            self._keep(value, 32 * len(value), _refill, lambda: dict(value))
            return [*value, *value.values(), getattr(value, "default_factory", None)]
        if kind in _SEQUENCES or kind is set:
            self._keep(value, 8 * len(value), _refill, lambda: list(value))
            return value
        if kind in (tuple, frozenset):
            return value
        if isinstance(value, _FIXED) or kind.__module__ in _FIXED_IN_MODULES:
            return []
        if kind is types.FunctionType:
            if value.__module__ != "__main__" and not hasattr(value, "__wrapped__"):
                return []
            self._reach.update(*(code.co_names for code in with_functions(value.__code__)))
            closure = value.__closure__ or ()
            return [vars(value), value.__defaults__, value.__kwdefaults__, *closure]
        if kind is types.CellType:
            return self._save_closure(value)
        if kind in (types.MethodType, types.BuiltinFunctionType):
            return [value.__self__, getattr(value, "__func__", None)]
        if kind in (staticmethod, classmethod):
            return [value.__func__]
        if kind is property:
            return [value.fget, value.fset]
        if isinstance(value, type):
            return self._save_class(value) if value.__module__ == "__main__" else []
        if (chance := sys.modules.get("numpy.random")) and kind is chance.Generator:
            bits = value.bit_generator
            self._keep(bits, 0, lambda _, state: setattr(bits, "state", state), lambda: bits.state)
            return []
        if all(map(_is_transparent, kind.__mro__)):
            items = value if isinstance(value, tuple) else ()
            return [kind, getattr(value, "__dict__", None), *items]
        raise _CannotSaveError

    def _save_closure(self, cell: types.CellType) -> list[object]:
        try:
            held = cell.cell_contents
        except ValueError:  # not yet set
            raise _CannotSaveError from None
        self._undo[id(cell)] = partial(setattr, cell, "cell_contents", held)
        return [held]

    def _save_class(self, kind: type) -> list[object]:
        self._keep(kind, 0, _refill_class, lambda: dict(vars(kind)))
        own = [value for name, value in vars(kind).items() if name[:2] != "__" or callable(value)]
        return [*own, *kind.__bases__]

    def _keep(self, value: Any, size: int, refill: Any, copy: Callable[[], Any]) -> None:
        if id(value) not in self._undo:
            if self._bytes + size > _MAX_BYTES:
                raise _CannotSaveError
            self._bytes += size
            self._undo[id(value)] = partial(refill, value, copy())


def _is_transparent(kind: type) -> bool:
    """Whether all that an instance holds is in its `__dict__`."""
    ours = kind.__module__.partition(".")[0] in ("__main__", "linreg")
    return kind in _BASES or (ours and not vars(kind).get("__slots__"))


def _refill(container: Any, saved: Any) -> None:
    container.clear()
    (container.extend if type(container) in _SEQUENCES else container.update)(saved)


def _refill_array(array: Any, saved: Any) -> None:
    if (array.shape, array.dtype) != (saved.shape, saved.dtype):
        raise _CannotSaveError
    if array.flags.writeable or array.tobytes() != saved.tobytes():
        array[...] = saved


def _refill_class(kind: type, saved: dict[str, Any]) -> None:
    for name in vars(kind).keys() - saved.keys():
        delattr(kind, name)
    for name, value in saved.items():
        if vars(kind).get(name, saved) is not value:
            setattr(kind, name, value)
