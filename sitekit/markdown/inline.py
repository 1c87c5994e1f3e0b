"""Markdown for the short texts inside fences: reasons, hints, questions."""

from functools import cache

from markdown import Markdown

from sitekit.markdown.japanese import JapaneseExtension
from sitekit.markdown.math import MathExtension

_markdown = Markdown(extensions=[MathExtension(), JapaneseExtension()])
# Without the other block rules, "1. " or "> 0" at the start of a text stays text.
for _rule in ("indent", "code", "hashheader", "setextheader", "hr", "olist", "ulist", "quote"):
    _markdown.parser.blockprocessors.deregister(_rule)


@cache
def render_inline(text: str) -> str:
    """One paragraph of Markdown with mathematics, as HTML with no `<p>` around it."""
    html = _markdown.reset().convert(text.strip())
    if html.count("<p>") > 1:
        raise ValueError(f"expected one paragraph, but got several: {text!r}")
    return html.removeprefix("<p>").removesuffix("</p>")
