"""The "Your own data" page. tests/sitekit/runner has what needs no browser."""

import csv
import io
import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from benchmarks.own_data import drop
from linreg.tables import SIZE_LIMIT
from tests.sitekit.browser.test_accessibility import OVERFLOW, violations
from tests.support.reader import cell, follow, press, run, write
from tests.support.workbook import workbook

LINE = "area,price\n0,1\n1,3\n2,4\n3,4\n"
FORMULA = "h(x) = 1.5 + 1 x"


def choose(page, content, name="data.csv"):
    data = content.encode() if isinstance(content, str) else content
    page.set_input_files("[type=file]", {"name": name, "mimeType": "", "buffer": data})
    expect(page.locator(".own-data-name")).to_have_text(name)


def paste(page, text):
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.locator(".own-data textarea").press("ControlOrMeta+v")


def readout(page):
    return page.locator(".own-data-formula")


def download(page, name, folder):
    with page.expect_download() as started:
        page.locator(f'[data-action=download][value="{name}"]').click()
    file = folder / started.value.suggested_filename
    started.value.save_as(file)
    return file


def on_second_sheet(table):
    rows = csv.reader(io.StringIO(table))
    data = [[int(value) if value.isdigit() else value for value in row] for row in rows]
    return workbook(Sheet=[["Nothing here"]], data=data)


def test_from_a_dropped_file_to_the_downloads_with_nothing_sent(visit, tmp_path):
    requests, sockets = [], []
    page = visit(
        "your-data/", prepare=lambda context: context.on("request", lambda r: requests.append(r))
    )
    page.on("websocket", lambda socket: sockets.append(socket))
    name = "<img src=secret onerror=alert(1)>"
    file = tmp_path / "secret.csv"
    file.write_bytes(f"{name},=住宅の価格\n0,1\n1,3\n9,NA\n2,4\n3,4\n".encode("cp932"))
    drop(page, file)

    view = page.locator(".own-data-view")
    expect(readout(page)).to_contain_text(FORMULA)
    expect(view).to_contain_text("文字コード: Shift_JIS")
    expect(view).to_contain_text("1 行（4 行目）")
    expect(view.locator("thead").first).to_contain_text(name)
    expect(view.locator("img")).to_have_count(0)
    page.locator("[name=at]").press_sequentially("１２．５")
    page.keyboard.press("Enter")
    expect(view.locator("[data-step=predict]")).to_contain_text(re.compile("は 14 です.*範囲の外"))

    assert "&lt;img" in download(page, "figure.svg", tmp_path).read_text("utf-8")
    predictions = download(page, "predictions.csv", tmp_path).read_bytes().decode()
    assert (
        predictions.startswith(f"\ufeff行番号,{name},'=住宅の価格,")
        and "\r\n6,3.0,4.0,4.5," in predictions
    )
    command = [sys.executable, "-X", "utf8", download(page, "repeat_fit.py", tmp_path)]
    assert FORMULA in subprocess.check_output(command, cwd=tmp_path, encoding="utf-8")

    assert any("/tables-" in request.url for request in requests), "the worker was not watched"
    for request in requests:
        assert request.method in ("GET", "HEAD") and not request.post_data_buffer
        assert "?" not in request.url and "secret" not in f"{request.url} {request.headers}"
    assert not sockets
    assert "secret" not in page.evaluate("JSON.stringify([localStorage, sessionStorage])")


def test_each_kind_of_file_fetches_only_its_own_small_archives(visit):
    urls = []
    page = visit("en/your-data/", prepare=lambda c: c.on("request", lambda r: urls.append(r.url)))
    if not any("/tables-" in url for url in urls):
        page.context.wait_for_event("request", lambda request: "/tables-" in request.url)

    def fetched():
        return {name for url in urls for name in re.findall(r"/(\w+)-\w+\.bin", url)} - {
            "start",
            "own",
            "chance",
        }

    page.get_by_role("button", name="Sample: houses").click()
    expect(page.locator(".own-data-view")).to_contain_text("Rows used: 2930")
    assert fetched() == {"pasted", "tables"}, "they come before any file does"
    japanese = LINE.replace("area,price", "面積,価格")
    for encoding in ("utf-8", "utf-8-sig", "cp932", "utf-16"):
        choose(page, japanese.encode(encoding), f"{encoding}.csv")
        expect(page.get_by_label("Input x")).to_have_value("1 面積")
        expect(readout(page)).to_contain_text(FORMULA)
    assert fetched() == {"pasted", "tables"}
    choose(page, on_second_sheet(LINE), "book.xlsx")
    expect(page.locator(".own-data-view")).to_contain_text("sheet: data (2 of 2)")
    expect(readout(page)).to_contain_text(FORMULA)
    assert fetched() == {"pasted", "tables", "xlsx"}


def test_a_failed_download_is_named_and_the_next_try_works(visit):
    page = visit("en/your-data/", failures=True)
    page.context.route("**/xlsx-*", lambda route: route.abort())
    choose(page, on_second_sheet(LINE), "book.xlsx")
    expect(page.locator(".own-data-problem")).to_contain_text("could not be downloaded")
    page.context.unroute("**/xlsx-*")
    choose(page, on_second_sheet(LINE), "book.xlsx")
    expect(readout(page)).to_contain_text(FORMULA)


def test_pasting_and_mending_by_keyboard_on_a_narrow_phone(visit):
    page = visit(
        "en/your-data/",
        viewport={"width": 320, "height": 700},
        permissions=["clipboard-read", "clipboard-write"],
    )
    paste(page, f"{'long' * 30}\tb\n1,500\t3\n2,500\t5\n")
    expect(page.locator(".own-data [aria-live]")).to_contain_text("can be read two ways")
    assert violations(page) == [] and page.evaluate(OVERFLOW) == 0

    mark = page.get_by_label("Decimal mark")
    page.get_by_role("button", name="It is 1.5").press("Enter")
    expect(readout(page)).to_contain_text("+ 2 x")
    expect(page.locator(".own-data [aria-live]")).to_contain_text("+ 2 x")
    expect(mark).to_have_value(",")
    expect(page.locator("[data-step=columns]")).to_be_focused()
    assert violations(page) == [] and page.evaluate(OVERFLOW) == 0

    paste(page, LINE)  # takes the place of the first, and of its decimal mark
    expect(readout(page)).to_contain_text(FORMULA)
    expect(mark).to_have_value("")
    paste(page, LINE + "1,2\n" * 20_000)
    expect(page.locator(".own-data-view")).to_contain_text("Rows used: 20004")


def test_the_cells_keep_the_table_after_stop_and_other_pages_never_get_it(visit, tmp_path):
    page = visit("en/your-data/")
    summary, file = cell(page, "your_data/summary"), tmp_path / "data.csv"
    file.write_text(LINE)
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choose a file").press("Enter")
    chooser.value.set_files(file)
    expect(summary).to_contain_text("has changed since")
    expect(run(summary)).to_contain_text(FORMULA)
    expect(summary).not_to_contain_text("has changed since")
    page.get_by_label("Input x").select_option(label="price")
    expect(summary).to_contain_text("has changed since")

    file.unlink()
    write(summary, "while True: pass")
    press(summary, "run")
    expect(summary).to_have_attribute("data-state", "running")
    press(summary, "stop")
    expect(run(summary, "len(table), x.tolist()")).to_have_text("(4, [1.0, 3.0, 4.0, 4.0])")

    follow(page, "playground")
    expect(run(cell(page), "table")).to_contain_text("NameError")
    follow(page, "your-data")
    expect(page.get_by_label("Input x")).to_have_value("2 price")
    expect(run(summary, "len(table)")).to_have_text("4")


def test_rows_are_chosen_on_a_phone_and_outlast_a_link_and_columns_a_new_file(visit, tmp_path):
    page = visit("en/your-data/", viewport={"width": 360, "height": 700}, has_touch=True)
    table = "area,price,age\n0,1,7\n1,3,2\n2,4,9\n3,4,4\n1.5,40,5\n7,0,1\n"
    choose(page, table)
    page.get_by_label("Target y").select_option(label="price")
    page.get_by_label("Use row 7").uncheck()
    expect(page.get_by_label("Rows to leave out")).to_have_value("7")
    page.locator("[data-step=line] .figure-panel").first.tap(position={"x": 160, "y": 40})
    expect(page.locator(".own-data-picked")).to_contain_text("Row 6: 1.5 | 40")
    page.get_by_role("button", name="Leave out this row").tap()
    expect(readout(page)).to_contain_text(FORMULA)

    page.get_by_role("link", name="R²", exact=True).tap()
    expect(page.locator("#r-squared")).to_be_attached()
    page.go_back()
    expect(readout(page)).to_contain_text(FORMULA)
    expect(page.get_by_label("Use row 6")).not_to_be_checked()

    file = tmp_path / "corrected.csv"
    file.write_text("".join(f"n,{line}\n" for line in table.splitlines()[:5]))
    drop(page, file, height=0.02)  # on the header
    expect(page.get_by_label("Target y")).to_have_value("3 price")
    expect(readout(page)).to_contain_text(FORMULA)


def test_too_much_is_refused_at_once_and_a_long_read_can_be_stopped(visit, tmp_path):
    page = visit("en/your-data/")
    choose(page, LINE)
    status, file = page.locator(".own-data-status"), tmp_path / "large.csv"
    with file.open("wb") as empty:
        empty.truncate(SIZE_LIMIT + 1)
    page.evaluate("() => { Blob.prototype.stream = () => { throw Error('It was read') } }")
    drop(page, file)
    expect(status).to_contain_text("over the limit of 100 MB")
    drop(page, file, file)
    expect(status).to_contain_text("one file at a time")

    page.reload()
    choose(page, LINE)
    file.write_text(LINE + "1,2\n" * 5_000_000)
    drop(page, file)
    status.get_by_role("button", name="Stop").click()
    expect(status).to_contain_text("Stopped.")
    expect(page.locator(".own-data-name")).to_have_text("data.csv")
    page.locator("[name=at]").fill("2")
    expect(page.locator("[data-step=predict]")).to_contain_text("is 3.5.")


@pytest.mark.parametrize("root", ["", "en/"], ids=["ja", "en"])
def test_without_scripts_it_shows_the_sample_and_no_dead_control(visit, root):
    page = visit(root + "your-data/", java_script_enabled=False)
    expect(page.locator(".own-data-no-js")).to_be_visible()
    expect(page.locator(".own-data [role=img]:visible")).to_have_count(3)
    expect(page.locator(".own-data :is(button, select, input, textarea):visible")).to_have_count(0)
