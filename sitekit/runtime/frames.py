"""Frames of a figure, recorded at build time, for the page to show until Python has arrived.

They are what the cell gives on a coarse grid of its controls. browser/recording.ts picks from them.
"""

import gzip
import json
import re
from pathlib import Path
from typing import Any

from linreg.i18n import language
from sitekit.paths import CACHE
from sitekit.runtime import grid
from sitekit.runtime.executor import executor
from sitekit.runtime.store import cached_folder, digest

_MOST_FRAMES = 320
_MOST_BYTES = 200_000  # gzipped: a third of a second at 5 Mbit/s


def offer(request: dict[str, Any], html: str) -> str | None:
    """A name to `record` a cell by, if its output has controls."""
    if "data-control=" not in html:
        return None
    text = json.dumps({"request": request, "html": html, "language": language()})
    return cached_folder(
        "figures", digest(text), lambda folder: (folder / "figure.json").write_text(text, "utf-8")
    ).name


def record(name: str) -> Path:
    """The recording, in a file named by its content."""

    def fill(folder: Path) -> None:
        figure = json.loads((CACHE / "figures" / name / "figure.json").read_bytes())
        controls, count = grid.controls_in(figure["html"]), _MOST_FRAMES
        while True:
            recording = _recording(figure["request"], controls, count, visit=name)
            size = len(gzip.compress(recording, 6))
            if size <= _MOST_BYTES or count <= 1:
                break
            count = int(0.8 * count * _MOST_BYTES / size)
        (folder / f"{digest(recording)}.json").write_bytes(recording)

    key = digest(name, executor().key, Path(__file__), Path(grid.__file__))
    return next(cached_folder("frames", key, fill).iterdir())


def _recording(
    request: dict[str, Any], controls: list[grid.Control], count: int, visit: str
) -> bytes:
    """Frames share most of their tags, so each is a list of indexes into one list of pieces."""
    pieces: dict[str, int] = {}
    frames = []
    for values in grid.settings(controls, count):
        answer = executor().ask_afresh("cell", visit, **request | {"values": values})
        parts = re.split("(?=<)", answer["html"])
        frames.append(
            {"values": values, "pieces": [pieces.setdefault(part, len(pieces)) for part in parts]}
        )
    recording = {
        "players": [control.label for control in controls if control.is_player],
        "pieces": list(pieces),
        "frames": frames,
    }
    return json.dumps(recording, ensure_ascii=False, separators=(",", ":")).encode()
