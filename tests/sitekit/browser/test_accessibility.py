"""WCAG 2.2 AA, as far as axe-core can tell, and no sideways scrolling on the narrowest phones."""

import pytest

from sitekit.paths import NODE_MODULES
from tests.support.reader import cell, run, save_data, write

AXE = NODE_MODULES / "axe-core/axe.min.js"
RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
VIOLATIONS = """async tags => {
    document.querySelectorAll("article details").forEach(details => details.open = true)
    const {violations} = await axe.run({runOnly: tags, resultTypes: ["violations"]})
    return violations.flatMap(rule => rule.nodes.map(node => node.html + node.failureSummary))
}"""
OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"


def violations(page):
    page.evaluate(AXE.read_text("utf-8"))
    return page.evaluate(VIOLATIONS, RULES)


# Each language gets both schemes, one on a phone and one on a desktop.
@pytest.mark.parametrize(
    ("language", "scheme", "width"),
    [("ja", "light", 320), ("ja", "dark", 1280), ("en", "dark", 320), ("en", "light", 1280)],
)
def test_every_page(visit, site, language, scheme, width):
    paths = [file.relative_to(site).as_posix() for file in sorted(site.rglob("index.html"))]
    page = visit(
        "about:blank",
        prepare=save_data,
        color_scheme=scheme,
        reduced_motion="reduce",
        viewport={"width": width, "height": 700},
    )
    found = {}
    for path in (path for path in paths if path.startswith("en/") == (language == "en")):
        page.goto(path)
        found[path] = violations(page) + ["scrolls sideways"] * (page.evaluate(OVERFLOW) > 0)
    assert len(found) > 15
    assert not any(found.values()), {path: faults for path, faults in found.items() if faults}


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_cells_in_use(visit, scheme):
    page = visit("en/playground/", color_scheme=scheme, viewport={"width": 320, "height": 700})
    run(cell(page), "# a comment\nprint（'text', 1）")
    write(cell(page, "playground/descent"), "def changed(): pass")
    assert violations(page) == []
    assert page.evaluate(OVERFLOW) == 0
