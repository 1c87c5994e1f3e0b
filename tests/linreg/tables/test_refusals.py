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
@pytest.mark.parametrize(
    "text", ["abc", "1O", "5 kg", "12%", "5²", "1_000", "inf", "1e999", "1.2.3", "<5", "#DIV/0!"]
)
def test_a_cell_that_is_no_number_is_named_wherever_it_is(text, header, row, column):
    rows = [["1", "2"], ["2", "4"], ["3", "5"], ["4", "9"]]
    rows[row][column] = text
    name = f'"{"ab"[column]}"' if header else column + 1
    with refuses(f'Row {row + 1 + len(header)}, column {name}: "{text}" is not a number'):
        select("\n".join([*header, *map(",".join, rows)]))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ("\n,\n", "empty"),
        ("x,y\n", "no data below"),
        ("x,y\n1,NA\nNA,2\n", "No row has a number"),
        ("x y\n1 2\n3 4\n", "option: separator"),
        ("a,b,c\n1,2,3\n", '1 "a", 2 "b", 3 "c"'),
        ("x,y\n1 kg,2 m\n3 kg,4 m\n", 'Row 2, column "x": "1 kg"'),
        ("x,y\n1O,2O\n3,4\n5,6\n", 'Row 2, column "x": "1O"'),
        ("x,y\n1,2\n3,4\n12.3 ),NA\n", 'Row 4, column "x": "12.3 )"'),
        ("1,2\nabc,def\n3,4\n5,6\n7,8\n", 'Row 2, column 1: "abc"'),
        ("x,y\n1,2\nx,y\n3,4\n5,6\n7,8\n", 'Row 3, column "y": "y"'),
        ("x,y\n1,2\nsee, also, below\n3,4\n5,6\n7,8\n", "Row 3"),
        ('x,y\n1,2\n"3\n456",4\n', 'Row 3, column "x": "3↵456"'),
        ("x,y\n1,2\n3,\x1b[31m4\n", r'"\x1b[31m4"'),
        ("x,y\n1,2\n1,228,5\n3,4\n", "Row 3 has more cells"),
        ("1,2\n1,228,5\n3,4\n", "Row 2 has more cells"),
        ("x,y\n1,5,2,5\n3,5,4,5\n", "Row 2 has more cells"),
        ('x,y\n1,2\n3,"4\n5,6\n', "Row 3 has a quotation mark"),
        ("x;y\n1;2\n3;1,228\n", 'Row 3, column "y": "1,228" can be read two ways: 1228 if'),
        ("x;y\n1;2\n3;1.228\n", "1.228 if the decimal mark is a point, and 1228 if"),
        ("x\ty\n1\t852\n3\t1.416\n", "two ways"),
        ("x\ty\n1\t2\n3\t1,228\n", "option: decimal"),
        ('x,y\n1,"1,228"\n2,"12,5"\n3,"2,500"\n', '"12,5" is not a number. The decimal mark'),
        ("x;y\n1,5;2\n2,5;3.5\n", '"3.5" is not a number'),
        ("2019,2020\n5,6\n7,8\n", "0 for data"),
        ("when,y\n2024-01-05,1\n2024-02-05,2\n", 'Column "when" holds dates'),
        ("年月,y\n2024年1月,1\n2024年2月,2\n", 'Column "年月" holds dates'),
        ("day,y\n20240130,1\n20240131,2\n20240201,3\n", 'Column "day" holds dates'),
        ("hour,y\n2024013122,1\n2024013123,2\n2024020100,3\n", 'Column "hour" holds dates'),
    ],
)
def test_what_cannot_be_read_one_way_is_refused(text, message):
    with refuses(message):
        select(text)


def test_what_the_file_settles_is_not_in_doubt():
    assert select("x;y\n" + "1;1,228\n" * 20_000 + "0,5;2\n").y[0] == 1.228
    assert select("気温\t売上\n1\t1,228\n").y[0] == 1228
    assert select("x\ty\n1.234\t2.345\n").y[0] == 2.345
    assert select("x;y\n1;1,228\n", decimal=".").y[0] == 1228
    assert select("x;y;z\n1;2;1,228\n", "x", "y").y[0] == 2
    assert select("2019,2020\n5,6\n", header=0).x.tolist() == [2019, 5]


def test_a_trailing_separator_does_not_hide_a_slipped_cell():
    with refuses("Row 3 has more cells"):
        select("x,y,\n1,2,\n1,228,5,\n3,4,\n", "x", "y")


def test_a_faulty_first_row_does_not_pass_for_names():
    with refuses('Row 1, column 1: "abc"'):
        select("abc,2\n3,4\n5,6\n", "1", "2")


def test_a_last_row_with_other_values_is_no_note():
    with refuses('Row 4, column "x": "abc"'):
        select("id,x,y\n1,1,2\n2,3,4\n3,abc,def\n", "x", "y")


@pytest.mark.parametrize("label", ["Total", "合　計", "Average", "平均"])
def test_a_total_is_refused_but_a_category_is_not(label):
    with refuses(f'Row 4 is labelled "{label}"'):
        select(f"who,x,y\na,1,2\nb,3,4\n{label},4,6\n", "x", "y")
    assert len(select(f"sex,x,y\n{label},1,2\n{label},3,4\n", "x", "y").y) == 2


@pytest.mark.parametrize("position", [0, 2, 4])
@pytest.mark.parametrize("total", [",5906,1185", "全国,5907,1184"])
def test_a_sum_of_the_other_rows_is_refused_whatever_its_label(position, total):
    rows = ["a,2104,460", "b,1416,232", "c,1534,315", "d,852,178"]
    rows.insert(position, total)
    with refuses(f"Row {position + 2} is the sum of the other rows"):
        select("\n".join(["who,x,y", *rows]), "x", "y")


@pytest.mark.parametrize(
    "points",
    [
        [(1, 1), (2, 2), (3, 3)],
        [(k, 2 * k) for k in range(-3, 4)],
        [(2**k, 3 * 2**k) for k in range(20)],
        [(1, 5), (1, 6), (1, 7), (1, 8), (4, 99)],
    ],
)
def test_a_sum_by_chance_is_no_total(points):
    assert len(select("".join(f"{x},{y}\n" for x, y in points)).y) == len(points)


def test_two_currencies_in_a_column_are_refused_but_two_signs_for_one_are_not():
    with refuses('Row 4, column "y": "€7" is in another currency'):
        select("x,y\n1,$5\n2,6\n3,€7\n")
    assert select("x,y (£)\n$1,¥5\n$2,￥6\n$3,7円\n,In €\n").y.tolist() == [5, 6, 7]


@pytest.mark.parametrize("september", ["2020.9", "2020.09"])
def test_months_after_a_point_are_dates_but_fractions_of_a_year_are_not(september):
    with refuses("holds dates"):
        select(f"x,y\n{september},1\n2020.10,2\n2020.11,3\n")
    assert select("x,y\n2020.1,1\n2020.5,2\n2020.9,3\n").x.tolist() == [2020.1, 2020.5, 2020.9]


def test_repeated_subtotals_are_no_category():
    with refuses('Row 3 is labelled "小計"'):
        select("who,x,y\na,1,2\n小計,1,2\nb,3,4\n小計,3,4\n", "x", "y")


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
