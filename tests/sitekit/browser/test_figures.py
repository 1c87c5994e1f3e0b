"""The reader moves something, and Python draws the next frame."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.reader import cell, press, run, wait_for_python

PHONE = {"has_touch": True, "is_mobile": True, "viewport": {"width": 375, "height": 667}}
CONTROLS = """from linreg import controls
print(controls.slider("a", 0, 10, 1), controls.choice("b", ["p", "q"]), controls.player("c", 3))"""


def position(handle):
    return json.loads(handle.get_attribute("data-point"))["value"]


def wait_for_move(handle, before):
    expect(handle).not_to_have_attribute("data-point", before)


def test_any_cell_can_have_a_slider_a_choice_and_a_player(visit):
    output = run(cell(visit("en/playground/")), CONTROLS)
    text = output.locator("pre")
    expect(text).to_have_text("1 p 0")
    output.get_by_role("slider", name="a", exact=True).press("ArrowRight")
    expect(text).to_have_text("2 p 0")
    expect(output.get_by_role("slider", name="a", exact=True)).to_be_focused()
    output.get_by_role("button", name="q").click()
    output.get_by_role("button", name="One step forward").click()
    expect(text).to_have_text("2 q 1")
    output.get_by_role("button", name="Play").click()
    expect(output.get_by_role("button", name="Pause")).to_be_visible()
    expect(text).to_have_text("2 q 3")
    expect(output.get_by_role("button", name="Play")).to_be_visible()


def test_frames_that_are_already_out_of_date_are_dropped(visit):
    code = """import js
from linreg import controls
js.drawn = getattr(js, "drawn", 0) + 1  # outside Python, which each run finds fresh
print(controls.slider("a", 0, 100, 0), js.drawn)"""
    output = run(cell(visit("en/playground/")), code)
    output.locator("input").evaluate("""slider => {
        for (let value = 1; value <= 100; value++) {
            slider.value = value
            slider.dispatchEvent(new Event("input", {bubbles: true}))
        }}""")
    expect(output.locator("pre")).to_have_text("100 3")


def test_a_point_follows_a_finger_and_the_arrow_keys(visit):
    page = visit("en/shape/", **PHONE)
    figure = cell(page, "figures/contours")
    handle = figure.locator("[data-point]")
    handle.scroll_into_view_if_needed()
    box, readout = handle.bounding_box(), figure.locator(".figure-readout").inner_text()
    ticks = figure.locator(".figure-panel").first.locator("text").all_text_contents()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    touch = page.context.new_cdp_session(page)
    before = handle.get_attribute("data-point")
    for kind, points in [
        ("touchStart", [{"x": x, "y": y}]),
        ("touchMove", [{"x": x + 30, "y": y - 20}]),
        ("touchEnd", []),
    ]:
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    wait_for_move(handle, before)
    moved = handle.bounding_box()
    assert (moved["x"], moved["y"]) == pytest.approx(
        (box["x"] + 30, box["y"] - 20), abs=4
    )  # it snaps
    assert figure.locator(".figure-readout").inner_text() != readout
    assert figure.locator(".figure-panel").first.locator("text").all_text_contents() == ticks

    (across, up), before = position(handle), handle.get_attribute("data-point")
    handle.press("ArrowLeft")
    wait_for_move(handle, before)
    assert position(handle)[0] < across and position(handle)[1] == up
    expect(handle).to_be_focused()


@pytest.mark.parametrize(("motion", "plays"), [("no-preference", True), ("reduce", False)])
def test_the_home_page_descends_on_its_first_screen(visit, motion, plays):
    page = visit(".", reduced_motion=motion, **PHONE)
    expect(page.locator("[data-point]")).to_be_in_viewport()
    wait_for_python(page)
    steps = set()
    for _ in range(10):
        steps.add(page.locator(".figure-player input").input_value())
        page.wait_for_timeout(200)
    assert (len(steps) > 1) == plays


def test_the_code_behind_a_figure_can_be_changed_and_stopped(visit):
    figure = cell(visit("en/shape/"), "figures/parabola")
    code = 'from linreg import controls\na = controls.slider("a", 0, 5, 0)\nwhile a: pass'
    run(figure, code).locator("input").press("ArrowRight")
    expect(figure).to_have_attribute("data-state", "running")
    press(figure, "stop")
    press(figure, "reset")
    expect(run(figure).locator("svg").first).to_be_visible()
