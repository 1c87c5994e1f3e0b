"""Downloads the parts of Python that were left out of the first download, when one is imported."""

import json
import sys
import zlib
from functools import cache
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
    """Asked first, or a folder that another archive has begun would pass for an empty package."""

    def __init__(self, host: Any) -> None:
        self._host = host
        self._missing = {archive: set(names) for archive, names in _index()["archives"].items()}

    def find_spec(self, name: str, *_: object) -> None:
        """Puts the files in place, for the ordinary finders to find."""
        if archive := next((a for a, names in self._missing.items() if name in names), None):
            self._install(archive, name)
            del self._missing[archive]

    def _install(self, archive: str, module: str) -> None:
        for past_cache in (False, True):
            try:
                # zlib checks the archive's CRC.
                data = zlib.decompress(self._host.read(archive, past_cache).to_bytes(), _GZIP)
            except zlib.error:
                continue
            self._host.unpack(data)
            sys.path_importer_cache.clear()  # invalidate_caches() would import more modules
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
    sys.meta_path.insert(0, _Finder(host))
