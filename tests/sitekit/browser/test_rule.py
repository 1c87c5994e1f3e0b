"""The page shows the values that were used, and never our output as the reader's."""

import re

from playwright.sync_api import expect

from tests.support.reader import cell, code_of, press, run, write

STEP = """from linreg import gradient
def step(theta, x, y, learning_rate):
    return theta - learning_rate * gradient(theta, x, y)"""


def test_a_failed_cell_above_is_named_and_linked(visit):
    page = visit("en/playground/")
    first, picture = cell(page, "playground/descent"), cell(page, "playground/picture")
    write(first, "x = y = [1, 2]\nwalk = 1 / 0")
    output = run(picture)
    expect(output).to_contain_text("failed with ZeroDivisionError, at: walk = 1 / 0")
    expect(output.locator("svg")).to_have_count(0)
    expect(first.locator(".cell-error")).to_contain_text("ZeroDivisionError")
    output.get_by_role("link", name="Go to that cell").click()
    expect(first.locator(".cell-run")).to_be_focused()


def test_a_value_drawn_again_after_stop_is_shown_again(visit):
    page = visit("en/playground/")
    first, scratch = cell(page, "playground/descent"), cell(page)
    shown = run(first, "import random\nx = random.random()\nx")
    before = shown.inner_text()
    expect(run(scratch, "x")).to_have_text(before)
    write(scratch, "print('begun')\nwhile True: pass")
    press(scratch, "run")
    expect(scratch.locator("[data-output]")).to_have_text("begun")
    press(scratch, "stop")
    after = run(scratch, "x").inner_text()
    assert after != before
    expect(shown).to_have_text(after)
    run(first)
    expect(scratch).to_contain_text("Something above has changed")


def test_reset_ends_an_endless_loop_even_on_behalf_of_another_cell(visit):
    page = visit("en/playground/")
    first, scratch = cell(page, "playground/descent"), cell(page)
    write(first, "print('begun')\nwhile True: pass")
    press(first, "run")
    expect(first.locator("[data-output]")).to_have_text("begun")
    press(scratch, "run")
    expect(scratch).to_contain_text("Waiting for another cell")
    press(first, "reset")
    expect(first).to_have_attribute("data-state", "done")
    expect(scratch).to_have_attribute("data-state", "done")

    write(first, "while 1: pass")
    press(scratch, "run")
    expect(scratch).to_contain_text("Running a cell above")
    press(first, "reset")
    expect(first).to_have_attribute("data-state", "done")
    expect(run(scratch, "len(x)")).to_have_text("4")


def test_after_a_reload_only_the_readers_own_output_stands_under_their_code(visit):
    page = visit("en/descent/", reduced_motion="reduce")
    exercise, figure = cell(page, "exercises/step"), cell(page, "figures/your_step")
    ours = figure.locator("[data-output]").inner_text()
    expect(run(exercise, STEP).locator("[data-verdict=right]")).to_be_visible()
    expect(figure).to_have_attribute("data-state", "done")
    theirs = figure.locator("[data-output]").inner_text()
    assert theirs != ours
    page.reload()
    expect(exercise.locator("[data-verdict=right]")).to_be_visible()
    expect(figure.locator("[data-output]")).to_have_text(theirs, use_inner_text=True)

    press(exercise, "reset")
    expect(figure.locator("[data-output]")).to_have_text(ours, use_inner_text=True)
    press(exercise, "undo")
    expect(exercise.locator("[data-verdict=right]")).to_be_visible()
    expect(figure.locator("[data-output]")).to_have_text(theirs, use_inner_text=True)

    write(exercise, "while True: pass")  # which must not run unasked
    page.reload()
    expect(code_of(exercise)).to_have_text("while True: pass")
    for each in (exercise, figure):
        expect(each).to_contain_text("Press Run")
        expect(each.locator("[data-output]")).to_be_empty()
        expect(each.locator(".cell-run")).to_be_visible()


def test_long_output_scrolls_in_a_box_that_opens_at_its_end(visit):
    output = run(cell(visit("en/playground/")), "for n in range(9999): print(n)\n1 / 0")
    text = output.locator(".cell-text")
    expect(text).to_have_text(re.compile(r"^0\n1\n.*left out.*9998\n$", re.S))
    assert output.bounding_box()["height"] < 600
    assert text.evaluate("box => box.scrollHeight - box.scrollTop - box.clientHeight") < 2


def test_a_blocked_cdn_is_not_asked_again_for_a_cell_above(visit):
    page = visit("en/playground/", cdn=None, failures=True)
    asked = []
    page.context.on("request", lambda request: "mpmath" in request.url and asked.append(request))
    first = cell(page, "playground/descent")
    expect(run(first, "__import__('mpmath')")).to_contain_text("could not be reached")
    expect(run(first, "import mpmath")).to_contain_text("could not be reached")
    count = len(asked)
    for number in "12":
        expect(run(cell(page), number)).to_have_text(number)
    assert len(asked) == count > 0


def test_the_rule_is_on_the_page_and_a_covered_output_waits_for_run(visit):
    page = visit("en/beyond/")
    page.get_by_text("How cells run").click()
    expect(page.get_by_text("what a fresh Python would give")).to_be_visible()
    covered = page.locator(".cell:has(.cell-cover)").first
    expect(covered.get_by_text("Show the output")).to_be_visible()
    expect(covered.locator("[data-output]")).to_be_hidden()
    expect(run(covered)).to_be_visible()
