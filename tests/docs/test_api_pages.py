"""The API pages and the package's public names agree."""

import inspect
import pkgutil

import pytest
from bs4 import BeautifulSoup

import linreg
from linreg.tables.cells import MISSING_MARKS
from sitekit.api import EXPLAINED_IN, USED_ELSEWHERE
from tests.support.api import documented, entries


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


def test_each_function_has_an_example_and_a_chapter():
    functions = {name: item for name, item in documented().items() if name in entries()}
    functions = {name: item for name, item in functions.items() if item.is_function}
    assert [name for name, item in functions.items() if ">>>" not in item.docstring.value] == []
    names = {item.name for item in functions.values()}
    linked = {name for explained in EXPLAINED_IN.values() for name in explained}
    assert names == linked | USED_ELSEWHERE.keys()


@pytest.mark.parametrize(("root", "label"), [("", "引数"), ("en/", "Parameters")])
def test_an_entry_has_its_formula_example_and_link(site, root, label):
    page = BeautifulSoup((site / root / "api/model/index.html").read_text("utf-8"), "html.parser")
    entry = page.find(id="linreg.cost").parent
    assert r"\frac{1}{2m}" in entry.select_one(".lr-formula annotation").text
    assert label in entry.text and "(m,)" in entry.text and ">>> linreg.cost(" in entry.text
    assert entry.select_one("a[href='../../cost/']")
    assert (inspect.getdoc(linreg.cost).splitlines()[0] in entry.text) == (root == "en/")


def test_the_command_page_lists_every_missing_value_mark(site):
    page = BeautifulSoup((site / "api/command/index.html").read_text("utf-8"), "html.parser")
    assert set(MISSING_MARKS) <= {code.text for code in page.select("p > code")}
