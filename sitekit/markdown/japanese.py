"""Joins the lines of a Japanese paragraph, since a browser shows each break as a space."""

import re
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.treeprocessors import Treeprocessor

JAPANESE = re.compile(r"[、-ヿ一-鿿！-｠]")
_GAP = re.compile(
    r"""
    (?<=[A-Za-z0-9,.]) (?P<between_words>\n) [ ]* (?=[A-Za-z0-9])
    | [ ]*\n[ ]* (?![ {])  # a line that starts with a brace is an attribute list
    | (?<=[、。]) [ ]+ (?![ {])  # YAML has already turned its line breaks into spaces
    """,
    re.VERBOSE,
)


def _join(text: str | None) -> str | None:
    return text and _GAP.sub(lambda gap: gap["between_words"] or "", text)


class _LineJoiner(Treeprocessor):
    def run(self, root: Element) -> None:
        for block in root.iter():
            if block.tag in ("p", "li", "dd") and JAPANESE.search("".join(block.itertext())):
                for element in block.iter():
                    if element.tag != "code":
                        element.text = _join(element.text)
                    element.tail = _join(element.tail)


class JapaneseExtension(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        md.treeprocessors.register(_LineJoiner(md), "japanese", 12)  # before "prettify"


makeExtension = JapaneseExtension
