import datetime
import io
import zipfile

import pytest

from linreg import LinregError
from linreg.tables import SIZE_LIMIT, read_table
from tests.support.workbook import workbook

POINTS = [["x", "y"], [1, 1.228], [2, 0.1 + 0.5], [3, None], ["４", "1,228"]]


def test_rows_and_columns_are_numbered_as_in_the_sheet():
    table = read_table(workbook(one=[[None, "Title"], [], *([None, *row] for row in POINTS)]))
    data = table.select()
    assert (data.x.tolist(), data.y.tolist()) == ([1, 2, 4], [1.228, 0.6, 1228])
    assert (data.skipped_rows, table.numeric) == ([6], (2, 3))


def test_the_sheet_is_the_first_visible_one_with_numbers_unless_chosen():
    file = workbook(cover=[["Read me"]], hidden=[[7, 7]], data=POINTS, more=[[8, 9]])
    assert "sheet: data (3 of 4)" in str(read_table(file).reading)
    assert (
        read_table(file, sheet="MORE")[2].tolist() == read_table(file, sheet=4)[2].tolist() == [9]
    )
    with pytest.raises(LinregError, match="The sheets are: cover, hidden, data, more"):
        read_table(file, sheet="other")


def test_the_decimal_mark_changes_only_numbers_stored_as_text():
    data = read_table(workbook(one=POINTS), decimal=",").select()
    assert data.y.tolist() == [1.228, 0.6, 1.228]


def test_dates_count_days_and_truth_values_are_categories():
    days = [datetime.date(2024, 1, 5), datetime.datetime(2024, 1, 7, 12), datetime.date(2024, 2, 5)]
    rows = [["when", "open", "y"], *zip(days, [True, False, True], [1, 2, 3], strict=True)]
    data = read_table(workbook(one=rows)).select(["when", "open"], "y")
    assert data.x.tolist() == [[0, 1], [2.5, 0], [31, 1]]


def open_document(rows):
    spaces = (
        f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table")
    )
    content = (
        f"<office:document-content {' '.join(spaces)}><office:body><office:spreadsheet>"
        f'<table:table table:name="one">{rows}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", content)
    return file.getvalue()


def ods_row(value, rows=1, columns=2):
    held = f'office:value-type="float" office:value="{value}"' if value else ""
    return (
        f'<table:table-row table:number-rows-repeated="{rows}">'
        f'<table:table-cell table:number-columns-repeated="{columns}" {held}/></table:table-row>'
    )


def test_ods_with_its_repeats_counted():
    blank = ods_row(None, 1_000_000, 1024)
    assert read_table(open_document(ods_row(1.5, 2) + ods_row(4) + blank))[2].tolist() == [
        1.5,
        1.5,
        4,
    ]
    with pytest.raises(LinregError, match="column 1024 and row 1000000"):
        read_table(open_document(ods_row(1, 1_000_000, 1024)))


def rewritten(old, new):
    original, file = zipfile.ZipFile(io.BytesIO(workbook(one=POINTS))), io.BytesIO()
    assert old in original.read("xl/worksheets/sheet1.xml")
    with zipfile.ZipFile(file, "w") as archive:
        for name in original.namelist():
            archive.writestr(name, original.read(name).replace(old, new))
    return file.getvalue()


@pytest.mark.parametrize("size", [b"A1:B2", b"A1:XFD1048576"])
def test_the_recorded_size_is_not_believed(size):
    assert len(read_table(rewritten(b"A1:B5", size))) == 4


def test_a_formula_is_the_value_saved_with_it():
    assert read_table(rewritten(b"<v>3</v>", b"<f>A3+1</f><v>3</v>"))["x"][2] == 3


def test_a_row_past_excels_last_is_refused():
    with pytest.raises(LinregError, match="row 999999999"):
        read_table(rewritten(b'r="B5"', b'r="B999999999"'))


def changed(cells, number_format="General"):
    """A workbook of three points, with these cells set."""
    import openpyxl

    book, file = openpyxl.load_workbook(io.BytesIO(workbook(one=POINTS[:4]))), io.BytesIO()
    for address, value in cells.items():
        book.active[address] = value
        book.active[address].number_format = number_format
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize("style", ["0%", "0.0E+00", '0" days"', '#,##0"円";[Red]▲#,##0'])
def test_a_format_does_not_change_a_number(style):
    assert read_table(changed({"B4": -1234.125}, style))["y"][-1] == -1234.125


def test_only_the_error_that_means_missing_is_skipped():
    assert read_table(changed({"B4": "#N/A"})).select().skipped_rows == [4]
    with pytest.raises(LinregError, match='Row 4, column "y": "#DIV/0!"'):
        read_table(changed({"B4": "#DIV/0!"})).select()


def test_a_far_cell_is_refused_unless_it_is_only_formatted():
    with pytest.raises(LinregError, match="column 16384 and row 1048576"):
        read_table(changed({"XFD1": 1, "A1048576": 1}))
    assert len(read_table(changed({"XFD1048576": None}, "0%"))) == 3
    assert read_table(changed({"K5000": "note"})).select("x", "y").note_rows == [5000]


@pytest.mark.host
def test_the_limit_counts_the_unpacked_size():
    file = io.BytesIO(workbook(one=POINTS))
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/media/padding", bytes(SIZE_LIMIT))
    with pytest.raises(LinregError, match="limit of 100 MB"):
        read_table(file.getvalue())
