"""A chapter as a Jupyter notebook, made from the Markdown of its page."""

import ast
import json
import re
import textwrap
from typing import Any
from urllib.parse import urljoin

import yaml

from linreg.i18n import language, tr
from linreg.plot.svg import COLOURS
from sitekit import cells
from sitekit.markdown import derivation, values
from sitekit.markdown.source import source_of
from sitekit.pages import FENCE

Cell = dict[str, Any]

# Jupyter knows nothing of the macros in markdown/math.py.
_PLAIN_LATEX = {
    r"\hcol{": rf"{{\color{{{COLOURS['line']}}}",
    r"\ecol{": rf"{{\color{{{COLOURS['error']}}}",
    r"\acol{": rf"{{\color{{{COLOURS['path']}}}",
    r"\tzero": rf"{{\color{{{COLOURS['theta0']}}}\theta_0}}",
    r"\tone": rf"{{\color{{{COLOURS['theta1']}}}\theta_1}}",
    r"\changed": r"\boxed",
    r"\brk": "",
}
_ADMONITION = re.compile(
    r'^(?P<indent> *)(?P<mark>!!!|\?\?\?)\+? (?P<kind>\w+)(?: [\w-]+)*(?: "(?P<title>.*)")?\n'
    r"(?P<body>(?:\n*(?P=indent)    .*\n)+)",
    re.MULTILINE,
)
_LINK = re.compile(r"\]\((?:([\w/-]+?)\.md)?([?#][\w.=#-]+)?\)")
# A notebook takes the route with code.
_WITHOUT_CODE = re.compile(
    r"^(?P<level>#+) .*\.no-code.*\n(?:(?!(?P=level) |#{1,2} ).*\n)*"  # a section
    r"|^(?:.+\n)+ *\{:? ?\.no-code ?\}\n"  # a paragraph
    r"|^(?:!!!|\?\?\?)\+? \w+ no-code.*\n(?:\n*    .*\n)+"  # a box
    r'|<(?P<tag>div|span) class="no-code"(?s:.*?)</(?P=tag)>',
    re.MULTILINE,
)
_ROUTE_TAGS = re.compile(r'<(div|span) class="with-code"[^>]*>(?P<kept>.*?)</\1>', re.DOTALL)


def notebook(page: str, markdown: str, page_url: str, wheel_url: str) -> str:
    """The text of the .ipynb file, in the current language."""
    text = _WITHOUT_CODE.sub("", values.substitute(markdown, page) + "\n")
    text = _ADMONITION.sub(_admonition, _ROUTE_TAGS.sub(r"\g<kept>", text))
    text = _LINK.sub(lambda link: _absolute_link(link, page_url), text)
    title, _, text = text.strip().partition("\n")
    content = [_prose(title), *_setup(page_url, wheel_url), *_labels(text)]
    position = 0
    for fence in FENCE.finditer(text):
        content += [_prose(text[position : fence.start()]), *_fence(fence)]
        position = fence.end()
    content.append(_prose(text[position:]))
    document = {
        "nbformat": 4,
        "nbformat_minor": 4,
        "metadata": {
            "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}
        },
        "cells": [cell for cell in content if cell["source"]],
    }
    return json.dumps(document, ensure_ascii=False, indent=1)


def _setup(page_url: str, wheel_url: str) -> list[Cell]:
    note = tr(
        "Run the cells from the top; the first installs `linreg`. Figures don't move in a "
        "notebook: change a control's starting value in the code and run the cell again, or "
        "use [this chapter on the site]({url}).",
        url=page_url,
    )
    return [
        _prose(note),
        _code(f"%pip install --quiet {wheel_url}"),
        _code(f'import linreg\n\nlinreg.set_language("{language()}")'),
    ]


def _labels(text: str) -> list[Cell]:
    """A cell with the translations of the figures' own words, which the wheel does not have."""
    figures = (f["body"].split()[0] for f in FENCE.finditer(text) if f["kind"] == "figure")
    nodes = (node for figure in figures for node in ast.walk(ast.parse(cells.source(figure))))
    words = (node.value for node in nodes if isinstance(node, ast.Constant))
    labels = {word: tr(word) for word in words if isinstance(word, str) and tr(word) != word}
    if not labels:
        return []
    table = json.dumps(labels, ensure_ascii=False, indent=4)
    code = f'linreg.i18n.translations("{language()}").update({table})'
    return [_code(f"# {tr('The words in the figures')}\n{code}", tags=["labels"])]


def _fence(fence: re.Match[str]) -> list[Cell]:
    body = textwrap.dedent(fence["body"]).strip()
    match fence["kind"]:
        case "cell" | "figure":
            cell_id, raises = body.split()[0], " raises " in body
            return [_code(cells.source(cell_id), tags=["raises-exception"] if raises else [])]
        case "exercise":
            return _exercise(**yaml.safe_load(body))
        case "quiz":
            return [_prose(_quiz(yaml.safe_load(body)))]
        case "derivation":
            steps = derivation.parse(body)
            rows = (f"$$\n{tex.removeprefix('let ')}\n$$\n\n> {reason}" for tex, reason, _ in steps)
            return [_prose("\n\n".join(rows))]
        case "route":
            return []
        case "source":
            return [_markdown(_listing(source_of(body)))]
    return [_markdown(textwrap.dedent(fence[0]))]


def _exercise(name: str, hints: list[str]) -> list[Cell]:
    folded_hints = (
        _folded(tr("Hint {number} of {count}", number=number, count=len(hints)), hint)
        for number, hint in enumerate(hints, 1)
    )
    solution = _listing(cells.source(f"exercises/{name}_solution"))
    return [
        _code(cells.source(f"exercises/{name}")),
        _code(f'linreg.check({name}, "{name}")'),
        _prose("\n".join(folded_hints)),
        _markdown(_folded(tr("Show the solution"), solution)),
    ]


def _quiz(quiz: dict[str, Any]) -> str:
    options = list(enumerate(quiz.get("options", []), 1))
    choices = "\n".join(f"{number}. {option['text']}" for number, option in options)
    verdicts = "\n".join(
        f"{number}. {'✓' if option.get('right') else '✗'} {option['why']}"
        for number, option in options
    )
    answer = _folded(tr("Show the answer"), verdicts or quiz["why"])
    return f"{quiz['question']}\n\n{choices}\n\n{answer}"


def _admonition(block: re.Match[str]) -> str:
    title = block["title"] or block["kind"].title()
    body = _ADMONITION.sub(_admonition, textwrap.dedent(block["body"])).strip()
    text = f"**{title}**\n\n{body}\n"
    if FENCE.search(body):  # a fence becomes cells of its own, which nothing can enclose
        return text
    if block["mark"] == "???":
        return textwrap.indent(_folded(title, body), block["indent"])
    return textwrap.indent(text, block["indent"] + "> ", lambda _: True)


def _absolute_link(link: re.Match[str], page_url: str) -> str:
    path = f"../{link[1]}/".replace("/index/", "/") if link[1] else ""
    return f"]({urljoin(page_url, path)}{link[2] or ''})"


def _folded(summary: str, body: str) -> str:
    return f"<details><summary>{summary}</summary>\n\n{body}\n\n</details>\n"


def _listing(code: str) -> str:
    return f"```python\n{code}\n```"


def _prose(text: str) -> Cell:
    for macro, plain in _PLAIN_LATEX.items():
        text = text.replace(macro, plain)
    text = re.sub(r" ?\{ ?(#[\w-]+|\.[a-z])[^{}]*\}$", "", text, flags=re.MULTILINE)
    # Jupyter's Markdown leaves the stars in 語**「太字」**語.
    return _markdown(re.sub(r"(`[^`\n]*`)|\*\*(.+?)\*\*", _bold_unless_code, text))


def _bold_unless_code(found: re.Match[str]) -> str:
    return found[1] or f"<b>{found[2]}</b>"


def _markdown(text: str) -> Cell:
    return {"cell_type": "markdown", "metadata": {}, "source": text.strip()}


def _code(code: str, **metadata: object) -> Cell:
    empty: Cell = {"execution_count": None, "outputs": []}
    return {"cell_type": "code", "metadata": metadata, "source": code, **empty}
