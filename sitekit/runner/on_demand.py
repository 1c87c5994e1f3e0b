"""Downloads the parts of Python that were left out of the first download, when one is imported."""

import json
import sys
import zlib
from collections.abc import Sequence
from functools import cache
from importlib import invalidate_caches
from importlib.machinery import ModuleSpec, PathFinder
from typing import Any

INDEX = "/lib/on_demand.json"  # written by runtime/archives.py
_GZIP = 31


class DownloadError(Exception):
    """Not an ImportError, which a library would take to mean "not installed" and carry on."""


@cache
def _index() -> Any:
    with open(INDEX, encoding="utf-8") as file:  # noqa: PTH123
        return json.load(file)


def cdn_modules() -> list[str]:
    """The modules that Pyodide's distribution offers."""
    modules: list[str] = _index()["cdn"]
    return modules


class _Finder:
    """Asked last, so only about modules that are not here yet."""

    def __init__(self, host: Any) -> None:
        self._host = host

    def find_spec(
        self, name: str, path: Sequence[str] | None, _: object = None
    ) -> ModuleSpec | None:
        for archive, modules in _index()["archives"].items():
            if name in modules:
                self._install(archive, name)
                return PathFinder.find_spec(name, path)
        return None

    def _install(self, archive: str, module: str) -> None:
        for past_cache in (False, True):
            try:
                # zlib checks the archive's CRC.
                data = zlib.decompress(self._host.read(archive, past_cache).to_bytes(), _GZIP)
            except zlib.error:
                continue
            self._host.unpack(data)
            invalidate_caches()
            return
        from linreg.i18n import tr  # not at the top: linreg itself is imported through this finder

        raise DownloadError(
            tr(
                "{name} could not be downloaded. Check your connection and retry, "
                "or reload the page.",
                name=module,
            )
        )


def install(host: Any) -> None:
    """`host` has `read(archive, past_cache)` and `unpack(zip)`: see browser/interpreter.ts."""
    sys.meta_path.append(_Finder(host))
