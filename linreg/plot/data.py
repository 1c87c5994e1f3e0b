"""Pictures of the data: the examples with a line through them, and what the line misses."""

from collections.abc import Sequence
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

import linreg
from linreg.arrays import Array
from linreg.controls import Point
from linreg.errors import LinregError
from linreg.i18n import tr
from linreg.plot import svg
from linreg.plot.axis import Axis, Range, span
from linreg.plot.figure import Figure
from linreg.plot.given import one_input, two_numbers
from linreg.plot.notation import number, pair, shorten
from linreg.plot.panel import BOTTOM, CENTRE, LEFT, RIGHT, TOP, WIDTH, Panel, visible

MOST_DOTS = 1000  # beyond this, dots that would overlap are merged
MOST_ERRORS = 200  # beyond this, bars and squares would hide the data
MOST_LISTED = 12  # examples that a description reads out one by one


@np.errstate(all="ignore")
def scatter(
    x: ArrayLike,
    y: ArrayLike,
    theta: ArrayLike | None = None,
    x_label: str = "x",
    y_label: str = "y",
    *,
    errors: Literal["bars", "squares"] | None = None,
    reference: ArrayLike | None = None,
    predict: float | None = None,
    handles: Sequence[Point] = (),
    x_range: Range | None = None,
    y_range: Range | None = None,
) -> Figure:
    """The examples as dots, with the line h(x) = θ₀ + θ₁x.

    The axes do not depend on the line, so they stay still while it moves.

    Args:
        x: The inputs, shape (m,).
        y: The targets, shape (m,).
        theta: [θ₀, θ₁], or None for no line.
        x_label: The title of the horizontal axis.
        y_label: The title of the vertical axis.
        errors: Draw each error as one of the `"bars"` or `"squares"`, for up to 200 examples.
        reference: The θ of a second line to compare with, drawn dashed.
        predict: An x whose prediction is marked. The range of the data is then shaded.
        handles: Points from `controls.point`, to drag.
        x_range: The ends (low, high) of the horizontal axis. The default fits the data.
        y_range: The same for the vertical axis.

    Returns:
        The figure.

    Examples:
        >>> scatter([0, 1], [1, 3], theta=[1, 2])
        Scatter plot of y against x. The points are (0, 1), (1, 3). The line has θ = (1, 2).
    """
    xs, ys = one_input(x, y)
    if errors not in (None, "bars", "squares"):
        message = tr('errors must be "bars" or "squares", but it is {errors!r}.', errors=errors)
        raise LinregError(message)
    reach = [] if predict is None else [predict]
    panel = Panel(
        Axis(str(x_label), *(x_range or span(xs, *reach, *(point.control.x for point in handles)))),
        Axis(str(y_label), *(y_range or span(ys, *(point.control.y for point in handles)))),
    )
    panel.describe(
        tr("Scatter plot of {y} against {x}.", x=shorten(x_label, 40), y=shorten(y_label, 40))
    )
    _describe_points(panel, xs, ys)
    if reference is not None:
        other = two_numbers(reference)
        panel.marks.append(svg.stroke(_line(panel, other), "data", 1.5, 0.7, svg.DASHED))
        panel.describe(tr("A dashed line has θ = {theta}.", theta=pair(other)))
    if theta is not None:
        _draw_hypothesis(panel, two_numbers(theta), xs, ys, errors, predict)
    _draw_points(panel, xs, ys, "data")
    for point in handles:
        panel.add_handle(point, panel.place(*point), "data")
    return Figure((panel,))


@np.errstate(all="ignore")
def residuals(
    x: ArrayLike,
    y: ArrayLike,
    theta: ArrayLike,
    x_label: str = "x",
    *,
    x_range: Range | None = None,
    y_range: Range | None = None,
) -> Figure:
    """The residuals y − h(x). Any pattern in them is something that the line has missed.

    Args:
        x: The inputs, shape (m,) or (m, n). With several, the horizontal axis is the prediction.
        y: The targets, shape (m,).
        theta: The parameters, shape (n + 1,).
        x_label: The title of the horizontal axis, for one input.
        x_range: The ends (low, high) of the horizontal axis. The default fits the data.
        y_range: The same for the vertical axis.

    Returns:
        The figure.

    Examples:
        >>> residuals([0, 1], [1, 4], theta=[1, 2])
        Residuals y − h against x. The points are (0, 0), (1, 1).
    """
    predictions = linreg.hypothesis(theta, x)
    if np.size(x) > np.size(predictions):
        x, x_label = predictions, tr("prediction h")
    xs, ys = one_input(x, y)
    misses = ys - predictions
    # Without a floor, the rounding errors of a perfect fit would look like a pattern.
    largest = max(np.abs(misses).max(), 1e-12 * np.abs(ys).max())
    panel = Panel(
        Axis(str(x_label), *(x_range or span(xs))),
        Axis(tr("residual y − h"), *(y_range or span([-largest, largest])), "error"),
    )
    panel.describe(tr("Residuals y − h against {x}.", x=shorten(x_label, 40)))
    _describe_points(panel, xs, misses)
    panel.marks.append(svg.stroke(_line(panel, (0, 0)), "line", 2))
    _draw_errors(panel, xs, misses, np.zeros_like(xs), "bars")
    _draw_points(panel, xs, misses, "error")
    return Figure((panel,))


def _draw_hypothesis(
    panel: Panel,
    theta: tuple[float, float],
    x: Array,
    y: Array,
    errors: str | None,
    predict: float | None,
) -> None:
    panel.describe(tr("The line has θ = {theta}.", theta=pair(theta)))
    if errors:
        _draw_errors(panel, x, y, linreg.hypothesis(theta, x), errors)
    outline = _line(panel, theta)
    if not outline:
        middle = panel.x.value(0.5)
        panel.add_marker(panel.place(middle, theta[0] + theta[1] * middle), "line")
    elif predict is None:
        panel.marks.append(svg.stroke(outline, "line", 3))
    else:
        _draw_prediction(panel, theta, (x.min(), x.max()), predict)


def _draw_prediction(panel: Panel, theta: tuple[float, float], known: Range, x: float) -> None:
    """A line that is solid only where there are data, and its prediction at x."""
    left, right = panel.place(known, known)[:, 0]
    h = float(linreg.hypothesis(theta, [x])[0])
    at = panel.place(x, h)
    panel.marks += [
        svg.fill(f"M{left:.1f} {TOP}H{right:.1f}V{BOTTOM}H{left:.1f}", "data", 0.1),
        svg.stroke(_line(panel, theta), "line", 2, dash=svg.DASHED),
        svg.stroke(_line(panel, theta, known), "line", 3),
        svg.stroke(svg.trace([(at[0], BOTTOM), at, (LEFT, at[1])]), "line", 1, dash="1 4"),
    ]
    panel.overlay.append(svg.text(((left + right) / 2, TOP), tr("data"), drop=1.2))
    panel.describe(tr("At x = {x} it predicts {h}.", x=number(x), h=number(h)))
    panel.add_marker(at, "line")


def _line(panel: Panel, theta: tuple[float, float], between: Range | None = None) -> str:
    """The outline of the part of a line that is in sight, or "" if none is."""
    ends = np.array(between or (panel.x.low, panel.x.high), dtype=float)
    first, last = panel.place(ends, theta[0] + theta[1] * ends)
    top, bottom = TOP - 3, BOTTOM + 3
    if not (min(first[1], last[1]) < bottom and max(first[1], last[1]) > top):
        return ""
    rows = [min(max(end[1], top), bottom) for end in (first, last)]
    if rows[0] == rows[1]:
        return svg.trace([first, last])
    run_per_rise = (last[0] - first[0]) / (last[1] - first[1])
    return svg.trace((first[0] + (row - first[1]) * run_per_rise, row) for row in rows)


def _draw_errors(panel: Panel, x: Array, y: Array, predictions: Array, shape: str) -> None:
    if len(x) > MOST_ERRORS:
        return
    points = np.clip(panel.place(x, y), -1e4, 1e4).tolist()
    on_line = np.clip(panel.place(x, predictions)[:, 1], -1e4, 1e4).tolist()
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


def _draw_points(panel: Panel, x: Array, y: Array, colour: str) -> None:
    places = panel.place(x, y)
    if len(x) <= MOST_LISTED:
        panel.marks.append(svg.dots(places[visible(places)].tolist(), colour, 4.5))
    elif len(x) <= MOST_DOTS:  # many dots go beneath the line, which they would hide
        radius = 3.2 if len(x) <= 100 else 2
        panel.marks.insert(0, svg.dots(places[visible(places)].tolist(), colour, radius, 0.8))
    else:
        panel.marks[:0] = _crowd(places, colour)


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


def _describe_points(panel: Panel, x: Array, y: Array) -> None:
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
