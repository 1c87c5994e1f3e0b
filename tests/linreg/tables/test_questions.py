"""What would give a wrong line is asked about, and what is honest is not."""

import io
import pickle

import numpy as np
import pytest

from linreg.tables import Question, read_table

POINTS = [(1, 52), (2, 58), (3, 65), (4, 71), (5, 80), (6, 84), (2, 49), (4, 77)]
BARE = "".join(f"{x},{y}\n" for x, y in POINTS)
NAMED = "".join(f"S{i},{x},{y}\n" for i, (x, y) in enumerate(POINTS))
EAST, WEST = "a,12,30\nb,15,34\nc,19,45\n", "d,22,47\ne,28,61\nf,31,64\n"
TOWNS = "a,1204,511\nb,877,342\nc,2391,988\nd,1421,575\n"
TOWNS += "e,3010,1302\nf,655,270\ng,1893,801\nh,2733,1151\n"


def select(text, **options):
    return read_table(io.StringIO(text), **options).select("x", "y")


def question(text, **options):
    with pytest.raises(Question) as raised:
        select(text, **options)
    return raised.value


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        # sums, means and their kin, with no label that gives them away
        (f"x,y\n{BARE}3.375,67\n", [10]),
        (f"x,y\n{BARE}3.4,67\n27,536\n", [10, 11]),
        (f"x,y\n27,536\n3.375,67\n{BARE}", [2, 3]),
        (f"n,x,y\n{NAMED}最高,6,84\n最低,1,49\n", [10, 11]),
        (f"n,x,y\n{NAMED}Moyenne,3,67\nÉcart,2,13\n", [10, 11]),
        (f"n,x,y\n{NAMED}S8,5,NA\nΣ,32,536\n", [11]),
        ("x,y\n2104,460\n1416,232\n5907,1184\n1534,315\n852,178\n", [4]),
        (f"n,x,y\n{EAST}E,46,109\n{WEST}W,81,172\nJ,127,281\n", [5, 9, 10]),
        (f"n,x,y\nJ,127,281\nE,46,109\n{EAST}W,81,172\n{WEST}", [2, 3, 7]),
        ("n,x,y\nJ,46,109\nJ,81,172\na,12,30\na,22,47\nb,15,34\nb,28,61\nc,19,45\nc,31,64", [2, 3]),
        ("n,size,x,y\nJ,1668,3.1,5\na,400,3,7\nb,355,2,3\nc,367,4,6\nd,269,1,4\ne,277,3,5", [2]),
        (f"n,x,y\n{NAMED}n,8,8\n", [10]),
        (f"x,y\n{BARE}3.5,68\n", [10]),
        (f"x,y\n{BARE}1.7,13.1\n", [10]),
        (f"x,y\n{BARE}2.8,172.6\n", [10]),
        (f"x,y\n{BARE}\n6,84\n", [11]),
        (f"n,x,y\n{TOWNS}E,5893,2416\nW,8291,3524\n", [10, 11]),
        (f"n,x,y\n{EAST}E,15.3,36.3\n{WEST}W,27,57.3\n", [5, 9]),
        (f"n,x,y\nE,15.3,36.3\n{EAST}W,27,57.3\n{WEST}", [2, 6]),
        (f"n,x,y\nJ,3,66\n\n{NAMED}", [2]),
        # labels
        (f"n,x,y\n{EAST}OECD average,20,50\n{WEST}", [5]),
        (f"n,x,y\n年度,2020,2021\n{TOWNS}", [2]),
        (f"n,x,y\n00_全国,3,66\n{NAMED}", [2]),
        (f"n,x,y\n総数 Total 1),3,66\n{NAMED}", [2]),
        (f"n,x,y\n{NAMED}mean,3,66\nstd,1,12\nmedian,3,69\n25%,2,56\n", [10, 11, 12, 13]),
        (f"n,x,y\n{EAST}{WEST}World,20,50\nYemen,9,21\nZambia,14,30\n", [8]),
        ("n,x,y\nAsia,6,64\nEurope,2,69\nAfrica,8,52\nWorld,5,66\n", [5]),
        ("n,x,y\nSouth Africa,6,64\nSouth Asia,2,69\nWorld,9,72\nPeru,7,73\nChad,1,53\n", [3, 4]),
        (f"n,x,y\n配点,10,100\n{NAMED}平均点,3,68\n", [2, 11]),
        (f"n,x,y\n{NAMED},3,66\n", [10]),
        (f"n,x,y\n{NAMED}Average,3,66\n", [10]),
        (f"n,x,y\n{EAST}a平均,15.3,36.3\n{WEST}b平均,27,57.3\n", [5, 9]),
        ("n,x,y\na,1,2\n小　計,1,2\nb,3,4\n小　計,3,4\n", [3, 5]),
        # codes and weights
        (f"n,x,y\nk,0012,0070\n{EAST}{WEST}", [2]),
        (f"n,x,y\nk,10000,2440\n{EAST}{WEST}", [2]),
        # stand-ins
        (f"x,y\n{BARE}3,9999\n5,9999\n", [10, 11]),
        (f"x,y\n{BARE}3,-99.9\n", [10]),
        ("x,y\n1,647\n2,-200\n3,1200\n4,-200\n5,2040\n6,900\n", [3, 5]),
        ("x,y\n1,0\n2,1\n3,99\n4,1\n5,99\n6,0\n", [4, 6]),
        (f"x,y\n{BARE}3,999.9\n", [10]),
        (f"x,y\n{BARE}3,-32768\n", [10]),
        (f"x,y\n{BARE}3,9.96921e+36\n", [10]),
        (f"x,y\n{BARE}3,-1\n5,-1\n", [10, 11]),
        ("x,y\n1,-0.99\n2,-0.99\n3,0.12\n4,0.31\n5,1.4\n", [2, 3]),
        # cells out of place
        ("x,y\n1,2\n1,228,5\n3,4\n", [3]),
        ("x,y,\n1,2,\n1,228,5,\n3,4,\n", [3]),
        ("x,y,note\n852,178,\n1,416,232\n1,534,315\n900,190,\n", [3, 4]),
        ("x y z\n1 2 3\n4 6\n7 8 9\n", [3]),
        # units and marks
        ("x,y\n1,$5\n2,6\n3,€7\n4,$9\n", [4]),
        ("x,y\n1,5 kg\n2,600 g\n3,7 kg\n", [3]),
        ("x,y\n1,<5\n2,6\n3,7\n", [2]),
    ],
)
def test_doubtful_rows_are_named_and_both_answers_work(text, rows):
    asked = question(text)
    assert asked.rows == rows
    kept = select(text, **asked.choices[1].options).rows.tolist()
    assert set(rows) <= set(kept)
    rest = [row for row in kept if row not in rows]
    assert select(text, **asked.choices[0].options).rows.tolist() == rest


@pytest.mark.parametrize(
    "text",
    [
        f"n,x,y\n{NAMED}Ivy,40,950\n",
        f"n,x,y\n{NAMED}Max,6,81\n",
        "n,x,y\ngood,1,10\naverage,2,21\ngood,3,29\naverage,4,42\n",
        "n,x,y\nTotal,1,2\nTotal,3,4\n",
        "n,x,y\nE,1,2\n,3,4\nW,4,9\n,7,8\n",
        "n,section,x,y\np,World,5,4\nq,Sport,7,9\nWeight lifting,World,3,3\n",
        "x,y\n1,1\n2,2\n3,3\n",
        "x,y\n10,2.1\n20,4.2\n30,6.3\n40,8.5\n",
        "x,y\n" + "".join(f"{k},{2 * k}\n" for k in range(-3, 4)),
        "x,y\n" + "".join(f"{2**k},{3 * 2**k}\n" for k in range(20)),
        "x,y\n1,2\n1,3\n2,5\n2,4\n5,9\n5,10\n100,150\n100,160\n",
        "x,y\n-10,1\n-10,2\n0,4\n5,3\n12,4\n20,6\n",
        "x,y\n1,199\n2,499\n3,799\n4,999\n5,999\n",
        "x,y\n07,5\n08,7\n09,8\n10,12\n11,13\n12,17\n13,18\n",
        "x,y\n1.234,12.345\n2.5,13.001\n",
        "x,y\n1.1987,3\n1.2012,4\n1.2003,6\n",
        "x,y\n-1,31\n-1,35\n0,30\n4,22\n9,17\n13,6\n",
        "n,x,y\nAsia,6,64\nEurope,2,69\nAfrica,9,72\n",
        "x,y\n" + "".join(f"{10 * (k % 4 + 1) / 3:.6f},{k * k % 7 / 3:.6f}\n" for k in range(60)),
        f"n,x,y\n{EAST}SD,20,50\n{WEST}",
        "n,x,y\nawful,1,9\npoor,2,21\naverage,3,29\ngood,4,42\ngreat,5,48\n",
        "x,y\n1,2,checked\n3,4\n5,7\n",
    ],
)
def test_honest_tables_are_fitted_whole(text):
    assert len(select(text).y) == text.count("\n") - 1


def test_random_tables_are_seldom_asked_about():
    random, asked = np.random.default_rng(0), 0
    for size in [6, 12, 40] * 30:
        x = random.integers(1, 30, size)
        rows = zip(
            x, 40 + 5 * x + random.integers(-9, 9, size), random.poisson(2, size), strict=True
        )
        try:
            select("x,y,z\n" + "".join(f"{a},{b},{c}\n" for a, b, c in rows))
        except Question:
            asked += 1
    assert asked <= 2


def test_one_stand_in_does_not_hide_another():
    text = f"x,y\n{BARE}3,-888\n4,-999\n"
    assert (question(text).rows, question(text, missing=-999).rows) == ([11], [10])


def test_leaving_out_every_row_is_not_offered():
    asked = question("x,y\n1,416,232\n2,5,3\n3,104,460\n")
    assert [choice.options for choice in asked.choices] == [{"keep": "2-4"}]


def test_a_second_table_can_be_left_out_whole():
    text = f"x,y\n{BARE}\np,q\n10,20\n30,45\n"
    assert len(select(text, **question(text).choices[0].options).y) == len(POINTS)


def test_a_total_is_still_one_when_a_row_of_it_is_left_out():
    assert question(f"x,y\n{BARE}27,536\n", leave_out=3).rows == [10]


def test_every_subtotal_of_a_long_table_is_found():
    blocks = np.random.default_rng(0).integers(100, 999, (300, 9, 2))
    rows = np.concatenate([blocks, blocks.sum(axis=1, keepdims=True)], axis=1).reshape(-1, 2)
    asked = question("x,y\n" + "".join(f"{x},{y}\n" for x, y in rows))
    assert asked.rows == list(range(11, 3002, 10))
    assert asked.choices[1].options == {"keep": "all"}


def test_a_lone_subtotal_in_the_middle_of_a_long_table_is_found():
    rows = np.random.default_rng(0).integers(100, 999, (5000, 2))
    rows[2500] = rows[2400:2500].sum(axis=0)
    assert question("x,y\n" + "".join(f"{x},{y}\n" for x, y in rows)).rows == [2502]


def test_a_long_table_with_a_regular_pattern_has_only_its_subtotals_found():
    blocks = np.array([[(i, 7 * i % 1000), (i % 77 + 5, 9), (3, i % 13)] for i in range(12_500)])
    rows = np.concatenate([blocks, blocks.sum(axis=1, keepdims=True)], axis=1).reshape(-1, 2)
    asked = question("x,y\n" + "".join(f"{x},{y}\n" for x, y in rows.tolist()))
    assert asked.rows == list(range(5, 50_002, 4))


@pytest.mark.parametrize(
    "text",
    [
        "x,y\n0.5,950\n1.5,1.250\n",
        "x\ty\n5\t$950\n6\t$1.250\n",
        "x\ty\n5\t1.100\n6\t1.250\n",
        "x;y\n0.5;1.111\n1.5;1.250\n",
        "x\ty\n0,5\t950\n1,5\t1,250\n",
    ],
)
def test_three_decimals_may_be_thousands_and_the_answer_spoils_no_other_column(text):
    both = [select(text, **choice.options) for choice in question(text).choices]
    assert sorted(data.y[-1] for data in both) == [1.25, 1250]
    assert both[0].x.tolist() == both[1].x.tolist()


@pytest.mark.parametrize("top", ["0,1", "2000,2020", "abc,2"])
def test_a_top_row_may_be_names_or_data(top):
    with pytest.raises(Question) as raised:
        read_table(f"{top}\n{BARE}".encode()).select(1, 2)
    assert [choice.options for choice in raised.value.choices] == [{"header": 1}, {"header": 0}]


def test_a_question_reads_as_python_and_survives_a_pickle():
    asked = pickle.loads(pickle.dumps(question(f"x,y\n{BARE}27,536\n", leave_out=[3])))
    assert "Leave out this row: read_table(…, leave_out='3,10')" in str(asked)


@pytest.mark.parametrize("rows", [[2, 4, 5], "2, 4-5", "２、４〜５", np.array([5, 4, 2])])
def test_rows_are_left_out_by_number(rows):
    table = read_table(f"x,y\n{BARE}".encode(), leave_out=rows)
    assert (len(table), table["x"].tolist()) == (5, [2, 5, 6, 2, 4])
    assert table.select().left_out_rows == [2, 4, 5]
