"""Every English text has one Japanese form, and every Japanese form has a use."""

import ast
import re
import tokenize
import tomllib
from collections import Counter
from contextlib import suppress
from string import Formatter

import pytest

from sitekit.paths import CELLS, DOCS, PACKAGE, ROOT, SITEKIT
from sitekit.runtime.messages import browser_messages
from tests.support.api import docstring_texts

ENTRIES = [
    entry
    for folder in (PACKAGE, SITEKIT, DOCS)
    for file in folder.glob("locale/ja/*.toml")
    for entry in tomllib.loads(file.read_text("utf-8")).items()
]
JAPANESE = dict(ENTRIES)


def calls(files, names):
    for file in files:
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Call) and ast.unparse(node.func).split(".")[-1] in names:
                yield node


def strings(*nodes):
    found = (inner for node in nodes for inner in ast.walk(node))
    return {n.value for n in found if isinstance(n, ast.Constant) and isinstance(n.value, str)}


def messages():
    folders = (PACKAGE, SITEKIT, DOCS, ROOT / "benchmarks")
    files = [file for folder in folders for file in folder.rglob("*.py")]
    firsts = [call.args[0] for call in calls(files, ("tr", "translatable"))]
    assert not [ast.unparse(first) for first in firsts if isinstance(first, ast.JoinedStr)]
    return {first.value for first in firsts if isinstance(first, ast.Constant)}


def templates():
    sources = (file.read_text("utf-8") for file in SITEKIT.rglob("*.html"))
    return {text for source in sources for _, text in re.findall(r"\btr\((.)(.+?)\1", source)}


def comments():
    found = set()
    for file in CELLS.rglob("*.py"):
        with file.open(encoding="utf-8") as code:
            tokens = tokenize.generate_tokens(code.readline)
            found |= {t.string.removeprefix("# ") for t in tokens if t.type == tokenize.COMMENT}
    return found


def cell_trees():
    for file in CELLS.rglob("*.py"):
        with suppress(SyntaxError):  # a cell that shows a mistake
            yield ast.parse(file.read_text("utf-8"))


def control_labels():
    controls = calls(CELLS.rglob("*.py"), ("slider", "choice", "point", "player"))
    return strings(*controls)


SOURCES = {
    "messages": messages,
    "templates": templates,
    "browser": lambda: set(browser_messages()),
    "comments": comments,
    "controls": control_labels,
    "docstrings": docstring_texts,
}


@pytest.fixture(scope="module")
def english():
    return {kind: find() for kind, find in SOURCES.items()}


@pytest.mark.parametrize("kind", SOURCES)
def test_every_text_with_words_is_translated(english, kind):
    assert english[kind]
    worded = {text for text in english[kind] if re.search("[A-Za-z]{2}", re.sub("`.*?`", "", text))}
    assert sorted(worded - JAPANESE.keys()) == []


def test_no_translation_is_unused(english):
    # A cell's text may be a label in a figure, which linreg.plot translates.
    labels = strings(*cell_trees())
    assert sorted(JAPANESE.keys() - labels.union(*english.values())) == []


def test_no_text_is_translated_twice():
    assert [text for text, count in Counter(text for text, _ in ENTRIES).items() if count > 1] == []


def test_translations_keep_their_placeholders(english):
    def fields(text):
        return {field[1:] for field in Formatter().parse(text) if field[1] is not None}

    filled = (english["messages"] | english["templates"] | english["browser"]) & JAPANESE.keys()
    assert [text for text in filled if fields(text) != fields(JAPANESE[text])] == []


def test_translated_docstrings_keep_their_code_and_formulas(english):
    def fixed(text):
        return set(re.findall(r"`[^`]+`|\$[^$]+\$", text))

    translated = english["docstrings"] & JAPANESE.keys()
    assert [text for text in translated if not fixed(text) <= fixed(JAPANESE[text])] == []
