"""All that a cell prints and shows, in order."""

import io
import sys
import time
from collections import deque
from collections.abc import Callable
from itertools import groupby
from typing import Any

import linreg
from linreg.i18n import tr
from sitekit.runner.outputs import Drawing, Note, Output, Picture, Text

# Of long output, this much is kept from the start and as much again from the end.
KEPT_LINES = 250
KEPT_CHARACTERS = 10_000
MAX_FIGURES = 30
_TAIL_EVERY_SECONDS = 0.2

Report = Callable[[str, str], None]


class Transcript(io.TextIOBase):
    """The running cell's stdout. `report` gets its head as "text", then its latest "tail"."""

    encoding = "utf-8"
    current: "Transcript | None" = None

    def __init__(self, report: Report) -> None:
        self._report = report
        self._head: list[Output] = []
        self._lines, self._characters = KEPT_LINES, KEPT_CHARACTERS  # the room left in the head
        self._tail: deque[str | Output] = deque()
        self._tail_size = 0
        self._is_cut = False
        self._reported_at = 0.0
        self._figures = 0
        self._notes: dict[str, None] = {}

    def writable(self) -> bool:
        return True

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        if (current := Transcript.current) and current is not self:
            return current.write(text)  # a cell above has kept hold of its stdout, as logging does
        rest = self._write_head(text) if text and not self._tail else text
        if rest:
            self._tail.append(rest)
            self._tail_size += len(rest)
            if self._tail_size > 8 * KEPT_CHARACTERS:
                self._trim()
            if text[-1] == "\n" and time.monotonic() > self._reported_at + _TAIL_EVERY_SECONDS:
                self._reported_at = time.monotonic()
                self._trim()
                texts = (part for part in self._tail if isinstance(part, str))
                self._report("tail", self._gap() + "".join(texts))
        return len(text)

    def show(self, figure: Drawing | Picture) -> None:
        self._figures += 1
        if self._figures <= MAX_FIGURES:
            (self._tail or self._head).append(figure)
        else:
            self.note(tr("Only the first {count} figures are shown.", count=MAX_FIGURES))

    def note(self, text: str) -> None:
        """Say this once, after the rest."""
        self._notes[text] = None

    def outputs(self) -> list[Output]:
        self._trim()
        outputs = self._head[:]
        for part in (self._gap(), *self._tail):
            _append(outputs, part)
        return [*outputs, *map(Note, self._notes)]

    def _write_head(self, text: str) -> str:
        """Gives back what there is no room for."""
        lines = text[: self._characters].splitlines(keepends=True)
        if kept := "".join(lines[: self._lines]):
            self._lines -= kept.count("\n")
            self._characters -= len(kept)
            _append(self._head, kept)
            self._report("text", kept)
        return text[len(kept) :]

    def _trim(self) -> None:
        """Keep the tail's last lines, and all its figures."""
        parts: list[Output] = []
        for kind, group in groupby(self._tail, type):
            run: list[Any] = list(group)
            parts += [Text("".join(run))] if issubclass(kind, str) else run
        lines, characters = KEPT_LINES, KEPT_CHARACTERS
        self._tail.clear()
        for part in reversed(parts):
            if isinstance(part, Text):
                found = part.text[max(0, len(part.text) - characters) :].splitlines(keepends=True)
                kept = "".join(found[max(0, len(found) - lines) :])
                self._is_cut |= kept != part.text
                lines, characters = lines - kept.count("\n"), characters - len(kept)
                self._tail.appendleft(kept)
            else:
                self._tail.appendleft(part)
        self._tail_size = KEPT_CHARACTERS - characters

    def _gap(self) -> str:
        return f"\n⋮ {tr('The middle of this long output is left out.')}\n\n" * self._is_cut


def _append(outputs: list[Output], part: str | Output) -> None:
    if not isinstance(part, str):
        outputs.append(part)
    elif outputs and isinstance(outputs[-1], Text):
        outputs[-1] = Text(outputs[-1].text + part)
    elif part:
        outputs.append(Text(part))


def _dropped(line: int) -> str:
    return tr(
        "Line {line} made a figure that is not shown. Only a cell's last line shows itself: "
        "anywhere else, add .show() to the figure.",
        line=line,
    )


def is_figure(value: object) -> bool:
    """Without importing linreg.plot, which most cells don't need."""
    return "linreg.plot" in sys.modules and isinstance(value, linreg.plot.Figure)


def display(*values: Any) -> None:
    """Show each value as the last line of a cell would, as in a notebook."""
    for value in values:
        if is_figure(value) and Transcript.current:
            Transcript.current.show(Drawing(value, []))
        else:
            sys.stdout.write(f"{value!r}\n")


def unused(value: object) -> None:
    """A cell calls this with the value of each statement that is only an expression."""
    if value is not None and is_figure(value) and Transcript.current:
        frame: Any = sys._getframe(1)
        while frame.f_back and frame.f_code.co_name != "<module>":
            frame = frame.f_back
        Transcript.current.note(_dropped(frame.f_lineno))
