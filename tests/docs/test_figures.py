"""Every figure of the course, at the start and at every extreme of its controls."""

import ast
import re
from itertools import product
from xml.etree import ElementTree

import pytest

import linreg
from linreg import controls
from linreg.i18n import LANGUAGES
from sitekit.paths import ROOT

# The last chapter's figures need the cells above them, and have tests of their own.
FIGURES = sorted(
    file for file in (ROOT / "docs/cells/figures").glob("*.py") if "beyond_" not in file.name
)
# What the exercises above the `your_*` figures define.
READERS_FUNCTIONS = {
    "gradient": lambda theta, x, y: -linreg.gradient(theta, x, y),
    "step": linreg.step,
    "gradient_descent": lambda *_: None,
}
each_figure = pytest.mark.parametrize("file", FIGURES, ids=lambda file: file.stem)


def draw(file, values):
    module = ast.parse(file.read_text("utf-8"))
    shown, names = ast.Expression(module.body.pop().value), dict(READERS_FUNCTIONS)
    with controls.bound(values) as declared:
        exec(compile(module, file, "exec"), names)
        return eval(compile(shown, file, "eval"), names), declared


def extremes(control):
    match control:
        case controls.Slider(low=low, high=high):
            return [low, high]
        case controls.Choice(options=options):
            return range(len(options))
        case controls.Draggable(x=x, y=y):
            return list(product(x, y))
        case controls.Player(last=last):
            return [0, 1, last]


def frames(file):
    first, declared = draw(file, {})
    labels = [control.label for control in declared]
    settings = list(product(*map(extremes, declared)))
    sample = settings[:: 1 + len(settings) // 10]
    return [first] + [draw(file, dict(zip(labels, values, strict=True)))[0] for values in sample]


@each_figure
def test_the_controls_move_the_picture_and_its_description(file):
    drawn = frames(file)
    assert len({tuple(panel.description for panel in frame.panels) for frame in drawn}) > 1
    for panel in (panel for frame in drawn for panel in frame.panels):
        assert ElementTree.fromstring(panel.svg()).get("aria-label") == panel.description
        assert not re.search(r"\b(nan|inf)\b| id=", panel.svg())
        assert len(panel.svg()) < 16_000


@each_figure
def test_axes_stay_still_and_handles_stay_in_reach(file):
    drawn = frames(file)
    points = [c.label for c in draw(file, {})[1] if isinstance(c, controls.Draggable)]
    for frame in drawn:
        assert [handle.label for panel in frame.panels for handle in panel.handles] == points
    views = {tuple(panel.axes() for panel in frame.panels) for frame in drawn}
    # Raw and standardised inputs have different units.
    assert len(views) == (2 if file.stem == "raw_or_standardised" else 1)


@pytest.mark.parametrize("name", ["contours", "arrow", "walk"])
def test_a_point_dropped_near_the_cross_lands_on_it(name):
    _, declared = draw(
        ROOT / f"docs/cells/figures/{name}.py", {"θ": [1.47, 1.03], "start": [1.47, 1.03]}
    )
    assert declared[0].value == (1.5, 1)


@pytest.mark.parametrize("name", ["home", "walk"])
def test_every_walk_visibly_ends_at_the_same_line(name):
    file = ROOT / f"docs/cells/figures/{name}.py"
    point, player = draw(file, {})[1]
    ends = [
        draw(file, {point.label: corner, player.label: player.last})[0]
        for corner in extremes(point)
    ]
    # The first line of the caption shows the line itself, or its cost.
    assert len({end.readout_html().partition("</div>")[0] for end in ends}) == 1


@pytest.mark.parametrize(("option", "used", "unused"), [(0, "θ", "w"), (1, "w", "θ")])
def test_standardised_parameters_have_the_letter_of_the_text(option, used, unused):
    figure, _ = draw(ROOT / "docs/cells/figures/raw_or_standardised.py", {"x": option})
    for html in (figure.panels[0].svg(), figure.readout_html()):
        text = "".join(ElementTree.fromstring(f"<p>{html}</p>").itertext())
        assert used in text and not re.search(rf"\b{unused}(?![a-z])", text)


MEASURE = """() => [...document.querySelectorAll("section")].map((section) => ({
  name: section.title,
  heights: [...section.querySelectorAll(".caption")].map((caption) => caption.offsetHeight),
  cut: [...section.querySelectorAll("text")].filter((text) => {
    const inner = text.getBoundingClientRect();
    const outer = text.closest("[role=img]").getBoundingClientRect();
    return inner.left < outer.left - 1 || inner.right > outer.right + 1;
  }).map((text) => text.textContent),
}))"""


@pytest.mark.parametrize("language", LANGUAGES)
def test_on_a_phone_no_caption_changes_height_and_no_label_is_cut_off(browser, language):
    linreg.set_language(language)
    html = f'<html lang="{language}"><body style="width:264px;font:16px/1.6 sans-serif">'
    for file in FIGURES:
        drawn = frames(file)
        captions = "".join(f'<div class="caption">{frame.readout_html()}</div>' for frame in drawn)
        panels = "".join(panel.svg() for panel in drawn[0].panels + drawn[-1].panels)
        html += f'<section title="{file.stem}">{captions}<div style="width:160px">{panels}</div>'
        html += f"{panels}</section>"
    with browser.new_page() as page:
        page.set_content(html)
        measured = page.evaluate(MEASURE)
    assert len(measured) == len(FIGURES) > 0
    assert [figure["name"] for figure in measured if len(set(figure["heights"])) > 1] == []
    assert [text for figure in measured for text in figure["cut"]] == []


SMALLEST_TEXT = """() => Math.min(...[...document.querySelectorAll("text")].map(
  (text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a
))"""


@pytest.mark.parametrize("language", LANGUAGES)
def test_panels_that_share_the_width_of_a_phone_can_be_read(browser, language):
    linreg.set_language(language)
    figures = [draw(file, {})[0] for file in FIGURES]
    halves = [panel for figure in figures if len(figure.panels) == 3 for panel in figure.panels[1:]]
    assert halves
    with browser.new_page() as page:
        page.set_content(f'<div style="width:156px">{"".join(p.svg() for p in halves)}</div>')
        assert page.evaluate(SMALLEST_TEXT) >= 11
