"""The adapter between our fences and pymdownx.superfences."""

import re
from collections.abc import Callable
from functools import wraps
from typing import Any

from markdown import Markdown
from pymdownx.superfences import SuperFencesException


def fence(render: Callable[[str, Markdown], str]) -> Callable[..., str]:
    """Make `render(body, md)` a superfences formatter whose failures fail the build."""

    @wraps(render)
    def formatter(
        body: str, name: str, _class: str, _options: object, md: Markdown, **_: object
    ) -> str:
        try:
            return _resolve_links(render(body, md), md)
        except Exception as error:
            # Superfences swallows every other exception and prints the fence as code.
            raise SuperFencesException(f"{name} fence: {error}") from error

    return formatter


def _resolve_links(html: str, md: Markdown) -> str:
    """MkDocs never looks inside a fence, so have it rewrite and check the links there."""
    if "relpath" not in md.treeprocessors:
        return html
    links: Any = md.treeprocessors["relpath"]
    return re.sub(r'(?<=<a href=")[^"]+', lambda link: links.path_to_url(link[0]), html)
