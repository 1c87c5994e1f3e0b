"""What the API pages show, found as mkdocstrings finds it."""

import re
from functools import cache

import griffe

from sitekit import api
from sitekit.paths import DOCS, ROOT


def entries():
    """The dotted name after each `:::`."""
    pages = (file.read_text("utf-8") for file in sorted(DOCS.glob("en/api/*.md")))
    return [name for page in pages for name in re.findall(r"^::: (\S+)", page, re.MULTILINE)]


@cache
def documented():
    """Each entry by its name, and each member of a class that has a docstring."""
    package = griffe.load("linreg", search_paths=[ROOT])
    found = {name: package[name.removeprefix("linreg.")] for name in entries()}
    for name, item in list(found.items()):
        for member in item.members.values():
            if item.is_class and member.docstring and not member.name.startswith("_"):
                found[f"{name}.{member.name}"] = member
    return found


def docstring_texts():
    """The catalogue keys that the API pages look up."""
    texts = []
    for item in documented().values():
        api.translate(api.parse(item.docstring), lambda text: texts.append(text) or text)
    return set(texts)
