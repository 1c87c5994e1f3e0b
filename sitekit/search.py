"""Turns the pages' HTML into what theme/scripts/ranking.ts searches: sections, and named terms.

Every synonym comes from the glossary: a term's names from its entry, and everyday words from its
front matter. There, `alike` lists words that ask for the same thing, `filler` those that ask for
nothing, and `kinds` the word that asks for each kind of section.
"""

import html
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple, TypedDict

_HEADING = re.compile(r'<h([1-4])[^>]*\bid="([^"]+)"[^>]*>(.*?)</h[1-4]>', re.DOTALL)
# Code, figures, controls, quizzes and displayed formulas; and MathML, which repeats a formula.
_UNSEARCHED = re.compile(
    r"<(math|svg|pre|script|button|form|fieldset|summary|template"
    r'|p(?= class="cell-)|div(?= class="lr-formula"))\b.*?</\1>',
    re.DOTALL,
)
# A term in bold is being explained, and the title of a note is a small heading.
_STRESSED = re.compile(
    r'(?:<strong>|<details class="note[^>]*>\s*<summary>)(.*?)</(?:strong|summary)>'
)
_BLOCK_END = re.compile(r"</(?:p|div|li|td|th|dt|dd)>")
_DEFINITION = re.compile(r"<dt>(.*?)</dt>\s*<dd>(.*?)</dd>", re.DOTALL)
_SYMBOL = re.compile(r"<tr>\s*<td>(.*?)</td>(.*?)</tr>", re.DOTALL)
_LINK = re.compile(r'<a href="\.\./([^"]*#[^"]+)">.*?</a>')
# These repeat what another section explains, or only ask about it or use it.
_SECOND_HAND = re.compile(r"quiz|summary|contents|linreg\..*")
_SECOND_HAND_PAGES = ("review", "teachers", "credits", "glossary")
# How many mentions in the text a word is worth in a title, a cue and a term's meaning.
_TITLE, _CUE, _MEANING = 7.5, 3, 0.7


class Page(NamedTuple):
    url: str
    html: str
    meta: Mapping[str, Any]


class Section(TypedDict):
    url: str
    page: str  # the page's title, unless this is the top of the page
    title: str
    text: str
    cues: list[tuple[str, float]]  # what it is about, each with its weight
    weight: float


class Term(TypedDict):
    names: list[str]  # the course's own first
    url: str  # the section that defines it
    meaning: str


def _text(markup: str) -> str:
    text = re.sub(r"<[^>]*>|\u200b", "", _BLOCK_END.sub(" ", _UNSEARCHED.sub("", markup)))
    return " ".join(html.unescape(text).split())


def _cue(phrases: Iterable[str], weight: float) -> list[tuple[str, float]]:
    text = " ".join(filter(None, phrases))
    return [(text, weight)] if text else []


def _kinds(name: str, anchor: str, body: str) -> list[str]:
    holds = {
        "exercise": anchor.startswith("exercise"),
        "derivation": "lr-derivation" in body and anchor != "by-hand",
        "formula": "lr-formula" in body,
        "trouble": name == "troubleshooting",
    }
    return [kind for kind, found in holds.items() if found]


def _weight(name: str, anchor: str) -> float:
    if _SECOND_HAND.fullmatch(anchor) or name in _SECOND_HAND_PAGES:
        return 0.6
    return 0.9 if anchor.startswith("exercise") or name.startswith("api") else 1


def sections(name: str, page: Page, kinds: Mapping[str, str]) -> Iterator[Section]:
    """Each heading of the page, with the text below it."""
    _, *parts = _HEADING.split(page.html)
    top = parent = ""
    for level, anchor, heading, body in zip(*(parts[at::4] for at in range(4)), strict=True):
        if name == "glossary" and "<dt>" in body:
            continue  # an entry is found at the section that defines it
        title = _text(heading)
        parent = parent if level > "2" else title
        stressed = [anchor, *map(_text, _STRESSED.findall(body))]
        setting = [kinds[kind] for kind in _kinds(name, anchor, body)]
        setting += [parent] if level > "2" else []
        yield Section(
            url=f"{page.url}#{anchor}",
            page=top,
            title=title,
            text=_text(body),
            cues=[(title, _TITLE), *_cue(stressed, _CUE), *_cue(setting, _CUE)],
            weight=_weight(name, anchor),
        )
        top = top or title


def terms(glossary: str) -> Iterator[Term]:
    """The glossary's entries and symbols. Their other names are the words in *emphasis*."""
    for heading, body in _DEFINITION.findall(glossary) + _SYMBOL.findall(glossary):
        if link := _LINK.search(body):
            own = re.split(r'<span (?:class="lr-math"|lang="\w+")>', heading)
            names = [_text(name).strip(" ()（）、") for name in own]
            names += map(_text, re.findall("<em>(.*?)</em>", body))
            meaning = _text(_LINK.sub("", body))
            yield Term(names=[name for name in names if name], url=link[1], meaning=meaning)


def _listed(words: str | list[str]) -> list[str]:
    """Words from front matter, written as a list or with commas between them."""
    return words.split(", ") if isinstance(words, str) else list(map(str, words))


def index(pages: Mapping[str, Page]) -> dict[str, object]:
    """Everything that the search box needs, from one language's pages by name."""
    glossary = pages["glossary"]
    entries = list(terms(glossary.html))
    defined = {name for term in entries for name in term["names"]}
    found: list[Section] = []
    for name, page in pages.items():
        top, *rest = sections(name, page, glossary.meta["kinds"])
        keywords = _listed(page.meta.get("keywords", []))
        top["cues"] += _cue((word for word in keywords if word not in defined), _CUE)
        found += [top, *rest]
    for section in found:
        own = [term for term in entries if term["url"] == section["url"]]
        section["cues"] += _cue((name for term in own for name in term["names"]), _CUE)
        section["cues"] += _cue((term["meaning"] for term in own), _MEANING)
    return {
        "sections": found,
        "terms": entries,
        "alike": list(map(_listed, glossary.meta["alike"])),
        "filler": _listed(glossary.meta["filler"]),
    }
