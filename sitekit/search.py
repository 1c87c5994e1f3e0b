"""Turns the pages' HTML into what theme/scripts/ranking.ts searches: sections, and named terms."""

import html
import re
from collections.abc import Iterator
from typing import TypedDict

_HEADING = re.compile(r'<h[1-4][^>]*\bid="([^"]+)"[^>]*>(.*?)</h[1-4]>', re.DOTALL)
# Code, figures, controls, quizzes and displayed formulas; and MathML, which repeats a formula.
_UNSEARCHED = re.compile(
    r"<(math|svg|pre|script|button|form|fieldset|summary|template"
    r'|p(?= class="cell-)|div(?= class="lr-formula"))\b.*?</\1>',
    re.DOTALL,
)
_BLOCK_END = re.compile(r"</(?:p|div|li|td|th|dt|dd)>")
_DEFINITION = re.compile(r"<dt>(.*?)</dt>\s*<dd>(.*?)</dd>", re.DOTALL)
_SYMBOL = re.compile(r"<tr>\s*<td>(.*?)</td>(.*?)</tr>", re.DOTALL)
_LINK = re.compile(r'<a href="\.\./([^"]*#[^"]+)">.*?</a>')
# These repeat what another section explains, or only ask about it or use it.
_SECOND_HAND = re.compile(r"exercise.*|quiz|summary|contents|linreg\..*")
_SECOND_HAND_PAGES = ("review", "practice", "teachers", "my-work", "credits", "glossary")


class Section(TypedDict):
    url: str
    page: str  # the page's title, unless this is the top of the page
    title: str
    text: str
    keywords: list[str]  # what the text puts in bold, as it does a term that it explains
    weight: float


class Term(TypedDict):
    names: list[str]  # the course's own first
    url: str  # the section that defines it
    meaning: str


def _text(markup: str) -> str:
    text = re.sub(r"<[^>]*>|\u200b", "", _BLOCK_END.sub(" ", _UNSEARCHED.sub("", markup)))
    return " ".join(html.unescape(text).split())


def sections(name: str, url: str, content: str) -> Iterator[Section]:
    """Each heading of the page, with the text below it."""
    _, *parts = _HEADING.split(_UNSEARCHED.sub("", content))
    page = ""
    for anchor, title, body in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        second_hand = _SECOND_HAND.fullmatch(anchor) or name in _SECOND_HAND_PAGES
        yield Section(
            url=f"{url}#{anchor}",
            page=page,
            title=_text(title),
            text=_text(body),
            keywords=[_text(bold) for bold in re.findall("<strong>(.{,40}?)</strong>", body)],
            weight=0.5 if second_hand else 1,
        )
        page = page or _text(title)


def terms(glossary: str) -> Iterator[Term]:
    """The glossary's entries and symbols. Their other names are the words in *emphasis*."""
    for heading, body in _DEFINITION.findall(glossary) + _SYMBOL.findall(glossary):
        if link := _LINK.search(body):
            own = re.split(r'<span (?:class="lr-math"|lang="\w+")>', heading)
            names = [_text(name).strip(" ()（）") for name in own]
            names += map(_text, re.findall("<em>(.*?)</em>", body))
            meaning = _text(_LINK.sub("", body))
            yield Term(names=[name for name in names if name], url=link[1], meaning=meaning)
