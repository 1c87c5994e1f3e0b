"""Keeps the imported `linreg` in step with its files while `mkdocs serve` runs."""

import importlib
import sys

import linreg
from sitekit.paths import PACKAGE
from sitekit.runtime.store import digest

# These hold the chosen language and the error class, which the site's tools import by name.
_KEPT = ("linreg.i18n", "linreg.errors")


def _on_disk() -> str:
    files = sorted(PACKAGE.rglob("*.*"))
    sources = [file for file in files if "__pycache__" not in file.parts]
    return digest(*(file.name for file in sources), *sources)


_version = _on_disk()


def version() -> str:
    """Identifies the `linreg` now imported. Put it in the key of whatever caches its results."""
    return _version


def refresh() -> None:
    """Import `linreg` again if its files have changed.

    The `linreg` module stays the same object, so `linreg.cost` is always current, while a name
    taken with `from linreg import cost` is not.
    """
    global _version
    current = _on_disk()
    if current == _version:
        return
    for name in [name for name in sys.modules if name.startswith("linreg.")]:
        if name not in _KEPT:
            del sys.modules[name]
    for name in [name for name in vars(linreg) if not name.startswith("__")]:
        if f"linreg.{name}" not in _KEPT:
            delattr(linreg, name)
    # Bytecode is checked by size and whole seconds, which a quick small edit can leave unchanged.
    for bytecode in PACKAGE.rglob("*.pyc"):
        bytecode.unlink(missing_ok=True)
    importlib.invalidate_caches()
    importlib.reload(linreg)
    _version = current
