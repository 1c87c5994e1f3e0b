"""The playground as a notebook: its cells, its files and its links."""

import base64
import json
import random
import subprocess
import sys
import zlib

import nbformat
from playwright.sync_api import expect

from tests.support.reader import cell, code_of, run, write
from tests.support.work import do, download, open_file, stored, visit_with

# A link that the site has given out. Never change it.
FIRST_LINK = "#share=1.eJyLVkrPTCtRsFWIUbJJsnuxpeNxU9fzzpU2-kl2MUpKOgpKBUWZeSUaIEWaSrEAmRcQ6w"
MINE = {"linreg:1:edit:playground/scratch": '{"code":"print(\'私の\')","base":"93bbaaa188e9eef0"}'}
OURS = ["playground/descent", "playground/picture", "playground/scratch"]
CLIPBOARD = ["clipboard-read", "clipboard-write"]


def cells(page):
    return page.locator(".work-cells [data-cell]")


def order(page):
    return cells(page).evaluate_all("(cells) => cells.map((cell) => cell.dataset.cell)")


def tool(found, icon):
    found.locator(f"[data-icon={icon}]").click()


def link_to(content):
    packed = zlib.compress(json.dumps(content).encode())
    return "#share=1." + base64.urlsafe_b64encode(packed).decode().rstrip("=")


def test_cells_are_added_moved_deleted_and_brought_back(visit):
    page = visit_with(visit, "en/playground/", MINE)
    do(page, "add")
    page.keyboard.insert_text("alpha")
    added = cell(page, order(page)[-1])
    expect(run(added)).to_have_text("0.1")
    for _ in OURS:
        tool(added, "up")
    expect(run(added)).to_contain_text("NameError")

    before = order(page)
    tool(cell(page), "delete")
    assert order(page) == before[:-1]
    page.get_by_role("button", name="Bring it back").click()
    expect(code_of(cell(page))).to_have_text("print('私の')")
    do(page, "undo")
    moved = [before[1], before[0], *before[2:]]
    assert order(page) == moved
    page.reload()
    expect(code_of(added)).to_have_text("alpha")
    assert order(page) == moved


def test_typing_survives_a_notebook_that_arrives_late(visit):
    page = visit_with(visit, "en/my-work/", {"linreg:1:notebook": json.dumps(OURS[::-1])})
    held_back = []
    page.route("**/notebook-*.js", lambda route: held_back.append(route))
    with page.expect_request("**/notebook-*.js"):
        page.goto("en/playground/", wait_until="domcontentloaded")
    write(cell(page), "before")
    held_back[0].continue_()
    expect(cells(page).first).to_have_attribute("data-cell", "playground/scratch")
    page.keyboard.type("_after")
    expect(code_of(cell(page))).to_have_text("before_after")


def test_a_link_is_shown_then_added_below_and_waits_for_each_run(visit):
    page = visit_with(visit, "en/playground/" + FIRST_LINK, MINE)
    expect(page.locator(".work-code")).to_have_text(['gift = "<b>贈り物</b>"', "print(gift)"])
    assert stored(page) == MINE
    do(page, "accept")
    assert order(page)[:3] == OURS
    assert stored(page).items() >= MINE.items()
    assert "#" not in page.url
    expect(run(cells(page).nth(4))).to_contain_text("NameError")
    run(cells(page).nth(3))
    expect(run(cells(page).nth(4))).to_have_text("<b>贈り物</b>")


def test_a_shared_link_opens_in_another_browser(visit):
    page = visit_with(visit, "en/playground/", MINE, permissions=CLIPBOARD)
    do(page, "share")
    expect(page.locator(".work-status")).to_contain_text("copied")
    other = visit_with(visit, page.evaluate("navigator.clipboard.readText()") + ").", {})
    expect(other.locator(".work-code")).to_have_count(3)
    expect(other.locator(".work-code").last).to_have_text("print('私の')")


def test_a_bad_link_or_file_is_named(visit):
    noise = base64.b64encode(random.Random(1).randbytes(30_000)).decode()
    long_cell = {"linreg:1:edit:playground/scratch": json.dumps({"code": noise, "base": ""})}
    page = visit_with(visit, "en/playground/", long_cell)
    refusal = page.locator("[data-refused]")
    do(page, "share")
    expect(refusal).to_contain_text("too much code for a link")
    for fragment, cause in (
        (FIRST_LINK[:-3], "damaged"),
        (FIRST_LINK.replace("=1.", "=2."), "newer version"),
        (FIRST_LINK.replace("VkrP", "VkrQ"), "damaged"),
        (link_to([noise]), "too long"),
        (link_to({"code": 1}), "damaged"),
        (link_to(["x" * 500_001]), "too much code"),
        (link_to([" "]), "no code"),
    ):
        page.evaluate("(fragment) => location.hash = fragment", fragment)
        expect(refusal).to_contain_text(cause)
    for name, cause in (("a.ipynb", "damaged"), ("work.json", "My work")):
        open_file(page, '{"cells": 1}', name)
        expect(refusal).to_contain_text(cause)
    expect(page.locator(".work-offer")).to_be_hidden()
    assert stored(page) == long_cell


def test_downloads_run_elsewhere_and_open_again(visit):
    page = visit_with(visit, "en/playground/", MINE)
    script, notebook = download(page, "script"), download(page, "notebook")
    ran = subprocess.run([sys.executable, "-Xutf8", "-c", script], capture_output=True, check=True)
    assert ran.stdout.decode().endswith("私の\n")
    parsed = nbformat.reads(notebook, 4)
    nbformat.validate(parsed)
    install, *sources = (cell.source for cell in parsed.cells)
    assert install.startswith("%pip install") and install.endswith(".whl")
    as_windows_saves_it = script.replace("\n", "\r\n").encode("utf-8-sig")
    for name, content in (("a.py", as_windows_saves_it), ("a.ipynb", nbformat.writes(parsed))):
        open_file(page, content, name)
        expect(page.locator(".work-offer")).to_be_visible()
        assert page.locator(".work-code").all_text_contents() == sources
        do(page, "decline")


def test_a_cell_is_copied_or_sent_with_the_cells_that_it_needs(visit):
    page = visit_with(visit, "en/scaling/", {}, permissions=CLIPBOARD)
    dependent = page.locator(".cell:not(.cell-folded, [data-uses='[]'], [data-exercise])").last
    code = dependent.locator("[data-code]").text_content().rstrip()
    tool(dependent, "copy")
    expect(page.locator(".live-notice")).to_have_text("Copied.")
    assert page.evaluate("navigator.clipboard.readText()") == code
    output = dependent.locator("[data-output]").text_content()
    tool(dependent, "send")
    page.get_by_role("link", name="Open the playground").click()
    expect(cells(page).last).to_be_in_viewport()
    assert cells(page).count() > len(OURS) + 1
    expect(run(cells(page).last)).to_have_text(output)
