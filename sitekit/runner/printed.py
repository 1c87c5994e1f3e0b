"""Where a cell's `print` goes."""

import io
from collections.abc import Callable

MAX_CHARACTERS = 20_000
MAX_LINES = 500


class Printed(io.TextIOBase):
    """Keeps what is written and passes it on at once, up to a cap."""

    encoding = "utf-8"

    def __init__(self, on_text: Callable[[str], None], on_full: Callable[[], None]) -> None:
        self.text = ""
        self.full = False
        self._lines = 0
        self._on_text = on_text
        self._on_full = on_full

    def write(self, text: str) -> int:
        if text and not self.full:
            lines = text[: MAX_CHARACTERS - len(self.text)].splitlines(keepends=True)
            kept = "".join(lines[: MAX_LINES - self._lines])
            self.text += kept
            self._lines += kept.count("\n")
            self._on_text(kept)
            if kept != text:
                self.full = True
                self._on_full()
        return len(text)
