"""The editor, and what the browser keeps of the reader's work."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.reader import cell, code_of, follow, press, run, write

PHONE = {"has_touch": True, "is_mobile": True, "viewport": {"width": 375, "height": 667}}
# The left edge of the first letter on each row of a wrapped line.
ROW_STARTS = """line => {
    const rows = new Map(), letter = new Range();
    const texts = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
    for (let text; text = texts.nextNode();) for (const { index } of text.data.matchAll(/\\w/g)) {
        letter.setStart(text, index), letter.setEnd(text, index + 1);
        const { top, left } = letter.getBoundingClientRect();
        if (!rows.has(top)) rows.set(top, left);
    }
    return [...rows.values()];
}"""


@pytest.fixture
def page(visit):
    return visit("en/playground/")


def store(**items):
    """Stands for what an earlier visit left in the browser."""
    script = f"""if (location.host) for (const [key, value] of Object.entries({json.dumps(items)}))
        localStorage[key] ??= value"""
    return lambda context: context.add_init_script(script)


def test_highlighting_completion_undo_and_shift_enter(page):
    scratch = cell(page)
    write(scratch, "import linreg\n")
    expect(code_of(scratch).locator(".k")).to_have_text("import")
    page.keyboard.type("linreg.hypo")
    page.get_by_role("option", name="hypothesis").click()
    page.wait_for_timeout(600)  # typing within half a second is undone as one
    page.keyboard.type("([1, 2], 3)")
    page.keyboard.press("Shift+Enter")
    expect(scratch.locator("[data-output]")).to_contain_text("7.0")
    page.keyboard.press("ControlOrMeta+z")
    expect(code_of(scratch)).not_to_contain_text("[1, 2]")


def test_the_keyboard_passes_through_the_editor_and_sets_off_no_shortcut(page):
    scratch = cell(page)
    scratch.locator(".cell-run").focus()
    page.keyboard.press("Shift+Tab")
    expect(code_of(scratch)).to_be_focused()
    page.keyboard.press("Tab")  # nothing has been typed, so the reader is only passing
    expect(scratch.locator(".cell-run")).to_be_focused()
    page.keyboard.press("Shift+Tab")
    page.keyboard.type("#snfp/.,")
    for key in ("Tab", "Tab", "Shift+Tab"):
        page.keyboard.press(key)
    assert code_of(scratch).inner_text().startswith("    #snfp/.,")
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(scratch.locator(".cell-run")).to_be_focused()
    assert page.url.endswith("/playground/")


def test_a_phone_has_keys_for_python_and_wraps_inside_the_indentation(visit):
    page = visit("en/playground/", **PHONE)
    scratch = cell(page)
    write(scratch, "f")
    expect(code_of(scratch)).to_be_focused()
    for name in ("Indent more", "(", "[", ":", "]", ")", "*", "="):
        page.locator(".cell-keys").get_by_role("button", name=name, exact=True).tap()
    assert code_of(scratch).inner_text() == "    f([:])*="
    page.keyboard.insert_text(" word" * 12)
    lefts = code_of(scratch).locator(".cm-line").evaluate(ROW_STARTS)
    assert len(lefts) > 1 and min(lefts[1:]) > lefts[0]
    scratch.locator(".cell-run").focus()
    expect(page.locator(".cell-keys")).to_have_count(0)


def test_a_tap_places_the_caret_in_an_older_safari(visit):
    older = "delete Document.prototype.caretPositionFromPoint"
    page = visit("en/playground/", prepare=lambda context: context.add_init_script(older))
    cell(page).locator(".cell-line").first.click(position={"x": 1, "y": 5})
    page.keyboard.type("#!")
    expect(code_of(cell(page)).locator(".cm-line").first).to_contain_text("#!#")


def test_ime_composition_by_touch(visit):
    page = visit("playground/", **PHONE)
    scratch = cell(page)
    scratch.locator("[data-code]").tap()
    expect(code_of(scratch)).to_be_focused()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text('"')
    ime = page.context.new_cdp_session(page)
    for text in ("か", "かいき", "回帰"):
        ime.send("Input.imeSetComposition", {"text": text, "selectionStart": 1, "selectionEnd": 1})
    ime.send("Input.insertText", {"text": "回帰"})
    page.keyboard.press("End")
    page.keyboard.insert_text('"')
    scratch.locator("[data-action=run]").tap()
    expect(scratch.locator("[data-output]")).to_have_text("'回帰'")


def test_a_cell_can_be_edited_when_the_editor_fails_to_download(visit):
    def drop_editor(context):
        context.route("**/editor-*.js", lambda route: route.abort())

    page = visit("en/playground/", prepare=drop_editor, failures=True)
    expect(run(cell(page), "6 * 7")).to_have_text("42")


def test_edits_survive_a_reload_and_the_language_switch(page):
    write(cell(page), "mine = 1")
    page.reload()
    expect(code_of(cell(page))).to_have_text("mine = 1")
    page.get_by_role("link", name="日本語").click()
    expect(page.locator("h1")).to_contain_text("プレイグラウンド")
    expect(code_of(cell(page))).to_have_text("mine = 1")
    expect(page.locator(".cell-offer")).to_have_count(0)
    expect(run(cell(page), "oops").locator(".cell-error")).to_contain_text("行目")


def test_reset_can_be_undone_even_after_a_reload(page):
    run(cell(page), "mine = 1")
    press(cell(page), "reset")
    expect(cell(page).locator("[data-output]")).to_have_text("2")
    expect(code_of(cell(page))).to_contain_text("1 + 1")
    page.reload()
    press(cell(page), "undo")
    expect(code_of(cell(page))).to_have_text("mine = 1")


def test_no_typing_or_further_reset_loses_what_reset_set_aside(page):
    scratch = cell(page)
    for code in ("precious = 1", "slip"):
        write(scratch, code)
        press(scratch, "reset")
    write(scratch, "latest")
    page.reload()
    for code in ("slip", "precious = 1", "latest"):
        press(scratch, "undo")
        expect(code_of(scratch)).to_have_text(code)


def test_two_tabs_keep_each_others_work(page):
    other = page.context.new_page()
    other.goto(page.url)
    write(cell(page), "one = 1")
    write(cell(other, "playground/descent"), "two = 2")
    expect(code_of(cell(other))).to_have_text("one = 1")
    page.reload()
    expect(code_of(cell(page))).to_have_text("one = 1")
    expect(code_of(cell(page, "playground/descent"))).to_have_text("two = 2")


# Never change these: readers' browsers hold exactly this, and every release must open it.
FORMAT_1 = {
    "linreg:1:edit:playground/scratch": '{"code":"mine = 1","base":"an older cell"}',
    "linreg:1:edit:playground/descent": '{"code":"set aside","base":"an older cell","reset":true}',
    "linreg:1:done:exercises/cost": "true",
}


def test_format_1_opens_and_a_changed_cell_offers_its_new_text(visit):
    page = visit("en/playground/", prepare=store(**FORMAT_1))
    expect(page.locator('.md-nav--primary a[href$="/cost/"] .live-progress')).to_contain_text("1/")
    press(cell(page, "playground/descent"), "undo")
    expect(code_of(cell(page, "playground/descent"))).to_have_text("set aside")

    scratch = cell(page)
    expect(code_of(scratch)).to_have_text("mine = 1")
    expect(scratch.locator(".cell-offer")).to_contain_text("1 + 1")
    scratch.get_by_role("button", name="Use the new version").click()
    expect(code_of(scratch)).to_contain_text("1 + 1")
    press(scratch, "undo")
    scratch.get_by_role("button", name="Keep mine").click()
    page.reload()
    expect(code_of(scratch)).to_have_text("mine = 1")
    expect(scratch.locator(".cell-offer")).to_have_count(0)


BLOCK = (
    "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('denied') }})"
)
FILL = """for (let size = 1 << 22, n = 0; size; n++) {
    try { localStorage['filler' + n] = 'x'.repeat(size) } catch { size >>= 1 } }"""


@pytest.mark.parametrize("script", [BLOCK, FILL], ids=["blocked", "full"])
def test_unusable_storage_is_reported_and_breaks_nothing(visit, script):
    page = visit("en/playground/", prepare=lambda context: context.add_init_script(script))
    expect(run(cell(page), "6 * 7")).to_have_text("42")
    expect(page.get_by_text("storage is blocked or full")).to_be_visible()
    follow(page, "cost")
    follow(page, "playground")
    expect(code_of(cell(page))).to_have_text("6 * 7")
