"""Nothing is misread silently."""

import io
import re

import pytest

import linreg
from linreg import LinregError
from linreg.tables import SIZE_LIMIT, read_table


def refuses(message):
    return pytest.raises(LinregError, match=re.escape(message))


def select(text, *keys, **options):
    return read_table(io.StringIO(text), **options).select(*keys)


@pytest.mark.parametrize("column", [0, 1])
@pytest.mark.parametrize("row", [0, 1, 3])
@pytest.mark.parametrize("header", [["a,b"], []])
@pytest.mark.parametrize("text", ["abc", "1O", "5²", "1_000", "inf", "1e999", "1.2.3", "#DIV/0!"])
def test_a_cell_that_is_no_number_is_named_wherever_it_is(text, header, row, column):
    rows = [["1", "2"], ["2", "4"], ["3", "5"], ["4", "9"]]
    rows[row][column] = text
    name = f'"{"ab"[column]}"' if header else column + 1
    with refuses(f'Row {row + 1 + len(header)}, column {name}: "{text}" '):
        select("\n".join([*header, *map(",".join, rows)]), header=None if header else 0)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ("\n,\n", "empty"),
        ("x,y\n", "no data below"),
        ("x,y\n1,NA\nNA,2\n", "No row has a number"),
        ("x\n1\n3\n", "choose the separator"),
        ("a,b,c\n1,2,3\n", '1 "a", 2 "b", 3 "c"'),
        ("x,y\n1O,2O\n3,4\n5,6\n", 'Row 2, column "x": "1O"'),
        ("1,2\nabc,def\n3,4\n5,6\n7,8\n", 'Row 2, column 1: "abc"'),
        ("x,y\n1,2\nsee, also, below\n3,4\n5,6\n7,8\n", "Row 3"),
        ('x,y\n1,2\n"3\n456",4\n', 'Row 3, column "x": "3↵456"'),
        ("x,y\n1,2\n3,\x1b[31m4\n", r'"\x1b[31m4"'),
        ('x,y\n1,2\n3,"4\n5,6\n', 'Row 3, column "y": "″4"'),
        ('x,y\n1,"1,228"\n2,"12,5"\n3,"2,500"\n', '"12,5" is not a number'),
        ("x,y\n1,yes\n2,no\n3,yes\n", '"yes" is not a number'),
        ("x,y\nAnn,1\nBob,2\nCy,4\n", 'Column "x" holds words'),
        ("x,y\n2024-02-30,1\n2024-03-01,2\n", '"2024-02-30" is not a date'),
    ],
)
def test_what_cannot_be_read_is_refused(text, message):
    with refuses(message):
        select(text)


def test_what_the_file_settles_is_not_in_doubt():
    assert select("x;y\n" + "1;1,228\n" * 20_000 + "0,5;2\n").y[0] == 1.228
    assert select("気温\t売上\n1\t1,228\n").y[0] == 1228
    assert select("x\ty\n1.234\t2.345\n").y[0] == 2.345
    assert select("x;y\n1;1,228\n", decimal=".").y[0] == 1228
    assert select("x;y;z\n1;2;1,228\n", "x", "y").y[0] == 2
    assert select("2019,2020\n5,6\n", header=0).x.tolist() == [2019, 5]


def test_a_last_row_with_other_values_is_no_note():
    with refuses('Row 4, column "x": "abc"'):
        select("id,x,y\n1,1,2\n2,3,4\n3,abc,def\n", "x", "y")


@pytest.mark.parametrize("header", ["", "x,y\n"])
@pytest.mark.parametrize("row", ["▲5,▲5", "−5,−5", "５,５", "５５,５５", "５,▲5", "0,５"])
def test_shift_jis_numbers_at_either_end_are_data(header, row):
    for text in (f"{header}{row}\n1,2\n3,4\n", f"{header}1,2\n3,4\n{row}\n"):
        data = read_table(text.encode("cp932")).select()
        assert data.y.tolist() == select(text).y.tolist() and len(data.y) == 3


@pytest.mark.parametrize(
    ("key", "message"),
    [
        ("a", 'More than one column is called "a": 1 "a", 2 "a"'),
        ("c", 'There is no column "c". The columns are: 1 "a", 2 "a", 3 "b"'),
        (0, 'There is no column "0"'),
        (4, 'There is no column "4"'),
    ],
)
def test_a_key_must_mean_one_column(key, message):
    with refuses(message):
        select("a,a,b\n1,2,3\n", key, "b")


@pytest.mark.parametrize(
    ("source", "options", "message"),
    [
        ("no such file.csv", {}, "There is no file"),
        (".", {}, "cannot be opened"),
        ("x,y\n1,2", {}, "io.StringIO"),
        ([[1, 2]], {}, "this is a list"),
        (b"\x89PNG\r\n\x1a\n" + bytes(20), {}, "neither a text table"),
        (b"PK\x03\x04 cut short", {}, "neither a text table"),
        ("気,y\n1,2".encode("cp932"), {"encoding": "utf-8"}, "cannot be read as utf-8"),
        (b"1,2", {"encoding": "hex"}, 'no encoding "hex"'),
        (b"1,2", {"separator": "ab"}, "must be one character"),
        (b"1,2", {"decimal": ";"}, "decimal mark must be"),
        (b"1,2", {"header": -1}, "header must be"),
        (b"1,2", {"dates": "ydm"}, "order of dates"),
        (b"1,2", {"leave_out": "2-"}, '"2-" is not that'),
        (b"1,2", {"leave_out": [0]}, '"0" is not that'),
        (b"1,2", {"keep": 7}, "no row 7"),
        (b"1,2", {"header": 5}, "Row 5 cannot be the header"),
        pytest.param(b"1," * 20_000, {}, "16,384 columns", id="wide"),
    ],
)
def test_bad_sources_and_options(source, options, message):
    with refuses(message):
        read_table(source, **options)


@pytest.mark.host
def test_a_file_over_the_limit_is_refused(tmp_path):
    with (tmp_path / "big.csv").open("wb") as file:
        file.truncate(SIZE_LIMIT + 1)
    with refuses("limit of 100 MB"):
        read_table(tmp_path / "big.csv")
    with refuses("limit of 100 MB"), (tmp_path / "big.csv").open("rb") as file:
        read_table(file)


def test_messages_are_in_the_readers_language():
    linreg.set_language("ja")
    with refuses('3 行目、列 "y" の「不明」は数値ではありません'):
        select("x,y\n1,2\n3,不明\n")
