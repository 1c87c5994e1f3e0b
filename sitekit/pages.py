"""The pages of the course, as files."""

import re
from pathlib import Path, PurePosixPath

from sitekit.paths import DOCS

CHAPTERS = (
    "line",
    "cost",
    "shape",
    "gradient",
    "descent",
    "learning-rate",
    "scaling",
    "formula",
    "trust",
    "many-inputs",
)

FENCE = re.compile(
    r"^(?P<indent> *)```(?P<kind>\w*).*\n(?P<body>(?s:.*?))^(?P=indent)```$", re.MULTILINE
)


def page_name(source_uri: str) -> str:
    """A page's name in both languages: "api/plot" for "ja/api/plot.md"."""
    return str(PurePosixPath(source_uri.partition("/")[2]).with_suffix(""))


def page_file(name: str, language: str) -> Path:
    return DOCS / language / f"{name}.md"
