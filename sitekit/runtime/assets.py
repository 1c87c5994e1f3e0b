"""The files that cells need on the site, and how a page finds them.

Every address holds a hash of its content, so a page can only ever get the files it was built with.
"""

import base64
import hashlib
import json
import shutil
from pathlib import Path

from sitekit.runner.markup import join, tag
from sitekit.runtime import stock
from sitekit.runtime.archives import INTERPRETER
from sitekit.runtime.bundle import bundle
from sitekit.runtime.executor import executor
from sitekit.runtime.messages import browser_messages
from sitekit.runtime.store import digest

FOLDER = "assets/live"


class Assets:
    def __init__(self) -> None:
        executor().refresh()
        self._archives = executor().files
        self._bundle = bundle()
        self._names = executor().ask("names")
        self._messages = browser_messages()
        self._manifest = {
            "cdn": stock.cdn(),
            "files": {
                name: {"name": file.name, "size": _unpacked_size(file)}
                for name, file in sorted(self._archives.items())
            },
            "sha256": {name: _sha256(stock.PYODIDE / name) for name in INTERPRETER},
        }

    def head(self, root: str) -> str:
        folder = f"{root}{FOLDER}/{self._bundle.name}"
        return join(
            tag("link", rel="stylesheet", href=f"{folder}/live.css"),
            tag("script", type="module", async_=True, src=f"{folder}/main.js"),
        )

    def settings(self, root: str, tasks: dict[str, list[str]]) -> str:
        """The element that browser/settings.ts reads."""
        settings = {
            "build": digest(self._bundle.name, json.dumps(self._manifest)),
            "root": root,
            "manifest": self._manifest,
            "messages": self._messages,
            "names": self._names,
            "tasks": tasks,
        }
        return tag("div", hidden=True, data_live=json.dumps(settings, ensure_ascii=False))

    def copy_to(self, site: Path) -> None:
        shutil.copytree(self._bundle, site / FOLDER / self._bundle.name, dirs_exist_ok=True)
        for file in self._archives.values():
            shutil.copyfile(file, site / FOLDER / file.name)


def _sha256(file: Path) -> str:
    return base64.b64encode(hashlib.sha256(file.read_bytes()).digest()).decode()


def _unpacked_size(gzipped: Path) -> int:
    return int.from_bytes(gzipped.read_bytes()[-4:], "little")  # gzip ends with it
