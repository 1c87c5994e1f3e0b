"""What can be drawn on any panel: lines and curves, dots, error bars and bands."""

import numpy as np
from numpy.typing import ArrayLike

from linreg.arrays import Array, as_numbers
from linreg.i18n import tr
from linreg.plot import svg
from linreg.plot.given import Function, Range, heights, no_heights, two_numbers
from linreg.plot.notation import number, pair, shorten
from linreg.plot.panel import BOTTOM, CENTRE, LEFT, RIGHT, TOP, WIDTH, Panel, visible

# A line given by [θ₀, θ₁], or a curve given by its function.
Hypothesis = ArrayLike | Function

# Colour, width, opacity and dashes.
LINE_STYLES = {
    "solid": ("line", 3, 1, ""),
    "dashed": ("data", 1.5, 0.8, svg.DASHED),
    "faint": ("line", 1, 0.3, ""),
}
POINT_STYLES = ("solid", "faint", "ring")
SAMPLES = 127  # points on a curve: one for every 2 units across
MOST_DOTS = 1000  # beyond this, dots that would overlap are merged
MOST_ERRORS = 200  # beyond this, bars and squares would hide the data
MOST_LISTED = 12  # examples that a description reads out one by one
FAR = 1e4  # browsers drop shapes that reach much further


def predictions(h: Hypothesis, x: ArrayLike) -> Array:
    """The height of a line or a curve at each x."""
    inputs = np.asarray(x, dtype=float)
    if callable(h):
        return heights(h, inputs)
    theta0, theta1 = two_numbers(h)
    return np.asarray(theta0 + theta1 * inputs)


def graph(panel: Panel, h: Hypothesis, between: Range | None = None) -> str:
    """The outline of a line or a curve, or "" if none of it is in sight."""
    low, high = between or (panel.x.low, panel.x.high)
    if not callable(h):
        return _straight(*panel.place([low, high], predictions(h, [low, high])).tolist())
    places = _sampled(panel, h, low, high)
    rows = places[~np.isnan(places[:, 1]), 1]
    if rows.max() < TOP - 3 or rows.min() > BOTTOM + 3:
        return ""
    pieces = np.split(places, np.flatnonzero(np.isnan(places[:, 1])))
    kept = (piece[~np.isnan(piece[:, 1])].tolist() for piece in pieces)
    return "".join(svg.trace(piece) for piece in kept if piece)


def draw_line(panel: Panel, h: Hypothesis, style: str = "solid", label: str = "") -> None:
    """Draw and describe a curve, a line, or one line for each row of θ."""
    name_in_legend(panel, label, svg.stroke("M-9 0h18", *LINE_STYLES[style]))
    rows = np.empty(0) if callable(h) else as_numbers(h, "theta")
    if rows.shape[1:] == (2,):
        _draw_fan(panel, rows.astype(np.float64), style)
        return
    describe_line(panel, h, dashed=style == "dashed")
    if outline := graph(panel, h):
        panel.marks.append(svg.stroke(outline, *LINE_STYLES[style]))
    elif style == "solid":
        middle = [panel.x.value(0.5)]
        (at,) = panel.place(middle, predictions(h, middle))
        if not np.isnan(at[1]):
            panel.add_marker(at, "line")


def describe_line(panel: Panel, h: Hypothesis, dashed: bool = False) -> None:
    """Say where a line or a curve lies."""
    if callable(h):
        x = [panel.x.value(fraction) for fraction in (0.1, 0.3, 0.5, 0.7, 0.9)]
        points = ", ".join(map(pair, zip(x, predictions(h, x).tolist(), strict=True)))
        panel.describe(tr("A curve passes through {points}.", points=points))
    elif dashed:
        panel.describe(tr("A dashed line has θ = {theta}.", theta=pair(two_numbers(h))))
    else:
        panel.describe(tr("The line has θ = {theta}.", theta=pair(two_numbers(h))))


def draw_band(panel: Panel, low: Hypothesis, high: Hypothesis, label: str = "") -> None:
    """Shade between two lines or curves. Bands that overlap are darker, and so is their sample."""
    lower, upper = (_sampled(panel, h, panel.x.low, panel.x.high)[::3] for h in (low, high))
    known = ~np.isnan(lower[:, 1] + upper[:, 1])
    edge = svg.trace([*lower[known].tolist(), *upper[known][::-1].tolist()])
    panel.marks.insert(0, svg.fill(edge + "Z", "line", 0.2))
    panel.bands += 1
    name_in_legend(panel, label, svg.fill("M-9-5h18v10h-18Z", "line", 0.2) * panel.bands)
    middle = panel.x.value(0.5)
    x, below, above = map(number, [middle, *(predictions(h, [middle])[0] for h in (low, high))])
    panel.describe(tr("At x = {x}, a band runs from {low} to {high}.", x=x, low=below, high=above))


def draw_points(
    panel: Panel, x: Array, y: Array, colour: str = "data", style: str = "solid", label: str = ""
) -> None:
    """Draw dots. Many or faint ones go beneath the other marks, which they would hide."""
    places = panel.place(x, y)
    radius = 4.5 if len(x) <= MOST_LISTED else 3.2 if len(x) <= 100 else 2
    opacity = 1 if len(x) <= MOST_LISTED else 0.8
    if style == "faint":
        colour, radius, opacity = "error", min(radius, 2.4), 0.45

    def dots(at: list[list[float]]) -> str:
        if style == "ring":
            return svg.stroke("".join(svg.ellipse(place, 8, 8, 0) for place in at), "error", 2)
        return svg.dots(at, colour, radius, opacity)

    name_in_legend(panel, label, dots([[0, 0]]))
    if len(x) > MOST_DOTS:
        panel.marks[:0] = _crowd(places, colour)
    else:
        on_top = style == "ring" or opacity == 1
        panel.marks.insert(len(panel.marks) * on_top, dots(places[visible(places)].tolist()))


def describe_points(panel: Panel, x: Array, y: Array) -> None:
    """Read out a few points, or say where many lie."""
    if len(x) <= MOST_LISTED:
        points = ", ".join(
            f"({panel.x.write(a)}, {panel.y.write(b)})" for a, b in zip(x, y, strict=True)
        )
        panel.describe(tr("The points are {points}.", points=points))
        return
    panel.describe(
        tr(
            "The {m} points run from {left} to {right} across, and from {low} to {high} upwards.",
            m=len(x),
            left=panel.x.write(x.min()),
            right=panel.x.write(x.max()),
            low=panel.y.write(y.min()),
            high=panel.y.write(y.max()),
        )
    )


def draw_errors(panel: Panel, x: Array, y: Array, h: Array, shape: str) -> None:
    """Join each point to its prediction h, with a bar or a square."""
    if len(x) > MOST_ERRORS:
        return
    points = np.clip(panel.place(x, y), -FAR, FAR).tolist()
    on_line = np.clip(panel.place(x, np.where(np.isnan(h), y, h))[:, 1], -FAR, FAR).tolist()
    bars = ""
    for (across, down), end in zip(points, on_line, strict=True):
        bar = f"M{across:.1f} {down:.1f}V{end:.1f}"
        bars += bar
        if shape == "squares":
            # The side is measured in the picture, so the square looks square on any axes.
            side = abs(end - down) * (1 if across < CENTRE[0] else -1)
            square = f"{bar}h{side:.1f}V{down:.1f}Z"
            panel.marks += [svg.fill(square, "error", 0.16), svg.stroke(square, "error", 1, 0.6)]
    panel.marks.append(svg.stroke(bars, "error", 2 if len(x) <= MOST_LISTED else 1.2, 0.85))


def name_in_legend(panel: Panel, label: str, sample: str) -> None:
    """List a mark in the legend and announce it in the description, if it has a label."""
    if name := shorten(tr(str(label)), 14):
        panel.legend.append((sample, name))
        panel.describe(f"{name}:")


def _sampled(panel: Panel, h: Hypothesis, low: float, high: float) -> Array:
    x = np.linspace(low, high, SAMPLES)
    y = predictions(h, x)
    if np.isnan(y).all():
        raise no_heights()
    return np.clip(panel.place(x, y), -FAR, FAR)


def _straight(first: list[float], last: list[float]) -> str:
    """The part of a segment that is in sight."""
    top, bottom = TOP - 3, BOTTOM + 3
    if not (min(first[1], last[1]) < bottom and max(first[1], last[1]) > top):
        return ""
    rows = [min(max(end[1], top), bottom) for end in (first, last)]
    if rows[0] == rows[1]:
        return svg.trace([first, last])
    run_per_rise = (last[0] - first[0]) / (last[1] - first[1])
    return svg.trace((first[0] + (row - first[1]) * run_per_rise, row) for row in rows)


def _draw_fan(panel: Panel, thetas: Array, style: str) -> None:
    x = np.tile([panel.x.low, panel.x.high], (len(thetas), 1))
    segments = panel.place(x, thetas[:, :1] + thetas[:, 1:] * x).tolist()
    # Each has an element of its own, so that faint lines darken where they cross.
    panel.marks[:0] = [svg.stroke(_straight(*ends), *LINE_STYLES[style]) for ends in segments]
    panel.describe(tr("Lines drawn: {count}.", count=len(thetas)))


def _crowd(places: Array, colour: str, cell: int = 3) -> list[str]:
    """One dot for each occupied cell of a grid, darker where it is fuller. No outlier is lost."""
    across, down = places[:, 0], places[:, 1]
    in_sight = (across >= LEFT) & (across <= RIGHT) & (down >= TOP) & (down <= BOTTOM)
    cells = (down / cell).astype(np.int32) * WIDTH + (across / cell).astype(np.int32)
    counts = np.bincount(cells[in_sight], minlength=1)
    occupied = np.flatnonzero(counts)
    shades = np.round(3 * np.log(counts[occupied]) / np.log(max(counts.max(), 8)))
    marks = []
    for shade in range(4):
        rows, columns = np.divmod(occupied[shades == shade], WIDTH)
        corners = zip((cell * columns + 1).tolist(), (cell * rows + 1).tolist(), strict=True)
        outline = "".join(f"M{x} {y}h0" for x, y in corners)
        marks.append(svg.stroke(outline, colour, 3.8, 0.4 + 0.11 * shade))
    return marks
