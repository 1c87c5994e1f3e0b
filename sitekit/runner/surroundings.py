"""What a cell can change outside its variables: modules, their settings, and random generators."""

import os
import sys
import warnings
from collections.abc import Callable
from types import ModuleType
from typing import Any, NamedTuple, TypeVar

Owner = TypeVar("Owner")
_ABSENT = object()


class _Setting(NamedTuple):
    module: str
    read: Callable[[Any], Any]
    write: Callable[[Any, Any], object]
    # For a module that was not yet imported when the rest was saved.
    default: Callable[[Any], Any] | None = None


def _set_filters(module: Any, filters: list[Any]) -> None:
    module.filters[:] = filters


def _set_path(module: Any, path: list[str]) -> None:
    module.path[:] = path


def _set_logging(logging: Any, saved: tuple[list[Any], int]) -> None:
    logging.root.handlers[:] = saved[0]
    logging.root.setLevel(saved[1])


def _plot_settings(settings: Any) -> dict[str, Any]:
    return {key: value for key, value in dict.items(settings) if key != "backend"}


_SETTINGS = (
    _Setting("numpy", lambda np: np.get_printoptions(), lambda np, v: np.set_printoptions(**v)),
    _Setting("numpy", lambda np: np.geterr(), lambda np, saved: np.seterr(**saved)),
    _Setting("warnings", lambda module: module.filters[:], _set_filters),
    _Setting("sys", lambda sys: sys.path[:], _set_path),
    _Setting("sys", lambda sys: sys.getrecursionlimit(), lambda sys, n: sys.setrecursionlimit(n)),
    _Setting("os", lambda os: os.getcwd(), lambda os, folder: os.chdir(folder)),
    _Setting(
        "logging",
        lambda logging: (logging.root.handlers[:], logging.root.level),
        _set_logging,
        lambda logging: ([], logging.WARNING),
    ),
    _Setting(
        "decimal",
        lambda decimal: decimal.getcontext().copy(),
        lambda decimal, context: decimal.setcontext(context.copy()),
        lambda decimal: decimal.DefaultContext,
    ),
    _Setting(
        "matplotlib",
        lambda matplotlib: _plot_settings(matplotlib.rcParams),
        lambda matplotlib, saved: dict.update(matplotlib.rcParams, saved),
        lambda matplotlib: _plot_settings(matplotlib.rcParamsOrig),
    ),
)
# Each with the functions that read and write its state.
_GENERATORS = {"random": ("getstate", "setstate"), "numpy.random": ("get_state", "set_state")}

# What each attribute of a module was before any cell set it, as `plt.title = "J"` does.
_untouched: dict[tuple[ModuleType, str], object] = {}


def changing(owner: Owner, name: str) -> Owner:
    """A cell calls this just before it sets or deletes an attribute."""
    if isinstance(owner, ModuleType) and owner.__name__ != "__main__":
        _untouched.setdefault((owner, name), vars(owner).get(name, _ABSENT))
    return owner


class Surroundings:
    """All of that as it is now. Generators are saved only if a cell has `seeded` them."""

    def __init__(self, seeded: bool) -> None:
        self._attributes = {
            (module, name): vars(module).get(name, _ABSENT) for module, name in _untouched
        }
        _set_attributes(_untouched)  # or we might call what a cell has put in a function's place
        self._settings = {
            setting: setting.read(sys.modules[setting.module])
            for setting in _SETTINGS
            if setting.module in sys.modules
        }
        self._generators = {
            name: getattr(sys.modules[name], read)()
            for name, (read, _) in _GENERATORS.items()
            if seeded and name in sys.modules
        }
        _set_attributes(self._attributes)

    def restore(self) -> None:
        _set_attributes(_untouched)
        for setting in _SETTINGS:
            if setting in self._settings:
                setting.write(sys.modules[setting.module], self._settings[setting])
            elif setting.default and (module := sys.modules.get(setting.module)):
                setting.write(module, setting.default(module))
        for name, (_, write) in _GENERATORS.items():
            if name in self._generators:
                getattr(sys.modules[name], write)(self._generators[name])
            elif module := sys.modules.get(name):
                module.seed(int.from_bytes(os.urandom(4)))  # as a fresh Python would
        _set_attributes(self._attributes)
        # Any change to the filters makes Python forget which warnings it has already given.
        warnings.filterwarnings("default", append=True)


def _set_attributes(values: dict[tuple[ModuleType, str], object]) -> None:
    for (module, name), value in values.items():
        if value is _ABSENT:
            vars(module).pop(name, None)
        else:
            vars(module)[name] = value
