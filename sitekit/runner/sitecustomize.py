"""Puts off the imports that Pyodide and NumPy make at every start, and that few cells need.

Python runs this file by its name as it starts, before Pyodide sets itself up. What is postponed is
mostly Pyodide's event loop, which cells never use, and its installer, which few do.
"""

import gc
import sys
from pathlib import Path
from site import getsitepackages
from types import ModuleType


class Postponed(ModuleType):
    """Stands in `sys.modules` until something asks for a name that it was not given."""

    def __getattr__(self, name: str) -> object:
        if sys.modules.get(self.__name__) is self:
            if name.startswith("__") and name not in ("__path__", "__all__"):
                raise AttributeError(name)  # a look at every module, such as `inspect` takes
            del sys.modules[self.__name__]
        __import__(self.__name__)
        return getattr(sys.modules[self.__name__], name)


# Each with all that is read from it during the start.
_POSTPONED: dict[str, dict[str, object]] = {
    "asyncio": {},
    "pickle": {},
    "platform": {},
    "pyodide.webloop": {"__path__": [], "_initialize_event_loop": lambda: None},
    "pyodide._package_loader": {
        "__path__": [],
        "init_loaded_packages": lambda: None,  # it has loaded none
        "SITE_PACKAGES": Path(getsitepackages()[0]),
        "DSO_DIR": Path("/usr/lib"),
    },
}

if __name__ == "sitecustomize":
    gc.disable()  # imports make many objects and little garbage; interpreter.ts ends the pause
    for _name, _given in _POSTPONED.items():
        sys.modules[_name] = Postponed(_name)
        vars(sys.modules[_name]).update(_given)
