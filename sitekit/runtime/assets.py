"""The files that cells need on the site, and how a page finds them.

Every address holds a hash of its content, so a page can only ever get the files it was built with.
"""

import json
import re
import shutil
from pathlib import Path

from linreg.i18n import language, tr
from sitekit.runner.markup import Html, join, tag
from sitekit.runtime import frames, offline, stock
from sitekit.runtime.archives import INTERPRETER
from sitekit.runtime.bundle import bundle, service_worker
from sitekit.runtime.executor import executor
from sitekit.runtime.messages import browser_messages
from sitekit.runtime.store import digest

FOLDER = "assets/live"

# Inline and old-fashioned, since a browser that fails it may not be able to parse main.js.
_AGE_TEST = Html(
    "if(!(self.DecompressionStream&&self.WebAssembly&&WebAssembly.Tag))"
    "document.documentElement.setAttribute('data-too-old','')"
)


class Assets:
    """For the build of one language."""

    def __init__(self, records: bool, keeps_offline: bool) -> None:
        executor().refresh()
        self._records = records
        self._offline = keeps_offline
        self._home = "" if language() == "ja" else f"{language()}/"
        self._published = {f"{FOLDER}/{file.name}": file for file in executor().files.values()}
        self._bundle = bundle()
        main = (self._bundle / "main.js").read_text("utf-8")
        self._chunks = re.findall(r'(?:from|import)"\./(chunk-\w+\.js)"', main)
        self._names = executor().ask("names")
        self._messages = browser_messages()
        self._hashes = {name: offline.sha256(stock.PYODIDE / name) for name in INTERPRETER}
        self._manifest = {
            "cdn": stock.cdn(),
            "files": {
                name: {"name": file.name, "size": _unpacked_size(file)}
                for name, file in sorted(executor().files.items())
            },
            "sha256": self._hashes,
        }

    def add_to(self, page: str, root: str) -> str:
        """A whole page, whose way to the site's root is `root`, with all that its cells need."""
        page = self._with_recording(page)
        if "data-cell=" in page:
            page = page.replace("</h1>", "</h1>" + _too_old_notice(), 1)
        # Instant navigation replaces the article, so each page's settings go inside it.
        page = page.replace("</article>", self._settings(page, root) + "</article>", 1)
        return page.replace("</head>", self._head(root) + "</head>", 1)

    def _with_recording(self, page: str) -> str:
        """By the time that a reader reaches the second figure, Python is there."""
        wanted = self._records

        def replace(offer: re.Match[str]) -> str:
            nonlocal wanted
            if not wanted:
                return ""
            wanted = False
            file = frames.record(offer[1])
            path = f"{self._home}frames/{file.name}"
            self._published[path] = file
            return f' data-frames="{path}"'

        return re.sub(r' data-frames="(\w+)"', replace, page)

    def _head(self, root: str) -> str:
        folder = f"{root}{FOLDER}/{self._bundle.name}"
        return offline.head(root, self._home) + join(
            tag("script", _AGE_TEST),
            tag("link", rel="stylesheet", href=f"{folder}/live.css"),
            tag("script", type="module", async_=True, src=f"{folder}/main.js"),
            *(tag("link", rel="modulepreload", href=f"{folder}/{name}") for name in self._chunks),
        )

    def _settings(self, page: str, root: str) -> str:
        """The element that browser/settings.ts reads."""
        theme = sorted(set(re.findall(r"assets/theme\.\w+", page)))
        settings = {
            "build": digest(self._bundle.name, json.dumps(self._manifest), *theme),
            "root": root,
            "offline": self._offline,
            "manifest": self._manifest,
            "messages": self._messages,
            "names": self._names,
        }
        return tag("div", hidden=True, data_live=json.dumps(settings, ensure_ascii=False))

    def copy_to(self, site: Path, site_name: str) -> None:
        shutil.copytree(self._bundle, site / FOLDER / self._bundle.name, dirs_exist_ok=True)
        for path, file in self._published.items():
            (site / path).parent.mkdir(exist_ok=True)
            shutil.copyfile(file, site / path)
        offline.write_app(site, self._home, site_name, tr("Regression"), language())
        if self._offline:
            interpreter = {
                stock.cdn() + name: {
                    "hash": hash,
                    "copy": f"{FOLDER}/{executor().files[name].name}",
                }
                for name, hash in self._hashes.items()
            }
            offline.write_service_worker(site, service_worker(), interpreter)


def _too_old_notice() -> str:
    text = tr(
        "This browser can't run the code on this page, though you can read it all. Running needs "
        "Safari or iOS 16.4, Chrome or Edge 112, or Firefox 114, or later, without Lockdown Mode."
    )
    return tag("p", text, class_="live-too-old")


def _unpacked_size(gzipped: Path) -> int:
    return int.from_bytes(gzipped.read_bytes()[-4:], "little")  # gzip ends with it
