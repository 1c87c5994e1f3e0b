"""Gaps, symbols, the reader's place, and a chapter on paper or a projector."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.reader import save_data

PHONE = {"viewport": {"width": 360, "height": 640}}
TOP = "element => element.getBoundingClientRect().top"


def with_gaps(page):
    return page.locator(".lr-derivation:has(.lr-gap)").first


def test_a_gap_is_filled_by_choosing(visit):
    derivation = with_gaps(visit("gradient/", prepare=save_data, **PHONE))
    gap = derivation.locator(".lr-step:has(.lr-gap)").first
    line, following = gap.locator("> .lr-formula"), gap.locator("+ .lr-step")
    expect(line).to_be_hidden()
    expect(following).to_be_hidden()
    expect(gap.locator(".lr-gap .lr-tex-changed")).to_have_count(0)
    gap.locator(".lr-candidate__row:not([data-right])").first.click()
    expect(gap.get_by_role("status").filter(has_text="✗")).to_have_count(1)
    expect(line).to_be_hidden()
    gap.locator("[data-right] button").press("Enter")
    expect(line).to_be_visible()
    expect(gap).to_be_focused()


@pytest.mark.parametrize("way", ["one press", "paper", "no script"])
def test_a_derivation_can_be_read_whole(visit, way):
    page = visit("en/gradient/", prepare=save_data, java_script_enabled=way != "no script")
    derivation = with_gaps(page)
    if way == "one press":
        derivation.get_by_text("Show every step").first.click()
    elif way == "paper":
        page.emulate_media(media="print")
    expect(derivation.locator(".lr-step > .lr-formula:not(:visible)")).to_have_count(0)
    expect(derivation.locator(".lr-gap:visible")).to_have_count(0)


@pytest.mark.parametrize(
    ("path", "glyph", "said", "unsaid"),
    [
        ("gradient/", "∂", "偏微分の記号", "目的関数"),
        ("gradient/", "∑", "シグマ", "標準偏差"),
        ("en/descent/", ":=", "new value", "learning rate"),
        ("en/curves/", "λ", "penalty", "bowl"),
    ],
)
def test_a_tapped_symbol_explains_itself(visit, path, glyph, said, unsaid):
    page = visit(path, prepare=save_data, has_touch=True, **PHONE)
    symbol = page.locator(".lr-formula .katex-html").get_by_text(glyph, exact=True)
    symbol.and_(page.locator(":not(.msupsub *)")).filter(visible=True).first.tap(force=True)
    note = page.locator(".lr-symbol-note")
    expect(note).to_contain_text(said)
    expect(note).not_to_contain_text(unsaid)
    expect(note).to_be_in_viewport(ratio=1)
    page.locator("h1").tap()
    expect(note).to_be_empty()


def test_one_tab_stop_goes_through_the_symbols_of_a_formula(visit):
    page = visit("en/gradient/#summary", prepare=save_data)
    note = page.locator(".lr-symbol-note strong")
    page.keyboard.press("Tab")
    for name in ("theta zero", "partial", "“J”", "“m”", "sigma", "“h”", "x i", "y i"):
        for _ in range(9):
            expect(note).to_be_visible()
            if name in (before := note.text_content()):
                break
            page.keyboard.press("ArrowRight")
            expect(note).not_to_have_text(before)
        expect(note).to_contain_text(name)
    expect(page.locator(".katex [tabindex], .lr-math[tabindex]")).to_have_count(0)
    page.keyboard.press("Escape")
    expect(note).to_have_count(0)


def test_the_language_switch_keeps_the_place(visit):
    page = visit("gradient/", prepare=save_data, **PHONE)
    page.evaluate("document.fonts.ready")
    page.locator("#arrow").evaluate("heading => { heading.scrollIntoView(); scrollBy(0, 600) }")
    page.locator(".lr-language").click()
    expect(page).to_have_url(re.compile("/en/gradient/#arrow$"))
    page.wait_for_function("document.getElementById('arrow')?.getBoundingClientRect().top < -300")
    assert page.locator("#finite-difference").evaluate(TOP) > 90


def test_tab_goes_on_from_where_a_link_leads(visit):
    page = visit("en/line/", prepare=save_data)
    page.locator("a[rel=next]").press("Enter")
    expect(page.locator("h1#cost")).to_be_focused()
    page.keyboard.press("Tab")
    expect(page.locator("article :focus")).to_have_count(1)
    page.locator(".md-nav--secondary a[href$='#outlier']").press("Enter")
    expect(page.locator("#outlier")).to_be_focused()


def test_a_phone_has_the_contents_in_its_drawer_which_escape_closes(visit):
    page = visit("en/cost/", prepare=save_data, **PHONE)
    menu, link = page.locator(".md-header [for=__drawer]"), page.locator(".md-nav .lr-contents a")
    menu.press("Enter")
    link.first.press("Escape")
    expect(link.first).to_be_hidden()
    expect(menu).to_be_focused()
    menu.click()
    link.last.click()
    expect(link.last).to_be_hidden()
    expect(page.locator("#summary")).to_be_in_viewport()


def test_the_chosen_colours_outlast_a_reload(visit):
    page = visit("en/credits/", color_scheme="dark")
    page.get_by_role("button", name="Dark colours", pressed=True).click()
    page.reload()
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")
    page.get_by_role("button", name="Dark colours", pressed=False).click()
    expect(page.locator("body")).to_have_css("background-color", "rgb(27, 29, 35)")


def test_a_chapter_prints_its_answers_only_when_asked(visit):
    page = visit("en/gradient/", prepare=save_data)
    answers = page.locator("details.success > p, .quiz-why, .quiz details > p, .exercise-help pre")
    page.locator("details.success summary").first.click()
    page.emulate_media(media="print")
    expect(page.locator(".quiz legend").first).to_contain_text("Question 4.1")
    expect(answers.filter(visible=True)).to_have_count(0)
    page.emulate_media(media="screen")
    page.get_by_label("Print with answers").check()
    page.emulate_media(media="print")
    expect(answers.filter(visible=False)).to_have_count(0)


def test_a_figure_fills_the_screen(visit):
    page = visit("en/descent/", prepare=save_data)
    figure = page.locator(".cell-folded").first
    before = figure.locator(".figure").bounding_box()["width"]
    figure.get_by_label("Full screen").click()
    expect(page.locator(".cell:fullscreen .figure")).to_be_in_viewport(ratio=1)
    assert figure.locator(".figure").bounding_box()["width"] > 1.5 * before


def test_the_themes_script_has_no_lookbehind(site):
    """Safari before 16.4 would refuse the whole file."""
    (script,) = site.glob("assets/theme.*.js")
    assert not re.search(r"\(\?<[=!]", script.read_text("utf-8"))
