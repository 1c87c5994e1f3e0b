"""Decides when a package is fetched from Pyodide's CDN, which only the worker can do.

A cell's own Run always tries. On behalf of a cell above, a package is tried once, so that a CDN
that is blocked does not hold up every run.
"""

import sys
from collections.abc import Iterable

from sitekit.runner.names import names_in
from sitekit.runner.on_demand import cdn_modules


class NotFetchedError(Exception):
    """The request is to be made again, after fetching the modules in `args`."""


class Packages:
    def __init__(self) -> None:
        self._tried: set[str] = set()
        self._just_tried: set[str] = set()
        self._missed: set[str] = set()

    def tried(self, modules: Iterable[str]) -> None:
        """Before each request: what the worker has tried to fetch for it."""
        self._just_tried = set(modules)
        self._tried |= self._just_tried

    def require(self, code: str, above: list[str], retry: bool) -> None:
        wanted = names_in(code).imports - (self._just_tried if retry else self._tried)
        wanted |= {name for source in above for name in names_in(source).imports} - self._tried
        if missing := sorted(filter(_is_only_on_the_cdn, wanted)):
            raise NotFetchedError(*missing)

    def note(self, error: BaseException) -> None:
        """An import that the text did not show, such as `importlib.import_module(name)`."""
        name = error.name if isinstance(error, ModuleNotFoundError) else None
        if name and name not in self._tried and _is_only_on_the_cdn(name):
            self._missed.add(name)

    def raise_if_missed(self) -> None:
        if self._missed:
            missed, self._missed = self._missed, set()
            raise NotFetchedError(*missed)


def _is_only_on_the_cdn(module: str) -> bool:
    if sys.platform != "emscripten" or module in sys.modules or module not in cdn_modules():
        return False
    from importlib.machinery import PathFinder

    return PathFinder.find_spec(module) is None
