"""The API pages and the package's public names agree."""

import inspect
import pkgutil
import re
from functools import cache

import pytest
from bs4 import BeautifulSoup

import linreg
from linreg.tables.cells import MISSING_MARKS
from sitekit.references import api_entries
from sitekit.usage import first_uses
from tests.support.api import documented, entries


@cache
def parsed(file):
    return BeautifulSoup(file.read_text("utf-8"), "html.parser")


def public_names(module):
    defined = (name for name, item in vars(module).items() if inspect.isfunction(item))
    own = [name for name in defined if getattr(module, name).__module__ == module.__name__]
    for name in getattr(module, "__all__", [name for name in own if name[0] != "_"]):
        item = getattr(module, name)
        yield from public_names(item) if inspect.ismodule(item) else [f"{module.__name__}.{name}"]


def test_every_public_name_is_documented_once():
    assert sorted(set(public_names(linreg)) - set(entries())) == []
    assert len(entries()) == len(set(entries()))


def test_only_the_classes_that_public_functions_return_are_added():
    added = set(entries()) - set(public_names(linreg))
    assert [name for name in added if not inspect.isclass(pkgutil.resolve_name(name))] == []


def test_each_function_has_an_example():
    functions = {name: item for name, item in documented().items() if name in entries()}
    functions = {name: item for name, item in functions.items() if item.is_function}
    assert [name for name, item in functions.items() if ">>>" not in item.docstring.value] == []


def test_a_name_belongs_to_the_page_that_shows_its_source_or_first_calls_it():
    uses = first_uses()
    assert uses["linreg.gradient"] == "gradient"
    assert uses["linreg.plot.surface"] == "shape"


@pytest.mark.parametrize("root", ["", "en/"])
def test_each_entry_opens_its_source(site, root):
    for name, file in api_entries().items():
        page = parsed(site / root / file.removesuffix("/index") / "index.html")
        source = page.find(id=name).parent.select("details .lr-source")[-1].text
        assert re.search(rf"^(def|class) {name.rpartition('.')[2]}\b", source, re.MULTILINE)


@pytest.mark.parametrize(("root", "label"), [("", "引数"), ("en/", "Parameters")])
def test_an_entry_has_its_formula_example_and_link(site, root, label):
    page = parsed(site / root / "api/model/index.html")
    entry = page.find(id="linreg.cost").parent
    assert r"\frac{1}{2m}" in entry.select_one(".lr-formula annotation").text
    assert label in entry.text and "(m,)" in entry.text and ">>> linreg.cost(" in entry.text
    assert entry.select_one("a[href='../../cost/']")
    assert (inspect.getdoc(linreg.cost).splitlines()[0] in entry.text) == (root == "en/")


def test_the_command_page_lists_every_missing_value_mark(site):
    page = parsed(site / "api/command/index.html")
    assert set(MISSING_MARKS) <= {code.text for code in page.select("p > code")}
