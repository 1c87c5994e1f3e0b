"""Every cell of every page gives, live, the output that the build put in the page."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from sitekit.paths import DOCS
from tests.support.fixtures import answer_from_local_files
from tests.support.reader import cell, follow, run

FENCES = ("```cell", "```figure", "```exercise")
PAGES = [
    file.stem
    for file in sorted((DOCS / "en").glob("*.md"))
    if file.stem != "index" and any(fence in file.read_text("utf-8") for fence in FENCES)
]


@pytest.mark.parametrize("cdn", [answer_from_local_files, None], ids=["cdn", "no-cdn"])
@pytest.mark.parametrize("root", ["", "en/"], ids=["ja", "en"])
def test_cells_give_the_output_already_shown(visit, root, cdn):
    asked, workers = [], []

    def watch(context):
        context.on("request", lambda request: asked.append(request.url))
        context.on("page", lambda page: page.on("worker", lambda worker: workers.append(worker)))

    page = visit(root or ".", cdn=cdn, prepare=watch, failures=not cdn, reduced_motion="reduce")
    for name in [None, *PAGES]:
        if name:
            follow(page, name)
        cells = page.locator("[data-cell]").all()
        assert cells, name
        for each in cells:
            output = each.locator("[data-output]")
            shown = output.inner_html()
            output.evaluate("element => element.replaceChildren()")
            assert run(each).inner_html() == shown, each.get_attribute("data-cell")

    follow(page, "playground")
    code = "import sys, linreg\nsys.platform, round(linreg.cost([0, 0], [1, 2], [2, 4]), 3)"
    expect(run(cell(page), code)).to_have_text("('emscripten', 5.0)")

    assert len(workers) == 1, "Python was restarted on the way"
    hosts = {urlsplit(url.removeprefix("blob:")).hostname for url in asked}
    assert hosts == {"127.0.0.1", "cdn.jsdelivr.net"}
    assert any("/pyodide.asm.wasm-" in url for url in asked) == (cdn is None)
    assert not [url for url in asked if "/stdlib-" in url or "/numpy-" in url], (
        "the course needs a module that is not in its small archives: see runtime/archives.py"
    )


def test_the_course_reads_without_scripts(visit):
    page = visit("en/cost/", java_script_enabled=False)
    expect(page.locator(".figure-panel > svg").first).to_be_visible()
    expect(page.locator(".cell-text").first).to_be_visible()
    expect(page.locator("[data-action=run]:visible")).to_have_count(0)
    quiz = page.locator(".quiz:has(.quiz-option)").first
    quiz.locator("summary").click()
    expect(quiz.locator(".quiz-why").first).to_be_visible()
