"""Stops code that runs for too long. The browser has no signals or threads, so it counts lines."""

import math
import sys
from time import perf_counter, process_time
from types import FrameType
from typing import Any


class Endless(BaseException):
    """Not an Exception, so that the reader's own `except Exception` lets it through."""


def is_bottomless(value: object) -> bool:
    """Whether it is a list that holds itself, which NumPy would unpack for ever, out of reach."""
    for _ in range(8):
        if not isinstance(value, list | tuple) or not value:
            return False
        value = value[0]
    return True


class Bound:
    """While entered, counts the lines that run in `variables`, the reader's globals.

    It stops them after `most` lines, or `seconds` after the first `free` lines. Those are free
    because one of them may import a large library.
    """

    def __init__(
        self, variables: object, seconds: float, free: int = 3000, most: float = math.inf
    ) -> None:
        self._variables, self._seconds, self._free, self._most = variables, seconds, free, most
        self._clock_deadline = self._cpu_deadline = math.inf
        self.lines = 0

    def __enter__(self) -> None:
        self._debugger = sys.gettrace()
        self._count(0)
        sys.settrace(self._on_call)

    def __exit__(self, *_: object) -> None:
        sys.settrace(self._debugger)

    def _on_call(self, frame: FrameType, *_: object) -> Any:
        # A library can loop for ever too, as np.array(np.c_) does.
        if perf_counter() > self._clock_deadline and frame.f_code.co_name != "__exit__":
            self._count(0)
        return self._on_line if frame.f_globals is self._variables else None

    def _on_line(self, frame: FrameType, event: str, _: object) -> Any:
        lists = [value for value in frame.f_locals.values() if type(value) is list]
        if lists and any(map(is_bottomless, lists)):
            raise Endless
        self._count(event == "line")
        return self._on_line

    def _count(self, lines: int) -> None:
        self.lines += lines
        if self.lines >= self._free and self._clock_deadline == math.inf:
            self._clock_deadline = perf_counter() + self._seconds
            self._cpu_deadline = process_time() + self._seconds
        # The clock is quicker to read, but only CPU time is fair on a busy machine.
        late = perf_counter() > self._clock_deadline and process_time() > self._cpu_deadline
        if late or self.lines > self._most:
            raise Endless
