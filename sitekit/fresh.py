"""Keeps the imported `linreg` and every cache in step with the files under `mkdocs serve`."""

import importlib
import sys
from pathlib import Path

import linreg
from sitekit.paths import DOCS, PACKAGE, ROOT, SITEKIT
from sitekit.runtime.store import digest

# These hold the chosen language and the error class, which the site's tools import by name.
_KEPT = ("linreg.i18n", "linreg.errors")


def _digest(*paths: Path) -> str:
    """Covers the names of all files at or under these paths, and the content of all but pages."""
    found = (file for path in paths for file in (path, *path.rglob("*")))
    files = sorted(file for file in found if "__pycache__" not in file.parts and file.is_file())
    return digest(*map(str, files), *(file for file in files if file.suffix != ".md"))


_version = _digest(PACKAGE)
_inputs = ""


def version() -> str:
    """Identifies the `linreg` now imported."""
    return _version


def inputs() -> str:
    """Identifies all that a page is made from, apart from its own text. For keys of caches."""
    return _inputs


def refresh() -> None:
    """Take up any change to the files. Each build starts with this."""
    global _version, _inputs
    current = _digest(PACKAGE)
    if current != _version:
        _version = ""  # until the import succeeds, so that undoing a bad edit imports again
        _import_again()
        _version = current
    _inputs = current + _digest(DOCS, SITEKIT, ROOT / "mkdocs.yml")


def _import_again() -> None:
    """`linreg` stays the same object, so `linreg.cost` is new; a `from linreg import …` is not."""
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
