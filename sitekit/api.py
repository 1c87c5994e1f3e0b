"""The griffe extension behind the API pages: one copy of each docstring serves both languages."""

import re
from collections.abc import Callable
from functools import cached_property
from typing import Any

import griffe
from griffe import DocstringSectionKind as Kind

from linreg.i18n import tr, translatable
from sitekit.pages import CHAPTERS

# The chapter that explains each public name, or shows it in use.
EXPLAINED_IN = {
    "line": ["hypothesis", "ice_cream", "scatter", "slider", "formula", "check", "check_number"],
    "cost": ["cost", "cost_terms"],
    "shape": ["parabola", "contours", "surface", "side_by_side", "point"],
    "gradient": ["gradient", "compare"],
    "descent": ["step", "gradient_descent", "cost_curve", "update", "progress", "player"],
    "learning-rate": ["learning_rate_limit", "stability", "curve"],
    "scaling": ["standardise", "houses", "choice"],
    "formula": ["fit", "exact"],
    "trust": ["r_squared", "residuals", "anscombe"],
    "many-inputs": ["ames"],
}

# The names that no chapter's text uses.
USED_ELSEWHERE = {
    "read_table": translatable("See it at work on the page [Your own data](../your-data.md)."),
    "set_language": translatable(
        "The notebook of each chapter, such as [chapter 1](../line.md), starts by calling it."
    ),
}

_TITLES = {
    Kind.parameters: translatable("Parameters:"),
    Kind.attributes: translatable("Attributes:"),
    Kind.returns: translatable("Returns:"),
    Kind.raises: translatable("Raises:"),
    Kind.examples: translatable("Examples:"),
}


def parse(docstring: griffe.Docstring) -> list[griffe.DocstringSection]:
    return docstring.parse("google", returns_multiple_items=False)


def translate(sections: list[griffe.DocstringSection], lookup: Callable[[str], str]) -> None:
    """Pass each paragraph of a parsed docstring through `lookup`. Formulas and code stay."""

    def paragraphs(text: str) -> str:
        return "\n\n".join(
            part if part.startswith(("$$", "```", "    ")) else lookup(_unwrapped(part))
            for part in text.split("\n\n")
            if part
        )

    for section in sections:
        if section.kind is Kind.text:
            section.value = paragraphs(section.value)
        elif section.kind is Kind.examples:
            section.value = [
                (kind, paragraphs(text) if kind is Kind.text else text)
                for kind, text in section.value
            ]
        elif section.kind is Kind.admonition:
            section.title = lookup(section.title or "")
            section.value.description = paragraphs(section.value.description)
        else:
            for item in section.value:
                item.description = paragraphs(item.description)


def _unwrapped(paragraph: str) -> str:
    """A paragraph on one line, so that rewrapping it keeps its key. List items keep their lines."""
    return re.sub(r"\n(?![-|]) *", " ", paragraph)


def _links(name: str) -> list[str]:
    if name in USED_ELSEWHERE:
        return [tr(USED_ELSEWHERE[name])]
    return [
        tr("See it at work in [chapter {number}]({link}).", number=number, link=f"../{page}.md")
        for number, page in enumerate(CHAPTERS, 1)
        if name in EXPLAINED_IN.get(page, ())
    ]


class _Docstring(griffe.Docstring):
    """Translated when first read, which spares the docstrings that no page shows."""

    @cached_property
    def parsed(self) -> list[griffe.DocstringSection]:
        sections = parse(self)
        translate(sections, tr)
        for section in sections:
            if section.kind in _TITLES:
                section.title = tr(_TITLES[section.kind])
        if self.parent and self.parent.parent and self.parent.parent.is_module:
            sections += map(griffe.DocstringSectionText, _links(self.parent.name))
        return sections


class Bilingual(griffe.Extension):
    def on_instance(self, *, obj: griffe.Object, **_: Any) -> None:
        if obj.docstring:
            obj.docstring = _Docstring(obj.docstring.value, lineno=obj.docstring.lineno, parent=obj)
