"""Reads a formula's LaTeX into a tree, the way a reader sees it on the page."""

import re
from functools import cache

from lark import Lark, UnexpectedInput

GREEK = (
    "alpha|beta|gamma|delta|varepsilon|epsilon|eta|theta|kappa|lambda|mu|rho|sigma|tau|phi|omega|pi"
)
LETTER = rf"(?:\\Delta )?(?:[A-Za-z]|\\(?:{GREEK}) |\\text \{{[A-Za-z]+\}})"
BRACED = r"\{(?:[^{}]|\{[^{}]*\})*\}"
LABEL = rf"'|\^\{{(?:\*|\\text {BRACED}|\([kt](?:[+-]1)?\))\}}"

GRAMMAR = rf"""
line: [RELATION] sum (RELATION sum)*
?sum: product | "+" product | "-" product -> negate
    | sum "+" product -> add | sum "-" product -> subtract
?product: power
    | power product -> beside
    | power "\\cdot " product -> times
    | power "/" power -> divide
    | "\\sum _{{" NAME "=1}}^{{" sum "}}" product -> total
    | "\\frac {{\\partial }}{{\\partial " variable "}}" product -> operator
?power: atom | atom "^{{" sum "}}" | atom "^{{\\top }}" -> transpose
    | ("\\log " | "\\ln ") power -> logarithm
    | "\\exp " atom -> exponential
?atom: NUMBER -> number
    | variable
    | NAME "(" sum ("," sum)* ")" -> call
    | "(" sum ("," sum)* ")" -> brackets
    | "[" sum "]" -> brackets
    | "\\lvert " sum "\\rvert " -> absolute
    | "\\bar {{" NAME "}}" -> mean
    | "\\overline {{" sum "}}" -> average
    | "\\sqrt {{" sum "}}" -> root
    | "\\frac {{" sum "}}{{" sum "}}" -> divide
    | "\\frac {{\\partial " product "}}{{\\partial " variable "}}" -> derivative
    | "\\begin pmatrix" row ("\\\\ " row)* "\\end pmatrix" -> matrix
row: sum ("&" sum)*
variable: NAME [INDEX]

NAME: /(?:{LETTER}|\\(?:hat|tilde) \{{{LETTER}\}})(?:_{BRACED})?(?:{LABEL})?/
INDEX.2: /\^\{{\((?:[ijm]|\d+)\)\}}/
NUMBER: /\d+(?:\.\d+)?/
RELATION: "=" | ":=" | "<" | ">" | "\\le " | "\\ge " | "\\ne " | "\\approx " | "\\iff "
"""

SYNONYMS = {
    r"\tzero": r"\theta _{0}",
    r"\tone": r"\theta _{1}",
    r"\times": r"\cdot ",
    r"\leq": r"\le ",
    r"\geq": r"\ge ",
    r"\neq": r"\ne ",
    r"\lt": "<",
    r"\gt": ">",
    r"\coloneqq": ":=",
    r"\{": "[",
    r"\}": "]",
}
# Colour, size and spacing say nothing, and their braces can't be seen, so they group nothing.
UNSEEN = re.compile(
    r"\\(changed|[hea]col|brk|left|right|[bB]igg?[lr]?|q?quad|displaystyle|textstyle|[,;:! ])|~"
)
WITH_ARGUMENT = {"^", "_", r"\sqrt", r"\bar", r"\overline", r"\hat", r"\tilde"}


class MathsError(Exception):
    """A formula is unreadable or wrong."""


@cache
def read(latex):
    """The tree of one line: an optional leading relation, then sides with relations between."""
    text = plain(latex)
    try:
        return _parser().parse(text)
    except UnexpectedInput as error:
        raise MathsError(f"unknown notation at `{text[error.pos_in_stream :]}`") from None


def plain(latex):
    """One spelling for formulas that look the same, with braces round every argument."""
    tokens = re.findall(r"\\[A-Za-z]+|\\.|\S", latex.replace("{,}", ""))
    if tokens.count("{") != tokens.count("}"):
        raise MathsError("the braces do not match")
    tokens = [token for token in reversed(tokens) if not UNSEEN.fullmatch(token)]
    text = ""
    while tokens:
        text += _take(tokens)
    return re.sub(r"\|([^|]*)\|", r"\\lvert \1\\rvert ", text)


def _take(tokens):
    """Pop one token or braced group, with any arguments that it takes."""
    if not tokens:
        raise MathsError("the formula ends too soon")
    token = tokens.pop()
    if token == "{":
        text = ""
        while tokens and tokens[-1] != "}":
            text += _take(tokens)
        del tokens[-1:]
        return text
    if token in (r"\frac", r"\tfrac", r"\dfrac"):
        above, below = _take(tokens), _take(tokens)
        if above.startswith("d") and below.startswith("d") and below != "d":
            above, below = r"\partial " + above[1:], r"\partial " + below[1:]
        return rf"\frac {{{above}}}{{{below}}}"
    if token in (r"\text", r"\mathrm"):
        return rf"\text {{{_take(tokens)}}}"
    spelling = SYNONYMS.get(token, token + " " if token.startswith("\\") else token)
    return f"{spelling}{{{_take(tokens)}}}" if token in WITH_ARGUMENT else spelling


@cache
def _parser():
    return Lark(GRAMMAR, start="line", parser="lalr")
