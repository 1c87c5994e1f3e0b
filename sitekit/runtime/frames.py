"""Frames of a figure, recorded at build time, for the page to show until Python has arrived."""

import json
from typing import Any

from linreg.i18n import language
from sitekit.runtime.store import cached_folder, digest


def offer(request: dict[str, Any], html: str) -> str | None:
    """A name for a cell's request, if its output has controls. Nothing is recorded yet."""
    if "data-control=" not in html:
        return None
    text = json.dumps({**request, "language": language()})
    return cached_folder(
        "figures", digest(text), lambda folder: (folder / "request.json").write_text(text, "utf-8")
    ).name
