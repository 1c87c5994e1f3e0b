"""Shortens Python's start. Python runs this file by its name, before Pyodide sets itself up.

It puts off imports that Pyodide and NumPy always make: mostly Pyodide's event loop, which cells
never use, and its installer, which few do.
"""

import gc
import sys
from pathlib import Path
from site import getsitepackages
from types import ModuleType

# Each with all that is read from it during the start.
_POSTPONED: dict[str, dict[str, object]] = {
    "asyncio": {},
    "pickle": {},
    "platform": {},
    "pyodide.webloop": {"_initialize_event_loop": lambda: None},
    "pyodide._package_loader": {
        "init_loaded_packages": lambda: None,  # it has loaded none
        "SITE_PACKAGES": Path(getsitepackages()[0]),
        "DSO_DIR": Path("/usr/lib"),
    },
}


class Postponed(ModuleType):
    """What the start's importers hold. It imports the real module when they come to use it."""

    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)  # the import system looks for `__path__`
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]
        __import__(self.__name__)
        return getattr(sys.modules[self.__name__], name)


def begin() -> None:
    gc.disable()  # imports make many objects and little garbage
    for name, given in _POSTPONED.items():
        sys.modules[name] = Postponed(name)
        vars(sys.modules[name]).update(given)


def end() -> None:
    """From here on, an import gives the real module."""
    for name in _POSTPONED:
        if isinstance(sys.modules[name], Postponed):
            del sys.modules[name]
    gc.freeze()
    gc.enable()


if __name__ == "sitecustomize":
    begin()
