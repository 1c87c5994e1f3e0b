"""A file's own text, made fit for a one-line message."""

from collections.abc import Sequence
from typing import Any

from numpy.typing import NDArray


def one_line(text: str) -> str:
    """The text without line breaks, or control codes that a terminal would obey."""
    if not text.isprintable():
        text = "".join(c if c.isprintable() else " " for c in text)
    return " ".join(text.split())


def excerpt(text: str, length: int = 60) -> str:
    """The start of a cell, with what is invisible spelled out, as that may be the fault."""
    text = text.strip()
    shown = "".join(
        c if c.isprintable() or c == "\u3000" else ascii(c)[1:-1] for c in text[:length]
    )
    return shown + "…" * (len(text) > length)


def listing(items: Sequence[object] | NDArray[Any], most: int = 20) -> str:
    """The first few items, with commas between."""
    return ", ".join(map(str, items[:most])) + ", …" * (len(items) > most)
