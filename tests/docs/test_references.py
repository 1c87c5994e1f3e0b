"""Numbers, titles, links and tasks that are derived from the navigation and the pages."""

import json
import re

import pytest
from bs4 import BeautifulSoup

from sitekit import pages
from sitekit.notebook import notebook
from sitekit.paths import DOCS
from sitekit.references import resolve

ROUTES = """# Title {#top}

```quiz
id: plain
question: A
why: B
```

Only without code.
{.no-code}

<div class="with-code" markdown>

```quiz
id: boxed
question: A
why: B
```

</div>

## Code {#code .with-code}

### Deeper {#deeper}

```quiz
id: deep
question: A
why: B
```

## Instead {#instead .no-code}

Only without code.

## After {#after}

Both<span class="no-code"> only without code</span><span class="with-code"> and code</span>.

```quiz
id: after
question: A
why: B
```
"""


def test_numbers_follow_the_navigation(monkeypatch):
    text = "# Title {#cost}\n\n[chapter #](line.md#numpy), [第 # 章](cost.md)"
    assert resolve(text, "cost") == (
        "# 2. Title {#cost}\n\n[chapter 1](line.md#numpy), [第 2 章](cost.md)"
    )
    monkeypatch.setattr(pages, "course", lambda: ["python", "cost", "shape", "line", "review"])
    assert resolve(text, "cost") == (
        "# 1. Title {#cost}\n\n[chapter 3](line.md#numpy), [第 1 章](cost.md)"
    )
    with pytest.raises(ValueError, match="not a chapter"):
        resolve("[chapter #](review.md)", "cost")


@pytest.mark.parametrize(
    ("page", "text", "address"),
    [
        ("index", "`linreg.fit(x, y)`", "api/fitting.md#linreg.fit"),
        ("index", "`linreg.Fit.predict`", "api/fitting.md#linreg.Fit"),
        ("index", "`linreg.plot`", "api/plot.md"),
        ("api/plot", "`linreg.cost`", "model.md#linreg.cost"),
        ("api/plot", "`linreg.plot`", None),
        ("index", "`cost` and `linreg.nosuch`", None),
        ("index", "[see `linreg.cost`](cost.md)", None),
        ("index", "## `linreg.cost` {#a}", None),
    ],
)
def test_a_documented_name_links_to_its_entry(page, text, address):
    assert resolve(text, page) == (f"[{text}]({address})" if address else text)


def test_no_page_types_a_chapters_number():
    typed = re.compile(r"(?i)\bchapters? \d|第 ?\d+ ?章|^# \d", re.MULTILINE)
    texts = {file: file.read_text("utf-8") for file in DOCS.glob("*/**/*.md")}
    assert {file: found for file, text in texts.items() if (found := typed.findall(text))} == {}


def test_a_question_about_code_is_off_the_route_without(monkeypatch):
    monkeypatch.setattr(pages, "read", lambda *_: (ROUTES, {}))
    assert pages.tasks("cost") == [
        ("quiz/plain", False, "2.1"),
        ("quiz/boxed", True, "2.2"),
        ("quiz/deep", True, "2.3"),
        ("quiz/after", False, "2.4"),
    ]


def test_a_notebook_takes_the_route_with_code():
    cells = json.loads(notebook("", ROUTES, "https://example.org/a/", "wheel"))["cells"]
    prose = "\n".join(cell["source"] for cell in cells)
    assert "Both and code." in prose and "### Deeper\n" in prose
    assert not re.search("without code|Instead|-code|</div>", prose)


@pytest.mark.parametrize("name", pages.course())
def test_the_navigation_counts_the_tasks_that_are_on_the_page(site, name):
    page = BeautifulSoup((site / name / "index.html").read_text("utf-8"), "html.parser")
    link = page.select_one("a[aria-current=page]")
    tasks = page.select("article [data-task]")
    assert link["data-tasks-code"].split() == [task["data-task"] for task in tasks]
    on_route = page.select(".lr-about[data-has-routes]") and page.select(".quiz:not(.with-code *)")
    assert link["data-tasks-no-code"].split() == [task["data-task"] for task in on_route]
    assert on_route or name == pages.course()[0]
