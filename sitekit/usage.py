"""Finds the page that shows each of linreg's names at work, for its API entry to link to."""

import ast
import re
from collections.abc import Iterator

from sitekit import cells, pages

_RUN_BY_FENCE = {
    "exercise": "linreg.check",
    "quiz": "linreg.check_number",
    "own_data": "linreg.read_table",
}


def first_uses() -> dict[str, str]:
    """The page for each dotted name: the first to show its source, or else to name or call it."""
    names = [name for names in pages.sections().values() for name in names]
    texts = {name: pages.read(name, "en")[0] for name in names if not name.startswith("api/")}
    shown: dict[str, str] = {}
    used: dict[str, str] = {}
    for page, text in texts.items():
        for fence in pages.FENCE.finditer(text):
            subject = fence["body"].strip().partition(" ")[0]
            if fence["kind"] == "source":
                shown.setdefault(subject, page)
            elif fence["kind"] in _RUN_BY_FENCE:
                used.setdefault(_RUN_BY_FENCE[fence["kind"]], page)
            elif fence["kind"] in ("cell", "figure"):
                used = dict.fromkeys(_names_in(cells.english_source(subject)), page) | used
        used = dict.fromkeys(re.findall(r"`(linreg[\w.]+)", text), page) | used
    return used | shown


def _names_in(code: str) -> Iterator[str]:
    """Each dotted name in the code, with its imports spelt out."""
    try:
        nodes = list(ast.walk(ast.parse(code)))
    except SyntaxError:  # a cell that shows a mistake
        return
    imported = {
        alias.asname or alias.name: f"{node.module}.{alias.name}"
        for node in nodes
        if isinstance(node, ast.ImportFrom)
        for alias in node.names
    }
    for node in nodes:
        if isinstance(node, ast.Call):
            first, dot, rest = ast.unparse(node.func).partition(".")
            yield imported.get(first, first) + dot + rest
