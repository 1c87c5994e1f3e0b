"""A page's first figure answers before Python has arrived."""

import pytest
from playwright.sync_api import expect

from sitekit.pages import chapters
from tests.support.reader import run, wait_for_python


def without_python(visit, path, **options):
    """The page, and a function that lets Python come."""
    held = []
    page = visit(
        path, prepare=lambda c: c.route("**/own-*.bin", lambda r: held.append(r)), **options
    )

    def release():
        while not held:
            page.wait_for_timeout(20)
        held[0].continue_()
        wait_for_python(page)

    return page, release


DRAWING = """(figure) => [...figure.querySelectorAll(".figure-panel > svg, .figure-readout")]
    .map((part) => part.innerHTML).join()"""


def drawing(figure):
    return figure.evaluate(DRAWING)


def wait_until(figure, comparison, shown):
    test = f"([figure, shown]) => ({DRAWING})(figure) {comparison} shown"
    figure.page.wait_for_function(test, arg=[figure.element_handle(), shown])


def move(figure):
    """By one press of a key, which is the smallest move there is."""
    figure.evaluate("e => e.closest('details')?.setAttribute('open', '')")
    before = drawing(figure)
    control = figure.locator("[data-control]:not([aria-pressed=true])").first
    if control.get_attribute("aria-pressed"):
        control.press("Enter")
    else:
        at_end = control.evaluate("control => control.max && control.value == control.max")
        control.press("ArrowLeft" if at_end else "ArrowRight")
    wait_until(figure, "!=", before)


def test_every_first_figure_answers_without_python(visit):
    page, _ = without_python(visit, ".", reduced_motion="reduce")
    for path in ("en/", *(f"{name}/" for name in chapters())):
        page.goto(path)
        figure = page.locator(".cell-folded:has([data-control])").first
        move(figure)
        expect(figure).to_have_attribute("data-state", "idle")


@pytest.mark.parametrize("path", ["en/cost/", "en/descent/"])
def test_python_takes_over_from_the_very_frame_that_is_shown(visit, path):
    page, release = without_python(visit, path)
    figure = page.locator("[data-frames]")
    control = figure.locator("[data-control]").first
    move(figure)
    move(figure)
    recorded = drawing(figure)
    release()
    assert drawing(figure) == recorded
    move(figure)
    control.press("ArrowLeft")
    wait_until(figure, "==", recorded)


def test_edited_code_is_never_answered_from_the_recording(visit):
    page, release = without_python(visit, "en/cost/")
    release()
    figure = page.locator("[data-frames]")
    output = run(figure, 'from linreg import controls\nprint(controls.slider("θ₀", 0, 9, 2))')
    output.locator("input").press("ArrowRight")
    expect(output.locator("pre")).to_have_text("3")
