"""My work, and the formats that every later release must open. Never change the samples."""

import json

import pytest
from playwright.sync_api import expect

from sitekit.pages import tasks
from tests.support.reader import cell, code_of, follow, run
from tests.support.work import do, download, open_file, stored, visit_with

# What the first release stored.
FIRST_STORAGE = {
    "linreg:1:edit:playground/scratch":
        '{"code":"print(\\"<b>メモ</b>\\")","base":"93bbaaa188e9eef0"}',
    "linreg:1:edit:playground/descent":
        '{"code":"aside = 1","base":"abba4aac42d93fb0","reset":true}',
    "linreg:1:edit:exercises/cost":
        '{"code":"def cost(theta, x, y):\\n    return 0","base":"1720fcf0b8b83bad"}',
    "linreg:1:edit:removed/long_ago": '{"code":"orphan = 2","base":"0123456789abcdef"}',
    "linreg:1:done:exercises/cost": "true",
    "linreg:1:done:quiz/cost-zero": "true",
    "linreg:1:done:quiz/removed-long-ago": "true",
}  # fmt: skip
FIRST_FILE = """{"format": "linreg-work", "version": 1, "saved": "2027-01-04T09:00:00.000Z",
"items": {
 "answer:practice/cost/1/3年b組": {"given": "J = 2.75", "passed": true, "tries": 1,
  "at": "2027-01-03T09:00:00.000Z"},
 "answer:quiz/cost-by-hand": {"given": "3/4", "passed": true, "tries": 2,
  "at": "2027-01-02T09:00:00.000Z"},
 "done:quiz/cost-by-hand": true,
 "edit:playground/k3x": {"code": "added = 3", "base": ""},
 "edit:playground/scratch": {"code": "theirs = 4", "base": "93bbaaa188e9eef0"},
 "name": "山田 <花子>",
 "notebook": ["playground/k3x", "playground/scratch"],
 "spare:exercises/cost": ["spare = 5"]}}"""


def entry(page, task):
    return page.locator(f'[data-for="{task}"]')


def load(page, text=FIRST_FILE):
    open_file(page, text)
    do(page, "accept")
    expect(page.locator("[data-work=file] [role=status]")).to_contain_text("Loaded")


def test_what_the_first_release_stored_opens_whole(visit):
    page = visit_with(visit, "en/my-work/", FIRST_STORAGE)
    codes = [
        "def cost(theta, x, y):\n    return 0",
        "aside = 1",
        'print("<b>メモ</b>")',
        "orphan = 2",
    ]
    expect(page.locator(".work-code")).to_have_text(codes)
    expect(entry(page, "quiz/cost-zero")).to_contain_text("✓")
    expect(page.locator("[data-strays]")).to_contain_text("quiz/removed-long-ago")
    expect(page.locator("li[data-page=cost] progress")).to_have_attribute("value", "2")
    saved = json.loads(download(page, "save"))["items"]
    assert saved == {key[9:]: json.loads(value) for key, value in FIRST_STORAGE.items()}
    assert not page.evaluate("performance.getEntries().some(({name}) => /\\.bin$/.test(name))")

    page.locator("[data-next] a").click()
    expect(page.locator("h1#cost")).to_be_attached()
    follow(page, "playground")
    expect(page.locator(".work-cells [data-cell]")).to_have_count(3)
    expect(code_of(cell(page))).to_have_text('print("<b>メモ</b>")')
    assert stored(page).items() >= FIRST_STORAGE.items()


def test_a_file_of_the_first_format_opens_whole_and_saves_the_same(visit):
    page = visit_with(visit, "en/my-work/", {})
    load(page)
    expect(page.locator(".work-code")).to_have_text(["spare = 5", "added = 3", "theirs = 4"])
    expect(page.locator("section[data-page=practice]")).to_contain_text("J = 2.75")
    assert json.loads(download(page, "save"))["items"] == json.loads(FIRST_FILE)["items"]


def test_loading_overwrites_nothing_unasked(visit):
    wrong = '{"given":"9","passed":false,"tries":1,"at":"2027-01-01T00:00:00.000Z"}'
    mine = FIRST_STORAGE | {"linreg:1:answer:quiz/cost-by-hand": wrong, "linreg:1:name": '"Me"'}
    page = visit_with(visit, "en/my-work/", mine)
    open_file(page, FIRST_FILE)
    expect(page.locator(".work-offer")).to_contain_text("山田 <花子>")
    assert stored(page) == mine
    page.locator(".work-offer [type=checkbox]").uncheck()
    do(page, "accept")
    assert stored(page).items() >= mine.items()
    assert json.loads(stored(page)["linreg:1:notebook"])[2:] == [
        "playground/scratch",
        "playground/k3x",
    ]

    load(page)
    expect(entry(page, "quiz/cost-by-hand")).to_contain_text("3/4")
    open_file(page, FIRST_FILE)
    expect(page.get_by_text("nothing to add")).to_be_visible()

    playground = page.locator("section[data-page=playground]")
    playground.get_by_role("button", name="Use this one").click()
    expect(playground.locator(".work-code")).to_have_text(
        ["aside = 1", "theirs = 4", 'print("<b>メモ</b>")', "added = 3"]
    )


def test_code_that_reset_set_aside_is_listed_and_travels(visit):
    edit = {"code": "now = 3", "base": "", "earlier": [{"code": "before = 2", "base": ""}]}
    page = visit_with(visit, "en/my-work/", {"linreg:1:edit:playground/scratch": json.dumps(edit)})
    other = visit_with(visit, "en/my-work/", {})
    load(other, download(page, "save"))
    for browser in (page, other):
        expect(browser.locator(".work-code")).to_have_text(["now = 3", "before = 2"])


def test_a_bad_file_is_named_and_changes_nothing(visit):
    page = visit_with(visit, "en/my-work/", FIRST_STORAGE)
    for content, cause in (
        (FIRST_FILE[:-40], "damaged"),
        (FIRST_FILE.replace('"version": 1', '"version": 2'), "newer version"),
        (FIRST_FILE.replace('"code": "added = 3"', '"code": 3'), "damaged"),
        (FIRST_FILE.encode("cp932"), "UTF-8"),
        ("null", "damaged"),
        (b" " * 10_000_001, "over 10 MB"),
    ):
        open_file(page, content)
        expect(page.locator("[data-refused]")).to_contain_text(cause)
        expect(page.locator(".work-offer")).to_be_hidden()
    assert stored(page) == FIRST_STORAGE


def test_loaded_code_waits_for_its_own_run(visit):
    page = visit_with(visit, "en/my-work/", {})
    load(page, FIRST_FILE.replace("theirs = 4", "print(added)"))
    follow(page, "playground")
    expect(page.locator("[data-held]")).to_have_count(2)
    expect(run(cell(page))).to_contain_text("NameError")
    run(cell(page, "playground/k3x"))
    expect(run(cell(page))).to_have_text("3")
    expect(page.locator("[data-held]")).to_have_count(0)


def test_the_printed_record_has_the_name_answers_code_and_verdicts(visit):
    page = visit_with(visit, "en/cost/", {})
    quiz = page.locator("#quiz-cost-by-hand")
    quiz.locator("input").fill("987")
    quiz.locator("input").press("Enter")
    expect(quiz.locator("[data-verdict=wrong]")).to_be_visible()
    solution = "def cost(theta, x, y):\n    return ((theta[0] + theta[1] * x - y) ** 2).mean() / 2"
    run(cell(page, "exercises/cost"), solution)
    follow(page, "playground")
    run(cell(page), "private = 1")
    follow(page, "my-work")
    page.locator("section[data-page=playground] [type=checkbox]").uncheck()
    page.locator("[name=name]").fill("Ada <L>")
    page.emulate_media(media="print")
    printed = page.locator("article").inner_text()
    for text in ("Ada <L>", "Question 2.", "987", "✗ Not right yet", solution, "✓ Right"):
        assert text in printed
    assert "private" not in printed
    assert "Save to a file" not in printed


def test_progress_without_code_carries_on_from_the_last_answer(visit):
    right = '{"given":"A","passed":true,"tries":1,"at":"2027-01-01T00:00:00.000Z"}'
    questions = [task.id for task in tasks("cost") if not task.with_code]
    done = {f"linreg:1:done:{task}": "true" for task in [*questions, "quiz/trust-r-squared"]}
    storage = done | {f"linreg:1:answer:{questions[-1]}": right}
    page = visit_with(visit, "en/my-work/?route=no-code", storage)
    expect(page.locator("li[data-page=cost]")).to_contain_text(
        f"✓ {len(questions)}/{len(questions)}"
    )
    expect(page.locator("li[data-page=python]")).to_be_hidden()
    expect(page.locator("[data-next] a")).to_contain_text("3.")


def test_erasing_asks_first(visit):
    page = visit_with(visit, "en/my-work/", FIRST_STORAGE | {"another site": "1"})
    page.once("dialog", lambda question: question.dismiss())
    do(page, "erase")
    assert len(stored(page)) == len(FIRST_STORAGE) + 1
    page.once("dialog", lambda question: question.accept())
    do(page, "erase")
    expect(page.locator(".work-none")).to_be_visible()
    assert stored(page) == {"another site": "1"}


@pytest.mark.parametrize(("vendor", "warnings"), [("Apple Computer, Inc.", 1), ("Google Inc.", 0)])
def test_the_first_thing_stored_asks_for_persistence_and_warns_in_safari(visit, vendor, warnings):
    page = visit_with(visit, "en/my-work/", {})
    page.add_init_script(
        f"""Object.defineProperty(navigator, "vendor", {{value: "{vendor}"}});
        window.asked = 0;
        navigator.storage.persist = async () => Boolean(window.asked++);"""
    )
    page.goto("en/playground/")
    warning = page.locator(".live-erasure")
    expect(page.locator("[data-do=add]")).to_be_visible()
    assert (page.evaluate("asked"), warning.count()) == (0, 0)
    do(page, "add")
    page.keyboard.type("1 + 2")
    expect(warning).to_have_count(warnings)
    assert page.evaluate("asked") == 1
