"""Typesets `$…$` and `$$…$$` with KaTeX at build time, so that pages need no script for it."""

from functools import cache
from html import unescape
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.treeprocessors import Treeprocessor
from pymdownx.arithmatex import ArithmatexExtension

from sitekit.deno import DenoError, Service
from sitekit.paths import SITEKIT

# The classes are coloured in theme/styles/math.css, as the figures are.
MACROS = {
    r"\hcol": r"\htmlClass{lr-tex-line}{#1}",
    r"\ecol": r"\htmlClass{lr-tex-error}{#1}",
    r"\acol": r"\htmlClass{lr-tex-path}{#1}",
    r"\tzero": r"\htmlClass{lr-tex-theta0}{\theta_0}",
    r"\tone": r"\htmlClass{lr-tex-theta1}{\theta_1}",
    r"\changed": r"\htmlClass{lr-tex-changed}{#1}",
    r"\brk": r"\newline\quad{}",
}
_CLOSING = ".,:;?)、。：？）」"


@cache
def _katex() -> Service:
    return Service(SITEKIT / "tools" / "katex.ts")


@cache
def typeset(tex: str, *, display: bool = False) -> str:
    """A formula as HTML for the eye, with MathML for screen readers."""
    try:
        return str(_katex().ask({"tex": tex, "display": display, "macros": MACROS}))
    except DenoError as error:
        raise ValueError(f"bad LaTeX in ${tex}$: {error}") from None


class _Typesetter(Treeprocessor):
    def run(self, root: Element) -> None:
        for element in root.iterfind(".//*[@class='arithmatex']"):
            display = element.tag == "div"
            html = typeset(unescape(element.text or "").strip(), display=display)
            # Punctuation goes inside, or a line could start with it.
            tail = (element.tail or "").lstrip(_CLOSING)
            element.text = self.md.htmlStash.store(html) + (element.tail or "").removesuffix(tail)
            element.tail = tail
            element.set("class", "lr-formula" if display else "lr-math")


class MathExtension(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        # Arithmatex only finds the formulas.
        ArithmatexExtension(
            generic=True,
            inline_syntax=["dollar"],
            block_syntax=["dollar"],
            tex_inline_wrap=["", ""],
            tex_block_wrap=["", ""],
        ).extendMarkdown(md)
        md.treeprocessors.register(_Typesetter(md), "typeset", 15)  # after "inline"


makeExtension = MathExtension
