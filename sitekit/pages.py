"""The pages of the course, as files. Their order and numbers come from `nav` in mkdocs.yml."""

import re
from functools import lru_cache
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

import yaml
from mkdocs.utils.meta import get_data

from linreg.i18n import language as current_language
from linreg.i18n import tr
from sitekit.markdown.routes import outside_code
from sitekit.paths import DOCS, ROOT

FENCE = re.compile(
    r"^(?P<indent> *)```(?P<kind>\w*).*\n(?P<body>(?s:.*?))^(?P=indent)```$", re.MULTILINE
)
TITLE = re.compile(r"^# (?P<title>.+?)(?= *\{|$)", re.MULTILINE)


class Task(NamedTuple):
    id: str  # "quiz/ID" or "exercises/NAME"
    with_code: bool  # so the route without code leaves it out
    number: str  # such as "4.2"; questions and exercises are counted apart

    @property
    def label(self) -> str:
        if self.id.startswith("quiz/"):
            return tr("Question {number}", number=self.number)
        return tr("Exercise {number}", number=self.number)


def page_name(source_uri: str) -> str:
    """A page's name in both languages: "api/plot" for "ja/api/plot.md"."""
    return str(PurePosixPath(source_uri.partition("/")[2]).with_suffix(""))


def page_file(name: str, language: str) -> Path:
    return DOCS / language / f"{name}.md"


def sections() -> dict[str, list[str]]:
    """The names of the pages under each heading of the navigation."""
    return _sections((ROOT / "mkdocs.yml").read_text("utf-8"))


@lru_cache(maxsize=1)
def _sections(config: str) -> dict[str, list[str]]:
    return {
        heading: [page.removesuffix(".md") for page in pages]
        for item in yaml.load(config, yaml.BaseLoader)["nav"]
        for heading, pages in item.items()
        if isinstance(pages, list)
    }


def course() -> list[str]:
    """The primer, the chapters and the review."""
    return sections()["Course"]


def chapters() -> list[str]:
    return course()[1:-1]


def has_routes(name: str) -> bool:
    """Whether the page can be read without its code. The primer is about nothing else."""
    return name in course()[1:]


def number(name: str) -> int:
    if name not in chapters():
        raise ValueError(f"{name}.md is not a chapter, so it has no number")
    return chapters().index(name) + 1


def read(name: str, language: str) -> tuple[str, dict[str, Any]]:
    """A page's Markdown and its front matter."""
    return _split(page_file(name, language).read_text("utf-8"))


_split = lru_cache(maxsize=128)(get_data)


def front_matter(name: str, language: str) -> dict[str, Any]:
    return read(name, language)[1]


def title(name: str, language: str) -> str:
    """A page's title, without a chapter's number."""
    found = TITLE.search(read(name, language)[0])
    if not found:
        raise ValueError(f"{name}.md has no title")
    return found["title"]


def tasks(name: str) -> list[Task]:
    """A page's questions and exercises, in order and in the current language."""
    ids, without_code = _task_ids(read(name, current_language())[0])
    chapter = f"{number(name)}." if name in chapters() else ""
    found = []
    for task in ids:
        kind = task.partition("/")[0]
        place = f"{chapter}{[other for other in ids if other.startswith(kind)].index(task) + 1}"
        with_code = kind != "quiz" or task not in without_code or name == course()[0]
        found.append(Task(task, with_code, place))
    return found


@lru_cache(maxsize=128)
def _task_ids(markdown: str) -> tuple[list[str], list[str]]:
    """Every task's id, and those that are outside the passages about code."""

    def marker(fence: re.Match[str]) -> str:
        folder = {"quiz": "quiz", "exercise": "exercises"}.get(fence["kind"])
        name = re.search(r"^ *(?:id|name): *['\"]?([\w-]+)", fence["body"], re.MULTILINE)
        return f"{fence['indent']}⟦{folder}/{name[1]}⟧" if folder and name else ""

    marked, markers = FENCE.sub(marker, markdown), re.compile("⟦(.+?)⟧")
    ids = markers.findall(marked)
    return ids, markers.findall(outside_code(marked)) if "with-code" in marked else ids
