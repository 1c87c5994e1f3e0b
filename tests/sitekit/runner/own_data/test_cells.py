"""The table in the cells of its own page, and of no other."""

import subprocess
import sys

import linreg
from tests.support.own_data import LINE


def test_cells_have_the_sample_until_a_table_is_brought(reader):
    assert reader.run("len(table), len(x)") == "(120, 120)"
    above = ["total = float(y.sum())"]
    assert float(reader.run("total", above=above)) == linreg.datasets.japan_ice_cream().y.sum()
    reader.bring(LINE)
    assert reader.run("total", above=above) == "12.0"
    reader.set(x="2 b", y="1 a")
    assert reader.run("total", above=above) == "6.0"
    assert reader.run("x", above=["x = 7"]) == "7"


def test_cells_have_no_columns_while_the_choice_fails(reader):
    reader.run("x")
    reader.bring("a,b\n1,2\n2,oops\n3,4")
    assert (reader.run("len(table)"), reader.run("x")) == ("3", "NameError")


def test_a_cell_cannot_change_what_the_page_shows(reader):
    reader.bring(LINE)
    before = reader.download("predictions.csv")
    reader.run("x *= 0\ny *= 0")
    assert reader.download("predictions.csv") == before


def test_the_next_page_has_none_of_it(reader):
    reader.bring(LINE)
    assert reader.run("len(table)") == "4"
    reader.visit += 1
    assert reader.run("table", cell="playground/scratch") == "NameError"
    assert reader.run("len(table)") == "120"


def test_other_pages_do_not_import_it():
    code = "import sys, sitekit.runner.session; print(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert "sitekit.runner.page" in imported
    assert "own_data" not in imported and "linreg.tables" not in imported
