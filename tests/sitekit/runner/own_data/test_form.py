"""What the form shows and offers for a table."""

import csv
import io
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from sitekit.runner.own_data import source
from tests.support.own_data import LINE
from tests.support.workbook import workbook


def text(view, selector):
    return view.select_one(selector).get_text()


def controls(view):
    return [select["name"] for select in view("select")]


def columns(view):
    return [text(view, f"[name={name}] [selected]") for name in "xy"]


def test_a_file_gives_its_line_and_its_limit(reader):
    view = reader.bring(LINE)
    assert text(view, ".figure-readout") == "h(x) = 1.5 + 1 xR2 = 0.8333"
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


def test_a_choice_of_columns_lasts_while_their_names_do(reader):
    reader.bring("p,q,r\na,b,c\n1,5,2\n2,7,1\n4,8,0")
    choice = {"x": "3 r / c", "y": "1 p / a"}
    assert columns(reader.set(**choice, decimal=",")) == ["r / c", "p / a"]
    assert columns(reader.set(**choice, header="2")) == ["a", "c"]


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
    ("table", "wrong", "right", "labels"),
    [
        ("a;b\n1,228;1\n2,456;3", {}, {"decimal": ","}, ("Decimal mark", "小数点")),
        ("a b\n1 2\n2 5", {}, {"separator": "space"}, ("Separator", "区切り文字")),
        ("c,2019,2020\np,1,2\nq,2,5", {}, {"header": "1"}, ("Header row", "見出しの行")),
        (
            "面積,価格\n1,2\n2,5".encode("cp932"),
            {"encoding": "utf-8-sig"},
            {"encoding": "cp932"},
            ("Encoding", "文字コード"),
        ),
    ],
)
def test_a_problem_names_the_control_that_mends_it(reader, language, table, wrong, right, labels):
    reader.language = language
    reader.bring(table)
    view = reader.set(**wrong)
    problem, label = text(view, ".own-data-problem"), labels[language == "ja"]
    assert (f"「{label}」）" if language == "ja" else f"(in step 2: {label})") in problem
    assert text(view, f"[for=own-data-{next(iter(right))}]") == label
    assert not view.select("svg, [data-action=download]")
    assert reader.set(**right).select("svg")


def test_the_controls_suit_the_source(reader):
    rest = ["decimal", "header", "x", "y"]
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
        ("a,b\n1,2\n2,1e308\n3,4", "Row 3 has a number larger than"),
        ("when,b\n2024-01-01,2\n2024-01-02,3", '"when" holds dates'),
    ],
)
def test_what_cannot_be_fitted_is_explained_and_leaves_no_old_result(reader, table, expected):
    reader.bring(LINE)
    view = reader.bring(table)
    assert expected in text(view, ".own-data-problem")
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
    assert len(view.select(".own-data-problem, [data-step=line]")) == 1


def test_a_y_that_never_varies_has_a_line_but_no_r_squared(reader):
    assert "= undefined" in text(reader.bring("a,b\n1,2\n2,2\n4,2"), ".figure-readout")


def test_every_skipped_row_is_named(reader):
    view = reader.bring(LINE + "5,NA\n" * 30)
    assert "30 (row 6, 7," in view.text and "25, …" in view.text
    assert text(view, "details p") == ", ".join(map(str, range(26, 36)))


@pytest.mark.parametrize(
    ("typed", "expected", "outside"),
    [
        ("3", "predicts 4.5 ", False),
        ("２．５", "predicts 4 ", False),
        ("２。５", "predicts 4 ", False),
        ("0,5", "predicts 2 ", False),
        ("ー１", "predicts 0.5 ", True),
        ("1,000", "predicts 1001.5 ", True),
        ("", "from 0 to 3", False),
        ("two", "Type one number", False),
        ("1e999", "Type one number", False),
    ],
)
def test_prediction(reader, typed, expected, outside):
    reader.bring(LINE)
    said = text(reader.set(at=typed), "[role=status]")
    assert expected in said
    assert ("outside the data" in said) == outside


def test_a_typed_x_follows_the_decimal_mark_of_the_table(reader):
    reader.bring("a;b\n0,5;1\n2,5;5")
    assert "x = 1.5, the line predicts 3 " in text(reader.set(at="1,500"), "[role=status]")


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
