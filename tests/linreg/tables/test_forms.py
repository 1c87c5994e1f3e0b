"""Every way of saving a table gives the numbers of the clean file."""

import io

import numpy as np
import pytest

from linreg.tables import read_table
from linreg.tables.cells import MISSING_MARKS

X, Y = [852, 1416.5, 2104], [178, -5, 1228]
ROWS = "852,178\n1416.5,-5\n2104,1228\n"


def pasted(text, **options):
    return read_table(io.StringIO(text), **options)


def assert_clean(data):
    assert (data.x.tolist(), data.y.tolist(), data.skipped_rows) == (X, Y, [])


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize(
    ("encoding", "x", "y"),
    [
        ("ascii", "area", "price"),
        ("utf-8", "面積", "価格"),
        ("utf-8-sig", "面積", "価格"),
        ("utf-16", "面積", "価格"),
        ("cp932", "面積(㎡)", "価格"),
        ("cp1252", "Größe", "Preis €"),
    ],
)
def test_encodings_separators_and_line_endings(encoding, x, y, separator, ending):
    text = f"{x},{y}\n{ROWS}".replace(",", separator).replace("\n", ending)
    table = read_table(text.encode(encoding))
    assert (table.reading.encoding, table.reading.separator) == (encoding, separator)
    assert_clean(table.select(x, y))


@pytest.mark.parametrize("encoding", ["utf-8", "cp932"])
def test_the_only_japanese_character_may_be_at_the_end_of_a_long_file(encoding):
    table = read_table(("x,y\n" + "1000,2000\n" * 30_000 + "3,▲5\n").encode(encoding))
    assert table["y"][-1] == -5


@pytest.mark.parametrize("repeats", [0, 30])
@pytest.mark.parametrize(
    ("encoding", "word"),
    [
        *(
            ("cp932", word)
            for word in ["=価格", "年", "円", "家賃", "東京", "㎡", "５", "−5", "▲5"]
        ),
        *(("cp1252", word) for word in ["£5", "m²", "°C", "año", "–5", "1\u00a0228", "5 €"]),
    ],
)
def test_one_word_is_enough_to_tell_the_encoding(encoding, word, repeats):
    text = f"a_long_name_in_plain_letters,{word}\n1,2\n" + f"3,{word}\n" * repeats
    assert read_table(text.encode(encoding)).reading.encoding == encoding


def test_colour_codes_do_not_make_a_file_binary():
    assert_clean(read_table(f"\x1b[1mx\x1b[0m,y\n{ROWS}".encode()).select())


def test_a_short_row_is_reported_whether_or_not_it_is_used():
    data = pasted("x,y,z\n1\n1,2,3\n\n4,5\n6,7,\n8").select("x", "y")
    assert (data.rows.tolist(), data.skipped_rows, data.short_rows) == ([3, 5, 6], [2, 7], [5])
    assert "lost cell: row 5" in str(data)


@pytest.mark.parametrize(
    ("above", "below", "header_rows"),
    [
        ("", "", ()),
        ("Houses\n", "", ()),
        ("Houses\n\n\nx,y\n", "", (4,)),
        ("Houses,\n,\nx,y\n", ",\n,\n", (3,)),
        ("2024\nx,y\n\n", "", (2,)),
        ("sep=,\nX,Y\n", "", (2,)),
        ("Town,Kobe\nRows,3\n\nx,y\n", "", (4,)),
        ("Source:,a survey\nx,y\n", "", (2,)),
        ("男,男\n5歳,6歳\n", "", (1, 2)),
        ("x,y\nm²,yen\n", "", (1, 2)),
        ("x,y\n", "Source: a survey\n", (1,)),
        ("x,y\n", "\nNote: old, new, and rebuilt houses\n***,not surveyed\n", (1,)),
    ],
)
def test_titles_headers_and_notes(above, below, header_rows):
    table = pasted(above + ROWS + below)
    assert table.reading.header_rows == header_rows
    assert len(table) == 3
    assert_clean(table.select())


@pytest.mark.parametrize(
    "text",
    [
        "x,y\n852,178,\n1416.5,-5,\n2104,1228,\n",
        "852,178,\n1416.5,-5,\n2104,1228,",
        ",x,y\n,852,178\n,1416.5,-5\n,2104,1228\n",
        "y,x\n178,852\n-5,1416.5\n1228,2104\n",
        "x;y\n852;178\n1416,5;-5\n2104;1228\n",
        "852;178,0\n1416,5;-5,0\n2104,0;1228,0\n",
        "x;y\n852;178 €\n1.416,5;-5 €\n2.104;1.228 €\n",
        "x\ty\n852\t178\n1\u00a0416,5\t-5\n2\u202f104\t1 228\n",
        'x,y\n852,178\n"1416,5",-5\n2104,1228\n',
        'x, y\n852, 178\n"1,416.5", -5\n"2,104", "1,228"\n',
        "x\ty\n852\t$178\n1,416.5\t-$5\n2,104\t$1,228\n",
        "x\ty\n852\t¥178\n1416.5\t¥-5\n2104\t\\1,228\n",
        "x,y\n８５２,178円\n１４１６．５,▲5\n　2104　,１，２２８\n",
        "x,y\n8.52e2,+178\n1416.5,−5\n\n   \n2104.,1228\n",
    ],
)
def test_ways_of_writing_numbers(text):
    assert_clean(pasted(text).select())


@pytest.mark.parametrize(
    ("separator", "marks"), [(",", ",."), ("\t", ",."), (";", ".,"), ("\t", " ,"), (",", ".,")]
)
def test_grouped_numbers_come_back_exactly(separator, marks):
    random = np.random.default_rng(0)
    points = np.round(random.normal(size=(300, 2)) * 10.0 ** random.integers(-1, 12, (300, 2)), 2)
    cells = [[f'"{v:,.2f}"'.translate(str.maketrans(",.", marks)) for v in row] for row in points]
    data = pasted("\n".join(map(separator.join, [["a", "b"], *cells]))).select()
    assert np.column_stack([data.x, data.y]).tolist() == points.tolist()


@pytest.mark.parametrize("mark", ["", " ", "n/a", "ＮＡ", "－", *MISSING_MARKS])
def test_rows_with_a_missing_value_are_skipped_and_reported(mark):
    text = f"Title\n\nx,y,z\n{mark},1,a\n1,2,{mark}\n\n2,{mark},b\n3,4,c\n{mark},{mark},7\n"
    data = pasted(text).select("x", "y")
    assert (data.rows.tolist(), data.skipped_rows) == ([5, 8], [4, 7, 9])
    assert "3 (row 4, 7, 9)" in str(data)


def test_every_missing_mark_is_documented():
    assert [mark for mark in MISSING_MARKS if f"`{mark}`" not in read_table.__doc__] == []


def test_examples_with_no_values_are_skipped_at_either_end():
    data = pasted("kind,isle,x,y\na,,,\nb,c,NA,NA\nb,c,1,2\nb,d,3,4\nb,d,,\nSource: us\n")
    chosen = data.select("x", "y")
    assert (chosen.skipped_rows, chosen.note_rows) == ([2, 3, 6], [7])


def test_a_note_with_a_number_in_another_column_is_not_used():
    data = pasted("x,z,y\n1,0,2\n3,0,4\nUpdated:,2019\n").select("x", "y")
    assert (data.y.tolist(), data.skipped_rows) == ([2, 4], [4])


def test_rows_keep_their_numbers_across_blocks_and_quoted_line_breaks():
    lines = ["id,x,y", '"two\nlines",0,0', *(f"a,{i},{2 * i}" for i in range(3, 20_000))]
    lines[9_999], lines[14_999] = "", "a,NA,1"
    data = pasted("\n".join(lines)).select("x", "y")
    assert data.skipped_rows == [15_000]
    assert data.x[1:].tolist() == data.rows[1:].tolist()


def test_a_weather_office_download():
    text = (
        "取得した時刻：2020/01/02 03:04:05\n\n"
        ",神戸,神戸,神戸,神戸\n"
        "年月,気温(℃),気温(℃),湿度(％),湿度(％)\n"
        ",,品質情報,,品質情報\n"
        "2001/1,6.5,8,61,8\n2001/2,7.0,8,63,5\n2001/3,///,1,60,8\n"
    )
    table = read_table(text.encode("cp932"))
    data = table.select("気温(℃)", " 湿度(%) ")
    assert (data.x.tolist(), data.y.tolist(), data.skipped_rows) == ([6.5, 7], [61, 63], [8])
    assert table.reading.header_rows == (3, 4, 5)
    assert table.numeric == (2, 3, 4, 5)
    assert table["湿度(％) / 品質情報"].tolist() == [8, 5, 8]
    assert table.preview(1) == [(6, ("2001/1", "6.5", "8", "61", "8"))]


def test_a_statistics_office_download():
    text = (
        "調査名：,買い物の調査,,,,\n番号：,7,,,,\n,,,,,\n***,調べていないもの,,,,\n,,,,,\n"
        ",,1001,,1002,\n"
        "コード,時期,11 お茶【円】,注釈,12 お米【円】,注釈\n"
        '1,2001年3月,410,,"2,310",\n1,2001年2月,"1,005",,980,\n1,2001年1月,***,,***,\n'
    )
    data = read_table(text.encode("cp932")).select("11 お茶【円】", "12 お米【円】")
    assert (data.x.tolist(), data.y.tolist(), data.skipped_rows) == ([410, 1005], [2310, 980], [10])


def test_a_column_is_found_by_name_or_number():
    table = pasted("Name,Area,ＰＲＩＣＥ,area\nAnn,1,2,5\nBob,NA,4,6\n")
    assert table[" price"].tolist() == table[3].tolist() == table["３"].tolist() == [2, 4]
    np.testing.assert_equal(table["Area"], [1, np.nan])
    assert table["name"].tolist() == ["Ann", "Bob"]
    assert table.select(["area", 3], 2).x.tolist() == [[5, 2]]


def test_group_labels_tell_columns_apart():
    table = pasted(",Kobe,,Nara,\nday,heat,rain,heat,rain\n1,2,3,4,5\n")
    assert table.names == ("day", "Kobe / heat", "Kobe / rain", "Nara / heat", "Nara / rain")
    assert table["nara / rain"].tolist() == [5]


def test_a_first_row_of_words_and_numbers_names_the_columns_that_are_chosen_by_it():
    table = pasted("height,weight,5,6\n1,2,3,4\n2,3,4,5\n")
    assert table.select(1, 2).x.tolist() == [1, 2]
    assert table.select("height", "6").y.tolist() == [4, 5]


def test_each_detected_setting_can_be_overridden():
    data = "Итог\n2019 2020\n1,228 5\n2,500 6\n".encode("cp1251")
    table = read_table(data, encoding="cp1251", separator="space", decimal=",", header=2)
    assert table["2019"].tolist() == [1.228, 2.5]
    assert read_table(b"\xef\xbb\xbf1,2\n3,4", encoding="utf-8")[1].tolist() == [1, 3]


def test_paths_bytes_and_file_objects(tmp_path):
    path = tmp_path / "家.csv"
    path.write_text(ROWS)
    with path.open("rb") as binary, path.open() as text:
        for source in (path, str(path), ROWS.encode(), bytearray(ROWS.encode()), binary, text):
            assert_clean(read_table(source).select())


@pytest.mark.parametrize(
    ("above", "row", "below"),
    [
        ("SET,K1,K2\n年度,2020,2020\n地域,x,y\n", "市,{},{}\n", ""),
        ("Source of Sums\nModel 1 4.5 4.5\n\nData:  x  y\n", "  {}  {}\n", ""),
        ("x y x\n", "{0} {1} {0}\n", "\nDivide by 100 for degrees.\nExample: 40\n"),
        ("x,y\n", "{},{}\n", "8,:\n"),
    ],
)
def test_what_publishers_put_round_a_table(above, row, below):
    x, y = [3, 5, 4, 9, 7, 12], [41, 58, 46, 90, 77, 118]
    data = pasted(above + "".join(map(row.format, x, y)) + below).select("x", "y")
    assert (data.x.tolist(), data.y.tolist()) == (x, y)


def test_numbers_after_a_blank_corner_can_name_columns():
    assert pasted(",10,20\na,1,5\nb,2,7\nc,4,8\n").select("10", "20").y.tolist() == [5, 7, 8]


def test_month_names_are_time_unless_they_repeat():
    assert pasted("m,y\nNov,1\nDec,2\nJan,4\n").select().x.tolist() == [0, 1, 2]
    assert pasted("m,y\nDec,1\nNov,2\nDec,4\n").select().x.tolist() == [0, 1, 0]


def test_an_era_may_have_its_western_year_after_it():
    assert pasted("x,y\n昭和60年(1985),1\n平成2年(1990),3\n").select().x.tolist() == [1985, 1990]
