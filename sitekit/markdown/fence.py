"""The adapter between our fences and pymdownx.superfences."""

from collections.abc import Callable
from functools import wraps

from markdown import Markdown
from pymdownx.superfences import SuperFencesException


def fence(render: Callable[[str, Markdown], str]) -> Callable[..., str]:
    """Make `render(body, md)` a superfences formatter whose failures fail the build."""

    @wraps(render)
    def formatter(
        body: str, name: str, _class: str, _options: object, md: Markdown, **_: object
    ) -> str:
        try:
            return render(body, md)
        except Exception as error:
            # Superfences swallows every other exception and prints the fence as code.
            raise SuperFencesException(f"{name} fence: {error}") from error

    return formatter
