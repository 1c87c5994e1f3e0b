import csv
import io
from xml.etree import ElementTree

import numpy as np
import pytest

from linreg.tables import fit_figure, predictions_csv, read_table, script

AWKWARD = ["=1+1", "+a", "-b", "@SUM(A1)", "＝c", "a;=1", '"""\'); 1 / 0 #\\', "<b>&{x}</b>"]


def text_with(name):
    text = io.StringIO()
    csv.writer(text).writerows([[name, "価格"], [0, 1], [1, "NA"], [2, 5], [3, 7]])
    return text.getvalue()


def test_the_predictions_file_has_a_row_for_each_example():
    data = read_table(io.StringIO("a,b,価格\n0,1,1\n1,1,NA\n2,0.1,5\n")).select(["a", "b"], 3)
    assert predictions_csv(data, np.array([1.5, 4])).decode().splitlines() == [
        "\ufeffrow number,a,b,価格,predicted y,residual y − h",
        "2,0.0,1.0,1.0,1.5,-0.5",
        "4,2.0,0.1,5.0,4,1",
    ]


@pytest.mark.parametrize("separator", ",;")
@pytest.mark.parametrize("name", AWKWARD)
def test_no_name_becomes_a_formula(name, separator):
    data = read_table(io.StringIO(text_with(name))).select()
    text = predictions_csv(data, data.y).decode("utf-8-sig")
    cells = next(csv.reader(io.StringIO(text), delimiter=separator))
    assert not any(cell.startswith(tuple("=+-@＝")) for cell in cells)
    assert next(csv.reader(io.StringIO(text)))[1].replace("'", "") == name.replace("'", "")


@pytest.mark.parametrize("name", AWKWARD)
def test_the_script_repeats_the_fit_of_pasted_text(name):
    table = read_table(io.StringIO(text_with(name)))
    names = {}
    exec(script(table, table.select(), io.StringIO(text_with(name))), names)
    assert names["result"].theta == pytest.approx([1, 2])
    assert names["data"].x_labels == (name,)


def test_the_script_keeps_the_options_and_tells_duplicates_apart(tmp_path):
    path = tmp_path / "it's.csv"
    path.write_text("a;a;y\n9;0;1\n7;1,000;3\n8;2,000;5\n1;3,000;7\n")
    table = read_table(path, decimal=",")
    names = {}
    exec(script(table, table.select([1, 2], "y"), str(path)), names)
    assert names["result"].theta == pytest.approx([1, 0, 2], abs=1e-12)


def test_a_name_is_text_in_the_figure():
    data = read_table(io.StringIO(text_with("<b>&{x}</b>"))).select()
    figure = ElementTree.fromstring(fit_figure(data, np.array([1.0, 2.0])).svg())
    assert "<b>&{x}</b>" in figure.itertext()
