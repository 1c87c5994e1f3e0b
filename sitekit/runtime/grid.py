"""Chooses the settings of a figure's controls that are worth recording."""

import json
import math
from collections.abc import Iterator
from dataclasses import dataclass
from html.parser import HTMLParser
from itertools import product
from typing import Any

Values = dict[str, Any]

_FREE_STEPS = 120  # for a control that has no step of its own
_FEWEST_NOTCHES = 5


@dataclass
class Axis:
    """One number of a control."""

    low: float
    high: float
    start: float
    step: float | None
    log: bool = False  # the others are then exponents

    def notches(self, most: int) -> list[float]:
        """At most so many evenly spaced values, with the start first."""
        step = self.step or (self.high - self.low) / _FREE_STEPS or 1
        below, above = (int(abs(end - self.start) / step + 1e-9) for end in (self.low, self.high))
        stride = 1
        while below // stride + above // stride >= most:
            stride += 1
        offsets = [*range(0, above + 1, stride), *range(-stride, -below - 1, -stride)]
        places = (self.start + offset * step for offset in offsets)
        return [float(f"{10**place if self.log else round(place, 12):.12g}") for place in places]


@dataclass
class Control:
    label: str
    axes: list[Axis]
    is_player: bool = False

    def values(self, notches: int) -> list[Any]:
        """With the start first."""
        pairs = product(*(axis.notches(notches) for axis in self.axes))
        return [pair if len(pair) > 1 else pair[0] for pair in pairs]


def settings(controls: list[Control], most: int) -> list[Values]:
    """At most so many settings, with the figure's start first.

    Controls are recorded in every combination where that leaves each enough notches, and otherwise
    one at a time. A player needs its every step, so it is combined only where that costs nothing.
    """
    start = {control.label: control.values(1)[0] for control in controls}
    groups = [controls]
    if _count(controls, most + 1) > most:
        others = [control for control in controls if not control.is_player]
        players = [[control] for control in controls if control.is_player]
        together = _count(others, _FEWEST_NOTCHES) <= most // 2
        groups = [*players, *([others] if together else ([control] for control in others))]
    found = {json.dumps(start): start}
    for index, group in enumerate(groups):
        share = (most - len(found)) // (len(groups) - index) + 1  # the start is there already
        found |= {json.dumps(start | moved): start | moved for moved in _combinations(group, share)}
    return list(found.values())


def _count(controls: list[Control], notches: int) -> int:
    return math.prod(len(axis.notches(notches)) for control in controls for axis in control.axes)


def _combinations(controls: list[Control], most: int) -> Iterator[Values]:
    notches = 1
    while notches < most and _count(controls, notches + 1) <= most:
        notches += 1
    for values in product(*(control.values(notches) for control in controls)):
        yield {control.label: value for control, value in zip(controls, values, strict=True)}


def controls_in(html: str) -> list[Control]:
    """The controls that runner/figure.py wrote, as the browser sees them."""
    reader = _Reader()
    reader.feed(html)
    return list(reader.controls.values())


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.controls: dict[str, Control] = {}
        self._in_player = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        has = {name: value or "" for name, value in attrs}
        self._in_player |= has.get("class") == "figure-player"
        if (label := has.get("data-control")) is None:
            return
        if tag == "input":
            low, high, start = (float(has[name]) for name in ("min", "max", "value"))
            step = None if has["step"] == "any" else float(has["step"])
            axis = Axis(low, high, start, step, log="data-log" in has)
            self.controls[label] = Control(label, [axis], self._in_player)
            self._in_player = False
        elif "data-point" in has:
            point = json.loads(has["data-point"])
            ranges = zip((point["x"], point["y"]), point["value"], strict=True)
            axes = [Axis(low, high, start, point["step"]) for (low, high), start in ranges]
            self.controls[label] = Control(label, axes)
        else:
            [axis] = self.controls.setdefault(label, Control(label, [Axis(0, 0, 0, 1)])).axes
            axis.high = float(has["value"])
            if has["aria-pressed"] == "true":
                axis.start = axis.high
