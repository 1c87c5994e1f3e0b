"""Cells that are more than plain numbers, and tables that are not plain CSV."""

import csv
import io

import numpy as np
import pytest

from linreg.tables import Question, read_table


def select(text, *keys, **options):
    return read_table(io.StringIO(text), **options).select(*keys)


def as_input(cells, **options):
    return select(
        "x\ty\n" + "".join(f"{c}\t{i}\n" for i, c in enumerate(cells.split("|"))), **options
    )


@pytest.mark.parametrize(
    ("cells", "values", "unit"),
    [
        ("20.4 cm|21 cm", [20.4, 21], "cm"),
        ("20m2|25m2", [20, 25], "m2"),
        ("平成30年|令和元年|令和2年", [2018, 2019, 2020], "年"),
        ("2024-02-05|2024-01-05", [31, 0], "days since 2024-01-05"),
        ("13/2/2024|1/3/2024", [0, 17], "days since 2024-02-13"),
        ("2/13/2024 6:00 PM|3/1/2024 12:00 AM", [0.75, 17], "days since 2024-02-13"),
        ("2024-01-01T00:00:00Z|2024-01-01T12:00:00+09:00", [0, 0.125], "days since 2024-01-01"),
        ("5 Jan 2024|Feb 5, 2024", [0, 31], "days since 2024-01-05"),
        ("12/30|12/31|1/1", [0, 1, 2], "days since 12-30"),
        ("20240130|20240131|20240201", [0, 1, 2], "days since 2024-01-30"),
        ("2024年1月|２０２４年３月", [0, 2], "months since 2024-01"),
        ("Jan-24|Mar-24", [0, 2], "months since 2024-01"),
        ("2024Q1|2024Q3", [0, 6], "months since 2024-01"),
        ("2020.9|2020.10|2020.11", [0, 1, 2], "months since 2020-09"),
        ("12.2023|01.2024", [0, 1], "months since 2023-12"),
        ("22:00|23:30|1:00", [1320, 1410, 1500], "minutes since 0:00"),
        ("3:45|4:10|2:50|3:00", [225, 250, 170, 180], "minutes since 0:00"),
        ("11月|12月|1月|2月", [0, 1, 2, 3], "months since 11月"),
        ("9:30|10:15:30", [570, 615.5], "minutes since 0:00"),
    ],
)
def test_a_unit_is_stated(cells, values, unit):
    data = as_input(cells)
    assert (data.x.tolist(), data.x_labels) == (values, (f"x ({unit})",))


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        ("2020.1|2020.5|2020.9", [2020.1, 2020.5, 2020.9]),
        ("2010-11|2011-12|2012-13", [2010, 2011, 2012]),
        ("平成29年|30|令和元年|2|3", [2017, 2018, 2019, 2020, 2021]),
        ("198000|200001|201005|202003|202410", [198000, 200001, 201005, 202003, 202410]),
        ("$80|($1,200)|$15", [80, -1200, 15]),
    ],
)
def test_years_and_amounts_are_numbers(cells, values):
    assert as_input(cells).x.tolist() == values


def test_an_unnamed_index_is_neither_x_nor_y():
    assert select(",a,b\n0,5,2\n1,7,9\n").x.tolist() == [5, 7]


def test_only_the_possible_orders_of_a_date_are_offered():
    with pytest.raises(Question) as raised:
        as_input("24/01/05|24/01/06")
    days = {
        c.options["dates"]: as_input("24/01/05|24/01/06", **c.options).x[1]
        for c in raised.value.choices
    }
    assert days == {"dmy": 365, "ymd": 1}


def test_categories_become_zeros_and_ones():
    data = select("g,y\nb,1\nA,2\nc,3\n a,4\nNA,5\nb,6\n")
    assert data.x_labels == ("g = b (against A)", "g = c (against A)")
    assert (data.x.tolist(), data.skipped_rows) == ([[1, 0], [0, 0], [0, 1], [0, 0], [1, 0]], [6])


@pytest.mark.parametrize(
    "text",
    [
        "# made up, 2 of 3\n#   x   y\n  1   2\n# 9 9\n 30   5\n",
        "#x y\n1 2\n#note\n30 5\n",
        "# x,y\n1,2\n30,5\n",
        "x\t\ty\n1\t\t2\n30\t5\n",
        '"x","y"\n"Mazda RX4",1,2\n"Fiat",30,5\n',
        "x、y\n１、２\n３０、５\n",
        'n,x,y\npan 12",1,2\npan 14",30,5\n',
        "x,y\n1,2\nx,y\n30,5\n",
        "Results\n\nwho,A,B\nx,1,30\ny,2,5\n",
    ],
)
def test_layouts_that_need_no_question(text):
    data = select(text, "x", "y")
    assert (data.x.tolist(), data.y.tolist()) == ([1, 30], [2, 5])


def test_two_rows_lie_across_unless_their_columns_are_named():
    text = "who,a,b,c,d\nx,1,2,3,4\ny,2,4,5,9\n"
    assert (select(text).y.tolist(), select(text).reading.across) == ([2, 4, 5, 9], True)
    assert (
        select(text, "a", "d").y.tolist() == select(text, 2, 5, across=False).y.tolist() == [4, 9]
    )


@pytest.mark.parametrize("form", ["%r", "%.18e", "%.3E", "%.20f", "%.2f"])
def test_numbers_are_rounded_as_python_rounds_them(form):
    random = np.random.default_rng(0)
    values = random.normal(size=3000) * 10.0 ** random.integers(-9, 20, 3000)
    cells = [form % value for value in values.tolist()]
    table = read_table("".join(f"{cell},1\n" for cell in cells).encode())
    assert table[1].tolist() == list(map(float, cells))


def test_quoted_cells_are_split_as_the_csv_module_splits_them():
    random = np.random.default_rng(0)
    words = ["a", "b,c", 'say "hi"', "", "é" * 40, "two\nlines, here", ",lead"]
    for some in (words[:-1], words):  # a cell that starts with the separator takes the slow way
        rows = [[some[n], str(i)] for i, n in enumerate(random.integers(0, len(some), 12_000))]
        csv.writer(text := io.StringIO()).writerows([["word", "n"], *rows])
        table = read_table(text.getvalue().encode())
        assert table["word"].tolist() == [word.replace("\n", "↵") for word, _ in rows]
