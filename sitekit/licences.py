"""The licence of everything that the site redistributes, as one text.

A text is read from the package itself, so it follows upgrades. notices/ holds those of the parts
that arrive without one.
"""

import json
import re
import zipfile
from collections.abc import Iterator
from functools import cache
from importlib.metadata import distribution
from typing import Any

from sitekit.paths import NODE_MODULES, ROOT, SITEKIT
from sitekit.runtime import stock

_LICENCE = re.compile(r"\.dist-info/.*(LICEN[CS]E|COPYING)", re.IGNORECASE)
_NOT_PUBLISHED = re.compile(r"axe-core|commander|ws|@types/.*")  # used only to build and test


def _python_packages() -> Iterator[tuple[str, str]]:
    for name in ("mkdocs-material", "mkdocstrings-python"):
        for file in distribution(name).files or []:
            if _LICENCE.search(file.as_posix()):
                yield name, file.read_text("utf-8")
    for wheel in stock.wheels():
        with zipfile.ZipFile(wheel) as archive:
            for path in archive.namelist():
                if _LICENCE.search(path) and not path.endswith("/"):
                    yield path.replace("_", "-", 1), archive.read(path).decode()
                elif path.endswith(".cyclonedx.json"):
                    yield path, "\n".join(_compiled_in(json.loads(archive.read(path))))


def _compiled_in(bill_of_materials: Any) -> Iterator[str]:
    """The libraries inside a wheel's binary, with their licences and authors."""
    for part in bill_of_materials["components"]:
        licences = " ".join(licence.get("expression", "") for licence in part.get("licenses", []))
        yield f"{part['name']} ({licences}) {re.sub(' <.*?>', '', part.get('author', ''))}"


def _npm_packages() -> Iterator[tuple[str, str]]:
    for folder in sorted(NODE_MODULES.glob(".deno/*@*")):
        name = folder.name.rpartition("@")[0].replace("+", "/")
        if not _NOT_PUBLISHED.fullmatch(name):
            for file in (folder / "node_modules" / name).glob("LICEN[CS]E*"):
                yield name, file.read_text("utf-8")


def _notices() -> Iterator[tuple[str, str]]:
    for file in sorted(SITEKIT.glob("notices/*.txt")):
        title, _, body = file.read_text("utf-8").partition("\n")
        yield title, body


@cache
def text() -> str:
    own = ("This course and linreg", (ROOT / "LICENSE").read_text("utf-8"))
    parts = [own, *_python_packages(), *_npm_packages(), *_notices()]
    rule = "=" * 80
    return "\n".join(f"{rule}\n{title}\n{rule}\n\n{body.strip()}\n" for title, body in parts)
