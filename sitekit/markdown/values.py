"""Numbers in prose: `@{expression:format}` is filled in like a field of an f-string.

An expression may use `np`, `linreg`, `chapter(NAME)` and whatever docs/values/PAGE.py defines.
"""

import re
from functools import lru_cache
from typing import Any

import numpy as np
from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor

import linreg
from linreg.i18n import language
from sitekit import fresh, pages
from sitekit.paths import DOCS

FIELD = re.compile(r"@(\{[^{}\n]+\})")


def names(page: str) -> dict[str, Any]:
    """The names that expressions may use on a page, such as "learning-rate"."""
    file = DOCS / "values" / f"{page.replace('-', '_')}.py"
    code = file.read_text("utf-8") if file.exists() else ""
    return _run(code, str(file), cache_key=(fresh.inputs(), language()))


@lru_cache(maxsize=256)
def _run(code: str, filename: str, cache_key: object) -> dict[str, Any]:
    namespace = {"np": np, "linreg": linreg, "chapter": pages.number}
    exec(compile(code, filename, "exec"), namespace)
    return namespace


def substitute(text: str, page: str) -> str:
    """The page's text with every `@{…}` filled in."""
    namespace = names(page)

    def fill(field: re.Match[str]) -> str:
        try:
            return str(eval(f"f'''{field[1]}'''", namespace))
        except Exception as error:
            raise ValueError(f"{field[0]} failed: {error!r}") from error

    return FIELD.sub(fill, text)


def evaluate(expression: str, md: Markdown) -> Any:
    """The value of a Python expression on the page that `md` is converting."""
    return eval(expression, names(page_of(md)))


def page_of(md: Markdown) -> str:
    """The name of the page that `md` is converting."""
    filler = md.preprocessors["values"]
    assert isinstance(filler, _Filler)
    return filler.page


class _Filler(Preprocessor):
    def __init__(self, page: str) -> None:
        self.page = page

    def run(self, lines: list[str]) -> list[str]:
        return substitute("\n".join(lines), self.page).split("\n")


class ValuesExtension(Extension):
    def __init__(self, page: str = "") -> None:
        self.page = page

    def extendMarkdown(self, md: Markdown) -> None:
        md.preprocessors.register(_Filler(self.page), "values", 100)  # before the fences


makeExtension = ValuesExtension
