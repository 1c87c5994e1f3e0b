"""Runs cells at build time, in the Pyodide and NumPy that readers get."""

import json
import zipfile
from functools import cache
from pathlib import Path
from typing import Any

from linreg.i18n import language
from sitekit import deno
from sitekit.paths import SITEKIT
from sitekit.runtime.archives import archives
from sitekit.runtime.store import cached_folder, digest

_SCRIPT = SITEKIT / "tools/run_cells.ts"


class Executor:
    """Answers from the cache where it can, and starts Python only where it can't."""

    def __init__(self) -> None:
        self._python: deno.Service | None = None
        self.key = ""
        self.files: dict[str, Path] = {}

    def refresh(self) -> None:
        """Take up any change to linreg or the runner."""
        self.files = archives()
        names = sorted(file.name for file in self.files.values())
        key = digest(*names, _SCRIPT, SITEKIT / "browser/interpreter.ts")
        if key != self.key:
            self.key = key
            self._stop()

    def ask(self, call: str, **arguments: object) -> Any:
        """The answer of runner/session.py, on a page where nothing has run yet."""
        if not self.files:
            self.refresh()
        key = digest(self.key, call, language(), json.dumps(arguments))

        def run(folder: Path) -> None:
            answer = self.ask_afresh(call, key, **arguments)
            (folder / "answer.json").write_text(json.dumps(answer), "utf-8")

        return json.loads((cached_folder("answers", key, run) / "answer.json").read_bytes())

    def ask_afresh(self, call: str, visit: str, /, **arguments: object) -> Any:
        """Past the cache. Requests in a row with the same `visit` share a page."""
        self._python = self._python or self._start()
        try:
            return self._python.ask(
                {"call": call, "language": language(), **arguments, "visit": visit}
            )
        except deno.DenoError:
            self._stop()
            raise

    def _start(self) -> deno.Service:
        empty = cached_folder(
            "empty", "zip", lambda f: zipfile.ZipFile(f / "empty.zip", "w").close()
        )
        paths = {**self.files, "emptyZip": empty / "empty.zip"}
        return deno.Service(_SCRIPT, json.dumps(paths, default=str))

    def _stop(self) -> None:
        if self._python:
            self._python.close()
        self._python = None


# One for the process, so that `mkdocs serve` keeps Python running between builds.
executor = cache(Executor)
