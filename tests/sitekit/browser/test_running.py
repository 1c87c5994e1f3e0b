"""What a beginner's code can do to a cell, and what the cell says back."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.reader import cell, code_of, follow, press, run, write


@pytest.fixture
def page(visit):
    return visit("en/playground/")


def test_endless_code_can_be_stopped(page):
    scratch = cell(page)
    output = scratch.locator("[data-output]")
    for code, streamed in [
        ("print('begun', end='')\nwhile True: pass", "begun"),
        ("while True: print(1)", "left out"),
    ]:
        write(scratch, code)
        press(scratch, "run")
        expect(output).to_contain_text(streamed)
        expect(scratch).to_have_attribute("data-state", "running")
        press(scratch, "stop")
        expect(scratch).to_have_attribute("data-state", "stopped")
        expect(code_of(scratch)).to_have_text(code, use_inner_text=True)
        assert output.inner_text().count("\n") < 510
        expect(run(scratch, "6 * 7")).to_have_text("42")


def test_python_outlives_recursion_and_huge_allocations(page):
    scratch = cell(page)
    for code, said in [
        ("def f(): return f()\nf()", "RecursionError"),
        ("import numpy as np\nnp.ones(10**9 // 4 - 1).sum(); np.ones((2**14, 2**14))", "rror"),
        ("a = []\nwhile True: a.append(bytes(10**8))", "MemoryError"),
        ("raise SystemExit(1)", "SystemExit"),
    ]:
        expect(run(scratch, code)).to_contain_text(said)
        expect(run(scratch, "6 * 7")).to_have_text("42")
    run(scratch, "import os\nos._exit(1)")
    expect(scratch).to_contain_text("was restarted")
    expect(run(scratch, "6 * 7")).to_have_text("42")


def test_a_later_cell_runs_first_and_after_stop(page):
    first, scratch = cell(page, "playground/descent"), cell(page)
    expect(run(scratch, "len(walk.path)")).to_have_text("201")
    write(first, "walk = None\nwhile True: pass")
    press(scratch, "run")  # hangs in the first cell
    expect(scratch).to_contain_text("Running a cell above")
    press(scratch, "stop")
    expect(run(scratch)).to_contain_text("A cell above had to be stopped")
    expect(scratch.locator(".cell-error")).to_contain_text("NameError")


def test_pages_share_python_but_not_variables(page):
    run(cell(page), "import sys, colorsys\nsecret = sys.marker = 5")
    follow(page, "cost")
    other = page.locator(".cell:not(.cell-folded):not([data-exercise])").first
    expect(run(other, "import sys\n'colorsys' in sys.modules")).to_have_text("True")
    expect(run(other, "import sys\nsys.marker")).to_contain_text("AttributeError")
    expect(run(other, "secret")).to_contain_text("NameError")


def test_leaving_a_running_cell_frees_python(page):
    write(cell(page), "while True: pass")
    press(cell(page), "run")
    expect(cell(page)).to_have_attribute("data-state", "running")
    follow(page, "cost")
    expect(run(page.locator("[data-cell]").first).locator("svg").first).to_be_visible()


def test_an_output_says_when_its_code_has_changed(page):
    write(cell(page), "2 + 2")
    expect(cell(page)).to_contain_text("The code has changed")
    run(cell(page))
    expect(cell(page)).not_to_contain_text("The code has changed")


def test_printed_text_stays_text_and_in_its_own_run(page):
    markup = "<script>document.title = 1</script><img src=x>"
    output = run(cell(page), f"print({markup!r}, end='')")
    expect(output).to_have_text(markup)
    expect(run(cell(page), f"raise ValueError({markup!r})")).to_contain_text(markup)
    expect(output.locator("script, img")).to_have_count(0)
    expect(run(cell(page), "print('next')")).to_have_text("next")


def test_an_error_shows_and_marks_only_the_readers_lines(page):
    output = run(cell(page), "import linreg\nlinreg.cost([0, 1], [1, 2], [1])")
    expect(output).to_contain_text("Line 2: linreg.cost")
    expect(output).not_to_contain_text(".py")
    expect(cell(page).locator(".cell-error-line")).to_contain_text("linreg.cost")


@pytest.mark.parametrize(("root", "alphabet"), [("", "[ぁ-ん]"), ("en/", "^[^ぁ-ん]+$")])
def test_usual_mistakes_get_a_hint_in_the_pages_language(visit, root, alphabet):
    scratch = cell(visit(f"{root}playground/"))
    shapes = "import numpy as np\nnp.ones(2) + np.ones(3)"
    for code in ["pritn(1)", "if True:\nprint(1)", shapes, "2.0 ^ 2", "input()"]:
        expect(run(scratch, code).locator(".cell-hint")).to_have_text(re.compile(alphabet))


def test_full_width_typing_is_repaired_in_one_click(visit):
    scratch = cell(visit("playground/"))
    output = run(scratch, 'print（"１　ー",　３ー2)  # ー１')
    output.get_by_role("button").click()
    expect(output).to_have_text("１　ー 1")
    expect(code_of(scratch)).to_have_text('print("１　ー", 3-2)  # ー１')


def test_trimming_breaks_no_import(page):
    code = """
import numpy as np, numpy.ma, numpy.fft, numpy.polynomial, numpy.testing
from asyncio.queues import Queue
import platform; platform.python_version()
import decimal, sqlite3, statistics, xml.dom.minidom, importlib.metadata
print(np.random.default_rng(0).integers(1), np.fft.fft([1, 1]).real, np.ma.array([1]).sum())
print("あ".encode("cp932"), importlib.metadata.version("numpy") == np.__version__)
print(np.linalg.det([[2]]), np.ones(1).ctypes.shape[0])
import linreg
help(linreg.cost)
"""
    output = run(cell(page), code)
    expect(output).to_contain_text("0 [2. 0.] 1")
    expect(output).to_contain_text(r"b'\x82\xa0' True")
    expect(output).to_contain_text("2.0 1")
    expect(output).to_contain_text("Help on function cost")
