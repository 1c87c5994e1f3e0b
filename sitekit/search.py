"""Turns a page's HTML into the plain sections that theme/scripts/ranking.ts searches."""

import html
import re

_HEADING = re.compile(r'<h[1-4][^>]*\bid="([^"]+)"[^>]*>(.*?)</h[1-4]>', re.DOTALL)
# Code, figures, controls, quizzes and displayed formulas; and MathML, which repeats a formula.
_UNSEARCHED = re.compile(
    r'<(math|svg|pre|script|button|form|summary|div(?= class="lr-formula"))\b.*?</\1>', re.DOTALL
)
_BLOCK_END = re.compile(r"</(?:p|div|li|td|th|dt|dd)>")


def _text(markup: str) -> str:
    text = re.sub(r"<[^>]*>|\u200b", "", _BLOCK_END.sub(" ", markup))
    return " ".join(html.unescape(text).split())


def sections(content: str) -> list[dict[str, str]]:
    """Each heading of the page, with its id and the text below it."""
    _, *parts = _HEADING.split(_UNSEARCHED.sub("", content))
    return [
        {"id": anchor, "title": _text(title), "text": _text(body)}
        for anchor, title, body in zip(parts[::3], parts[1::3], parts[2::3], strict=True)
    ]
