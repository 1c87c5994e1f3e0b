"""One picture: a pair of axes and the marks between them."""

import copy
import math
from dataclasses import dataclass
from functools import lru_cache
from typing import Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from linreg.arrays import Array
from linreg.controls import Point
from linreg.i18n import language, tr
from linreg.plot import svg
from linreg.plot.axis import Axis
from linreg.plot.notation import shorten, width_in_ems

WIDTH, HEIGHT = 320, 256
LEFT, RIGHT, TOP, BOTTOM = 48, 300, 36, 204  # the edges of the area between the axes
TITLE_ROW = TOP - 15  # the baseline of the text above that area
CENTRE = np.array([LEFT + RIGHT, TOP + BOTTOM]) / 2
HALF_SIZE = np.array([RIGHT - LEFT, BOTTOM - TOP]) / 2

# Text scales with the picture, so a narrow picture gets larger text to make up for it.
LARGEST_TEXT = 24
TEXT_SIZE = f"clamp(12px,max(24px - 3.3cqw,40px - 10cqw),{LARGEST_TEXT}px)"
OWN_CONTAINER = f"container-type:inline-size;width:100%;aspect-ratio:{WIDTH}/{HEIGHT}"


@dataclass(frozen=True)
class Handle:
    """Where a draggable point is drawn, as fractions of the panel's width and height."""

    label: str
    left: float
    top: float


class Panel:
    """A picture under construction.

    Attributes:
        description: What it shows, in words and current numbers.
        handles: Its draggable points.
        marks: SVG that is cut off at the axes.
        overlay: SVG that is drawn whole, on top.
        legend: A small SVG sample and a name for each labelled mark.
        bands: How many shaded bands it has.
    """

    def __init__(self, x: Axis, y: Axis, grid: bool = True) -> None:
        self.x, self.y, self.grid = x, y, grid
        self.description = ""
        self.handles: list[Handle] = []
        self.marks: list[str] = []
        self.overlay: list[str] = []
        self.legend: list[tuple[str, str]] = []
        self.bands = 0

    def copy(self) -> Self:
        """A panel to draw more on, leaving this one as it is."""
        other = copy.copy(self)
        other.handles, other.marks = [*self.handles], [*self.marks]
        other.overlay, other.legend = [*self.overlay], [*self.legend]
        return other

    @property
    def extent(self) -> tuple[float, float, float, float]:
        """The data coordinates of the left, right, top and bottom edges of the whole picture."""
        left, right = (self.x.value((edge - LEFT) / (RIGHT - LEFT)) for edge in (0, WIDTH))
        top, bottom = (self.y.value((BOTTOM - edge) / (BOTTOM - TOP)) for edge in (0, HEIGHT))
        return left, right, top, bottom

    def place(self, x: ArrayLike, y: ArrayLike) -> Array:
        """The positions of data points in the picture, with (across, down) on the last axis."""
        across = LEFT + (RIGHT - LEFT) * self.x.fraction(x)
        places = np.empty((*across.shape, 2))
        places[..., 0] = across
        places[..., 1] = BOTTOM - (BOTTOM - TOP) * self.y.fraction(y)
        return np.minimum(np.maximum(places, -1e300), 1e300)

    def describe(self, sentence: str) -> None:
        """Add a sentence to the description."""
        self.description = f"{self.description} {sentence}".lstrip()

    def add_handle(self, point: Point, at: Array, colour: str) -> None:
        """Draw the handle that drags `point`."""
        if visible(at):
            self.overlay.append(svg.handle(at, colour))
            self.handles.append(Handle(point.control.label, at[0] / WIDTH, at[1] / HEIGHT))

    def add_marker(self, at: Array, colour: str) -> None:
        """Mark a position, or point towards it from the edge if it is out of sight."""
        if visible(at):
            self.overlay.append(svg.marker(at, colour))
            return
        across, down = at - CENTRE
        self.overlay.append(svg.arrowhead(pull_in(at, 1), math.atan2(down, across), colour, 14))
        self.describe(tr("It is beyond the edge of the picture."))

    def add_label(self, near: Array, label: str, colour: str, gap: float = 17) -> None:
        """Write beside a position, on its right if there is room."""
        label = shorten(label, 8)
        fits = near[0] + gap + LARGEST_TEXT * width_in_ems(label) < WIDTH
        at = (near[0] + gap if fits else near[0] - gap, near[1])
        self.overlay.append(svg.text(at, label, "start" if fits else "end", colour, halo=True))

    def svg(self) -> str:
        """The picture as an `<svg>` element that takes the width of its container."""
        width, height = RIGHT - LEFT, BOTTOM - TOP
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" role="img" '
            f'aria-label="{svg.escape(self.description)}" fill="none" stroke-linecap="round" '
            f'stroke-linejoin="round" font-size="13" style="{OWN_CONTAINER}">'
            f'<g style="font-size:{TEXT_SIZE}">{self.axes()}'
            # An inner <svg> clips its content, and unlike a clipPath needs no id.
            f'<svg x="{LEFT}" y="{TOP}" width="{width}" height="{height}" '
            f'viewBox="{LEFT} {TOP} {width} {height}">{"".join(self.marks)}</svg>'
            f"{svg.legend((LEFT + 4, TOP - 4), self.legend)}{''.join(self.overlay)}</g></svg>"
        )

    def axes(self) -> str:
        """The grid, the ticks and both titles."""
        return _axes(self.x, self.y, self.grid, language())


def visible(places: Array, reach: float = 1) -> NDArray[np.bool_]:
    """Whether each position lies between the axes, or within `reach` times that area."""
    return np.asarray((np.abs(places - CENTRE) <= reach * HALF_SIZE + 0.01).all(axis=-1))


def pull_in(places: Array, reach: float = 100) -> Array:
    """Bring far positions to `reach` times the edge's distance: browsers drop huge shapes."""
    offsets = places - CENTRE
    distance = np.abs(offsets / HALF_SIZE).max(axis=-1, keepdims=True)
    return np.asarray(CENTRE + offsets / np.maximum(distance / reach, 1))


@lru_cache(maxsize=32)  # axes stay still from frame to frame
def _axes(across: Axis, up: Axis, grid: bool, _language: str) -> str:
    (x_ticks, x_title), (y_ticks, y_title) = across.ticks(5), up.ticks(6)
    columns = (LEFT + (RIGHT - LEFT) * across.fraction(list(x_ticks))).tolist()
    rows = (BOTTOM - (BOTTOM - TOP) * up.fraction(list(y_ticks))).tolist()
    top, right = (TOP, RIGHT) if grid else (BOTTOM - 4, LEFT + 4)
    lines = [f"M{x:.1f} {top}V{BOTTOM}" for x in columns]
    lines += [f"M{LEFT} {y:.1f}H{right}" for y in rows]
    # The intercept is read where x = 0, which is seldom at the picture's edge.
    zeros = [line for line, tick in zip(lines, [*x_ticks, *y_ticks], strict=True) if tick == 0]
    ems = _widest(x_ticks)
    largest = min(LARGEST_TEXT, (RIGHT - LEFT) / max(len(columns), 1) / ems)
    last = WIDTH - largest * ems / 2
    ticks = [
        svg.text((min(x, last), BOTTOM + 4), label, drop=0.8, size=_at_most(largest))
        for x, label in zip(columns, x_ticks.values(), strict=True)
    ]
    size = _at_most((LEFT - 4) / _widest(y_ticks))
    ticks += [
        svg.text((LEFT - 4, y), label, "end", size=size)
        for y, label in zip(rows, y_ticks.values(), strict=True)
    ]
    return (
        svg.stroke("".join(lines), "grid" if grid else "ink", 1, 0.7)
        + svg.stroke(f"M{LEFT} {TOP}V{BOTTOM}H{RIGHT}{''.join(zeros)}", "ink", 1, 0.45)
        + f'<g opacity=".78">{"".join(ticks)}</g>'
        + _title(x_title, across.colour, CENTRE[0], BOTTOM + 25, drop=0.9)
        + _title(y_title, up.colour, LEFT, TITLE_ROW, drop=0)
    )


def _widest(ticks: dict[float, str]) -> float:
    return max(map(width_in_ems, ticks.values()), default=1)


def _title(title: str, colour: str, middle: float, row: float, drop: float) -> str:
    """A title centred on `middle` where it fits, and otherwise moved or shrunk until it does."""
    ems = width_in_ems(title)
    largest = (WIDTH - 8) / max(ems, 1)
    half = ems * min(largest, LARGEST_TEXT) / 2
    x, anchor = min(middle, WIDTH - 4 - half), "middle"
    if middle < min(half + 4, WIDTH / 2):
        x, anchor = 4, "start"
    return svg.text((x, row), title, anchor, colour, drop=drop, size=_at_most(largest))


def _at_most(size: float) -> str:
    """The font size that keeps text from growing beyond `size`."""
    return f"min(1em,{size:.1f}px)" if size < LARGEST_TEXT else ""
