"""The griffe extension behind the API pages: one copy of each docstring serves both languages."""

import re
from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import Any

import griffe
from griffe import DocstringSectionKind as Kind

from linreg.i18n import language, tr, translatable
from sitekit import fresh, pages
from sitekit.references import api_entries
from sitekit.usage import first_uses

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


@lru_cache(maxsize=1)
def _first_uses(cache_key: str) -> dict[str, str]:
    return first_uses()


def _ending(item: griffe.Object) -> list[str]:
    """The Markdown that ends an entry: a link to where it is used, and its source."""
    name = _public_name(item)
    if name is None:
        return []
    ending = []
    if page := _first_uses(fresh.inputs()).get(name):
        title = pages.title(page, language())
        if page in pages.chapters():
            title = tr("chapter {number}", number=pages.number(page))
        ending.append(tr("See it at work in [{title}]({link}).", title=title, link=f"../{page}.md"))
    if item.is_function or item.is_class:
        ending.append(f'??? example "{tr("Source code")}"\n\n    ```source\n    {name}\n    ```')
    return ending


def _public_name(item: griffe.Object) -> str | None:
    """The name of the entry for an object, which may be defined deeper in the package."""
    named = (name for name in api_entries() if name.endswith(f".{item.name}"))
    found = (name for name in named if item.modules_collection[name].canonical_path == item.path)
    return next(found, None)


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
            sections += map(griffe.DocstringSectionText, _ending(self.parent))
        return sections


class Bilingual(griffe.Extension):
    def on_instance(self, *, obj: griffe.Object, **_: Any) -> None:
        if obj.docstring:
            obj.docstring = _Docstring(obj.docstring.value, lineno=obj.docstring.lineno, parent=obj)
