"""What the teachers' page promises."""

import csv
import re
from statistics import correlation, linear_regression

import pytest
from bs4 import BeautifulSoup

from sitekit.markdown.routes import outside_code
from sitekit.pages import chapters, read


def rows_under(site, heading):
    page = BeautifulSoup((site / "teachers/index.html").read_text("utf-8"), "html.parser")
    table = page.find(id=heading).find_next("tbody")
    return table.find_all("tr")


@pytest.mark.parametrize("language", ["ja", "en"])
def test_the_single_lesson_reads_through_without_calculus_or_code(language):
    line, cost, formula, trust = (
        read(name, language)[0] for name in ("line", "cost", "formula", "trust")
    )
    first_half = formula[formula.index("{#the-formula}") : formula.index("{#two-equations}")]
    lesson = line + cost + first_half + formula[formula.index("{#quiz}") :] + trust
    # A sentence with a link to a later chapter only says where something will be met.
    lesson = outside_code(re.sub(r"[^.。\n]*\]\([\w-]+\.md", "", lesson))
    assert not re.findall(r"\\partial|\\alpha|derivative|gradient|微分|勾配|学習率|NumPy", lesson)


def test_the_whole_course_is_every_chapter_in_order_and_fits_its_classes(site):
    rows = rows_under(site, "whole-course")
    linked = [link["href"].strip("./") for row in rows for link in row.find_all("a")]
    assert [name for name in linked if name in chapters()] == chapters()
    minutes = [int(found[0]) for row in rows if (found := re.match(r"\d+", row("td")[-1].text))]
    assert len(minutes) == len(rows) - 1
    assert max(minutes) <= 90


def test_each_csv_gives_the_line_that_the_page_prints(site):
    rows = rows_under(site, "data")
    assert {row.a["href"] for row in rows} == {file.name for file in site.glob("teachers/*.csv")}
    for row in rows:
        text = (site / "teachers" / row.a["href"]).read_text("utf-8")
        assert text.startswith("\ufeff")  # or Excel garbles the Japanese headings
        _, *table = csv.reader(text.splitlines())
        x, y = ([float(cells[column]) for cells in table] for column in (0, 1))
        printed = [float(cell.text.replace("−", "-")) for cell in row("td")[1:]]
        found = [len(x), *linear_regression(x, y), correlation(x, y) ** 2]
        assert printed == pytest.approx(found, rel=1e-3)
