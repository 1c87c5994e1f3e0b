"""A cell in the system's Firefox, driven over WebDriver BiDi."""

from playwright.sync_api import expect

from tests.support import firefox
from tests.support.reader import cell, run

# Playwright sets these by default, with a command that Firefox lacks.
MEDIA_FEATURES = ("color_scheme", "reduced_motion", "forced_colors", "contrast")


def test_a_cell_runs_in_firefox(playwright, address):
    with firefox.launch(playwright) as browser:
        page = browser.new_page(**dict.fromkeys(MEDIA_FEATURES, "null"))
        page.goto(f"{address}en/playground/")
        assert "Firefox" in page.evaluate("navigator.userAgent")
        code = "import numpy as np, linreg; linreg.cost([0, 0], [1, 2], np.random.rand(2) * 0 + 2)"
        expect(run(cell(page), code)).to_have_text("2.0")
        figure = run(cell(page, "playground/picture"))
        expect(figure.locator("svg").first).to_be_visible()
