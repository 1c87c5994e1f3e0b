"""Every page's tasks and cells, as the frame that My work fills with what the reader has stored."""

import json
import re
from functools import lru_cache
from typing import NamedTuple

from bs4 import BeautifulSoup

from linreg.i18n import tr
from sitekit.pages import Task, course, tasks
from sitekit.runner.markup import Html, join, tag

# These keep the places, since a fence is converted before the pages that it lists.
PROGRESS = Html("<!--progress-->")
RECORD = Html("<!--record-->")


class Built(NamedTuple):
    name: str
    title: str
    address: str  # from My work
    html: str


def fill(html: str, pages: list[Built]) -> str:
    rows = (_progress(page) for page in pages if page.name in course() and tasks(page.name))
    strays = _section(tr("No longer on any page"), chosen=False, data_strays=True)
    record = join(*map(_entries, pages), strays)
    return html.replace(PROGRESS, tag("ul", *rows)).replace(RECORD, record)


def _progress(page: Built) -> Html:
    link = tag("a", page.title, href=page.address)
    return tag(
        "li", link, tag("progress", value=0, aria_hidden="true"), tag("span"), data_page=page.name
    )


def _entries(page: Built) -> Html | None:
    cells = re.findall(r'data-cell="([^"]+)"', page.html)
    if not (cells or tasks(page.name) or page.name == "practice"):
        return None
    return _section(
        tag("a", page.title, href=page.address),
        *(_task(task, page) for task in tasks(page.name)),
        chosen=True,
        data_page=page.name,
        data_cells=json.dumps(cells),
    )


def _section(title: str, *content: Html, chosen: bool, **attributes: object) -> Html:
    include = tag("label", tag("input", type="checkbox", checked=chosen), tr("Print"))
    head = tag("div", tag("h3", title), tag("span", data_count=True), include, class_="work-head")
    return tag("section", head, *content, hidden=True, **attributes)


def _task(task: Task, page: Built) -> Html:
    kind, _, name = task.id.partition("/")
    legend = re.search(rf'data-task="{task.id}".*?<legend>(.*?)</legend>', page.html, re.DOTALL)
    question = _plain(legend[1]) if kind == "quiz" and legend else tag("code", name)
    link = tag("a", task.label, href=f"{page.address}#{kind}-{name}")
    return tag(
        "div",
        tag("p", link, " ", question),
        class_="work-entry",
        data_for=task.id,
        data_with_code=task.with_code,
    )


@lru_cache(maxsize=1024)
def _plain(legend: str) -> Html:
    """A question without its number or links. Formulas keep only their MathML, a tenth the size."""
    soup = BeautifulSoup(legend, "html.parser")
    for extra in soup.select(".quiz-label, .katex-html, annotation"):
        extra.decompose()
    for wrapper in soup.select("span, a, autoref"):
        wrapper.unwrap()
    return Html(soup.decode())
