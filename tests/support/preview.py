"""`mkdocs serve` on a copy of the checkout, which a test or a benchmark may edit."""

import re
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path

from sitekit.paths import CACHE, NODE_MODULES, ROOT


def copy_checkout(folder: Path) -> None:
    for name in ("linreg", "sitekit", "docs"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("mkdocs.yml", "pyproject.toml", "deno.json", "deno.lock", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, folder)
    for shared in (NODE_MODULES, CACHE):
        shared.mkdir(exist_ok=True)
        (folder / shared.name).symlink_to(shared)


def shrink(folder: Path, pages: dict[str, str]) -> None:
    """Leave a copied checkout only these pages, in both languages."""
    for language in ("ja", "en"):
        shutil.rmtree(folder / "docs" / language)
        for name, text in pages.items():
            page = folder / "docs" / language / name
            page.parent.mkdir(parents=True, exist_ok=True)
            page.write_text(text, "utf-8")
    api = [name for name in pages if name.startswith("api/")]
    course = [name for name in pages if name not in (*api, "index.md")]
    nav = f"nav: {[{'Home': 'index.md'}, {'Course': course}, {'API': api}]}\n"
    config = folder / "mkdocs.yml"
    config.write_text(re.sub(r"(?m)^nav:\n( .*\n)+", nav, config.read_text("utf-8")), "utf-8")
    edit(config, "  - sitekit/hooks/search_index.py\n", "")  # which needs the glossary


def edit(file: Path, old: str, new: str) -> None:
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new, 1), "utf-8")


@contextmanager
def preview(folder: Path, *options: str) -> Iterator[Callable[..., str]]:
    """Gives `wait_for(path, text)`, which returns the served file once it holds the text."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", "mkdocs", "serve", "-q", "-a", f"127.0.0.1:{port}", *options]
    process = subprocess.Popen(command, cwd=folder)

    def wait_for(path: str, text: str, seconds: float = 120) -> str:
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline and process.poll() is None:
            with suppress(ConnectionError):
                connection = HTTPConnection("127.0.0.1", port)
                connection.request("GET", path)
                if text in (served := connection.getresponse().read().decode()):
                    return served
            time.sleep(0.05)
        raise AssertionError(f"{path} never showed {text!r}")

    try:
        yield wait_for
    finally:
        process.terminate()
        process.wait()
