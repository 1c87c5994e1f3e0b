"""What the form shows and offers for a table."""

import csv
import io
import subprocess
import sys
from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from linreg import datasets
from sitekit.runner.own_data import source
from tests.support.own_data import LINE, WHEEL
from tests.support.workbook import workbook


def text(view, selector):
    return view.select_one(selector).get_text()


def formula(view):
    return " ".join(text(view, ".own-data-formula").split())


def reported(view, name):
    return view.find("a", string=name).find_next("td").text


def controls(view):
    return [select["name"] for select in view("select")]


def columns(view):
    return [text(view, f"[name={name}] [selected]") for name in "xy"]


def test_a_file_gives_its_line_and_its_limit(reader):
    view = reader.bring(LINE)
    assert formula(view) == "h(x) = 1.5 + 1 x"
    assert (reported(view, "R²"), reported(view, "RMSE on all rows")) == ("0.8333", "0.5")
    assert len(view.select("[data-step=line] [role=img]")) == 2
    limits = view.select("[data-step=descent] tbody tr")[0]("td")
    assert [float(cell.text) for cell in limits] == [pytest.approx(0.476, abs=1e-3), 2]
    assert not source.ATTACHMENT.exists()


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        ("y,x,z\n1,5,2\n2,7,1\n4,8,0", ["x", "y"]),
        ("no,name,a,b,year\n1,p,5,2,2007\n2,q,7,1,2007\n3,r,8,0,2007", ["a", "b"]),
        ("shop_id,a,grid\n71,5,2\n18,7,1\n40,8,0", ["a", "grid"]),
        ("day,sales\n1,5\n2,7\n3,8", ["day", "sales"]),
        ("date,a,b\n2024-01-01,5,1\n2024-01-02,7,9\n2024-01-03,8,4", ["a", "b"]),
    ],
)
def test_the_first_choice_is_of_columns_that_measure_something(reader, table, expected):
    assert columns(reader.bring(table)) == expected


def test_a_corrected_file_keeps_the_columns_or_says_which_is_gone(reader):
    choice = {"x": "3 c", "y": "1 a"}
    view = reader.bring("b,a,new,c\n1,5,2,3\n2,7,1,9\n4,8,0,4", **choice)
    assert columns(view) == ["c", "a"] and not view.select(".own-data-question")
    view = reader.bring("A,b,c\n1,5,2\n2,7,1\n4,8,0", **choice)
    assert 'no column "a"' in text(view, ".own-data-question")
    view = reader.bring("p,q\n1,5\n2,7\n4,8", **choice)
    assert columns(view) == ["p", "q"] and not view.select(".own-data-question")


def test_the_file_is_read_again_only_when_the_way_to_read_it_changes(reader, monkeypatch):
    reads, read = [], source.Source.read
    monkeypatch.setattr(source.Source, "read", lambda *both: reads.append(1) or read(*both))
    reader.bring(LINE)
    reader.set(x="2 b", y="1 a", at="2")
    reader.download("figure.svg")
    reader.run("x")
    assert len(reads) == 1
    reader.set(header="1")
    assert len(reads) == 2


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize(
    "table",
    [
        "a;b\n1,228;1\n2,456;3",
        "c,2019,2020\np,1,2\nq,2,5",
        "a,b\n12,30\n15,34\n19,45\n22,47\n68,156",
        "a,b\n12,30\n15,-999\n19,45\n22,47\n28,61",
        "a,b\n1/2/2024,30\n1/3/2024,34\n1/5/2024,45",
    ],
)
def test_each_button_of_a_question_gives_its_own_line(reader, language, table):
    reader.language = language
    view = reader.bring(table)
    assert not view.select("svg, [data-action=download]")
    labels = [button.text for button in view.select(".own-data-question button")]
    assert len({formula(reader.press(view, label)) for label in labels}) == 2


def test_rows_are_left_out_by_tick_tap_or_number_and_can_come_back(reader):
    table = "a,b\n" + "".join(f"{i},{2 * i}\n" for i in range(1, 30)) + "15,500\n"
    view = reader.bring(table)
    assert [int(box["value"]) for box in view.select("[checked]")] == [2, 3, 4, 5, 28, 29, 30, 31]
    tapped = [reader.set(tap=f"{picture},0.55,0.1") for picture in (0, 1)]
    for picked in (*tapped, reader.press(view, "Find the largest residual")):
        assert text(picked, ".own-data-picked span") == "Row 31: 15 | 500"
    without = reader.press(picked, "Leave out this row")
    for each in (without, reader.set(toggle=",31"), reader.set(leave_out="３１")):
        assert formula(each).endswith(" + 2 x") and not each.select("[value='31'][checked]")
    for back in (
        reader.press(without, "Undo my choices of rows"),
        reader.set(leave_out="31", toggle="31"),
    ):
        assert formula(back) == formula(view)


def test_a_faulty_list_of_rows_can_be_mended_without_losing_the_columns(reader):
    view = reader.bring(LINE, x="2 b", y="1 a", leave_out="two")
    assert '"two"' in text(view, ".own-data-problem")
    assert columns(reader.press(view, "Undo my choices of rows")) == ["b", "a"]


@pytest.mark.parametrize(
    "form", [{"degree": "2"}, {"x": "1 Daily high (°C)", "x2": "3 Humidity (%)"}]
)
def test_a_curve_and_several_inputs_agree_with_numpy(reader, form):
    data = datasets.japan_ice_cream("high", "humidity")
    at, (high, humidity) = {"at": "25", "at2": "60"}, data.x.T
    second, typed = (high**2, 625) if "degree" in form else (humidity, 60)
    rows, held = np.column_stack([high**0, high, second]), np.arange(120) % 5 == 4
    theta, trained = (np.linalg.lstsq(rows[s], data.y[s])[0] for s in (slice(None), ~held))
    view = reader.set(**form, **at)
    miss = np.sqrt(np.mean((rows[held] @ trained - data.y[held]) ** 2))
    assert reported(view, "RMSE on held-out rows") == f"{miss:.4g}"
    assert f"is {theta @ [1, 25, typed]:.6g}." in text(view, "[data-step=predict] [role=status]")
    names = {}
    exec(reader.download("repeat_fit.py", **form), names)
    assert names["result"].residuals == pytest.approx(data.y - rows @ theta)


def test_the_script_has_the_install_line_the_language_and_the_rows_left_out(reader):
    reader.language = "ja"
    reader.bring(LINE + "9,0\n", file=None)
    script = reader.download("repeat_fit.py", leave_out="6")
    printed = subprocess.check_output(
        [sys.executable, "-X", "utf8", "-c", script], encoding="utf-8"
    )
    assert f"pip install {WHEEL}" in script
    assert "除いた行: 6 行目" in printed and "h(x) = 1.5 + 1 x" in printed


def test_the_controls_suit_the_source(reader):
    rest = ["decimal", "header", "across", "x", "y", "degree"]
    assert controls(reader.bring(LINE)) == ["encoding", "separator", *rest]
    assert controls(reader.bring(LINE, file=None)) == ["separator", *rest]
    assert controls(reader.bring(workbook(one=[[1, 2], [2, 5]]))) == ["sheet", *rest]


def test_another_sheet_can_be_chosen_when_one_fails(reader):
    reader.bring(workbook(empty=[], data=[["a", "b"], [1, 2], [2, 5]]))
    view = reader.set(sheet="empty")
    assert "empty" in text(view, ".own-data-problem")
    assert [option["value"] for option in view.select("[name=sheet] option")][1:] == [
        "empty",
        "data",
    ]


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        ("", "empty"),
        (b"PK\x03\x04 and no more", "neither a text table nor"),
        ("a,b\n1,2\n2,oops\n3,4", 'Row 3, column "b": "oops"'),
        ("a,b\n1,2\n1,3", '"a" has only 1'),
        ("a,b\n1,2", '"a" has only 1'),
        ("a,b\n1,2e200\n2,5e200\n3,4e200", "Row 3 has a number larger than"),
    ],
)
def test_what_cannot_be_fitted_is_explained_and_leaves_no_old_result(reader, table, expected):
    reader.bring(LINE)
    view = reader.bring(table)
    assert expected in text(view, ".own-data-problem, .own-data-question")
    assert not view.select("svg")


NUMBERS = (st.floats(-1e100, 1e100) | st.floats(allow_nan=False)).map(repr)
CELLS = NUMBERS | st.sampled_from(["", "NA", "a", "0", "1,228", "2024-01-01", '"', "合計"])


@settings(
    derandomize=True,
    max_examples=50,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(
    st.lists(st.lists(CELLS, max_size=3), max_size=5)
    | st.lists(st.tuples(NUMBERS, NUMBERS), min_size=2, max_size=4),
    NUMBERS | st.text(max_size=5),
)
def test_any_table_gives_a_line_or_a_reason(reader, rows, typed):
    reader.bring("\n".join(map("\t".join, rows)), file=None)
    view = reader.set(at=typed)
    assert len(view.select(".own-data-problem, .own-data-question, [data-step=line]")) == 1


def test_a_y_that_never_varies_has_a_line_but_no_r_squared(reader):
    assert "never varies" in reported(reader.bring("a,b\n1,2\n2,2\n4,2"), "R²")


def test_every_skipped_row_is_named(reader):
    view = reader.bring(LINE + "5,NA\n" * 30)
    assert "30 (row 6, 7," in view.text and "25, …" in view.text
    assert text(view, "details p") == ", ".join(map(str, range(26, 36)))


@pytest.mark.parametrize(
    ("typed", "expected", "outside"),
    [
        ("3", "is 4.5.", False),
        ("２．５", "is 4.", False),
        ("２。５", "is 4.", False),
        ("0,5", "is 2.", False),
        ("ー１", "is 0.5.", True),
        ("1,000", "is 1001.5.", True),
        ("", "such as 3", False),
        ("two", "Type a number", False),
        ("1e999", "Type a number", False),
    ],
)
def test_prediction(reader, typed, expected, outside):
    reader.bring(LINE)
    said = text(reader.set(at=typed), "[data-step=predict] [role=status]")
    assert expected in said
    assert ("outside the data" in said) == outside


def test_a_typed_x_follows_the_decimal_mark_of_the_table(reader):
    reader.bring("a;b\n0,5;1\n2,5;5")
    assert 'x = 1.5, the prediction of "b" is 3.' in text(
        reader.set(at="1,500"), "[data-step=predict] [role=status]"
    )


@pytest.mark.parametrize("file", ["it's.csv", None])
def test_names_stay_text_in_the_page_and_in_every_download(reader, tmp_path, file):
    names = ["<img src=x>{h}", "=1+1'); print('ran"]
    table = LINE.replace("a,b", ",".join(names))
    view = reader.bring(table, file)
    assert columns(view) == names and not view("img")

    figure = ElementTree.fromstring(reader.download("figure.svg"))
    assert names[0] in "".join(figure.itertext())

    rows = list(csv.reader(io.StringIO(reader.download("predictions.csv"))))
    assert rows[0][0].startswith("\ufeff") and rows[0][1:3] == [names[0], "'" + names[1]]
    assert [float(row[3]) for row in rows[1:]] == pytest.approx([1.5, 2.5, 3.5, 4.5])

    if file:
        (tmp_path / file).write_text(table)
    command = [sys.executable, "-X", "utf8", "-c", reader.download("repeat_fit.py")]
    printed = subprocess.check_output(command, cwd=tmp_path, encoding="utf-8")
    assert "h(x) = 1.5 + 1 x" in printed and "ran" not in printed.split()
