"""Pictures of the data: the examples with a line through them, and what the line misses."""

from collections.abc import Sequence
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from linreg.controls import Point
from linreg.i18n import tr
from linreg.model import hypothesis
from linreg.plot import marks, svg
from linreg.plot.axis import Axis, span
from linreg.plot.figure import Figure
from linreg.plot.given import Ends, Range, draggable, ends, one_input, one_number, one_of
from linreg.plot.marks import Hypothesis
from linreg.plot.notation import number, shorten
from linreg.plot.panel import BOTTOM, LEFT, TOP, Panel


@np.errstate(all="ignore")
def scatter(
    x: ArrayLike,
    y: ArrayLike,
    theta: Hypothesis | None = None,
    x_label: str = "x",
    y_label: str = "y",
    *,
    errors: Literal["bars", "squares"] | None = None,
    reference: Hypothesis | None = None,
    predict: float | None = None,
    handles: Sequence[Point] = (),
    x_range: Ends = None,
    y_range: Ends = None,
) -> Figure:
    """The examples as dots, with the line h(x) = θ₀ + θ₁x.

    The axes do not depend on the line, so they stay still while it moves.

    Args:
        x: The inputs, shape (m,).
        y: The targets, shape (m,).
        theta: [θ₀, θ₁], a function of x for a curve, or None for no line.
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
    handles = draggable(handles, "handles")
    reach = [] if predict is None else [one_number(predict, "predict")]
    across = span(xs, *reach, *(point.control.x for point in handles))
    up = span(ys, *(point.control.y for point in handles))
    panel = Panel(
        Axis(str(x_label), *ends(x_range, "x_range", across)),
        Axis(str(y_label), *ends(y_range, "y_range", up)),
    )
    panel.describe(
        tr("Scatter plot of {y} against {x}.", x=shorten(x_label, 40), y=shorten(y_label, 40))
    )
    marks.describe_points(panel, xs, ys)
    if reference is not None:
        marks.draw_line(panel, reference, "dashed")
    if errors is not None:
        shape = one_of(errors, "errors", ("bars", "squares"))
        if theta is not None:
            marks.draw_errors(panel, xs, ys, marks.predictions(theta, xs), shape)
    if theta is not None and reach:
        _draw_prediction(panel, theta, (xs.min(), xs.max()), *reach)
    elif theta is not None:
        marks.draw_line(panel, theta)
    marks.draw_points(panel, xs, ys)
    for point in handles:
        panel.add_handle(point, panel.place(*point), "data")
    return Figure((panel,))


@np.errstate(all="ignore")
def residuals(
    x: ArrayLike,
    y: ArrayLike,
    theta: Hypothesis,
    x_label: str = "x",
    *,
    x_range: Ends = None,
    y_range: Ends = None,
) -> Figure:
    """The residuals y − h(x). Any pattern in them is something that the line has missed.

    Args:
        x: The inputs, shape (m,) or (m, n). With several, the horizontal axis is the prediction.
        y: The targets, shape (m,).
        theta: The parameters, shape (n + 1,), or a function of one input.
        x_label: The title of the horizontal axis, for one input.
        x_range: The ends (low, high) of the horizontal axis. The default fits the data.
        y_range: The same for the vertical axis.

    Returns:
        The figure.

    Examples:
        >>> residuals([0, 1], [1, 4], theta=[1, 2])
        Residuals y − h against x. The points are (0, 0), (1, 1).
    """
    h = marks.predictions(theta, one_input(x, y)[0]) if callable(theta) else hypothesis(theta, x)
    if np.size(x) > np.size(h):
        x, x_label = h, tr("prediction h")
    xs, ys = one_input(x, y)
    misses = ys - h
    # Without a floor, the rounding errors of a perfect fit would look like a pattern.
    largest = max(np.abs(misses).max(), 1e-12 * np.abs(ys).max())
    panel = Panel(
        Axis(str(x_label), *ends(x_range, "x_range", span(xs))),
        Axis(tr("residual y − h"), *ends(y_range, "y_range", span([-largest, largest])), "error"),
    )
    panel.describe(tr("Residuals y − h against {x}.", x=shorten(x_label, 40)))
    marks.describe_points(panel, xs, misses)
    panel.marks.append(svg.stroke(marks.graph(panel, (0, 0)), "line", 2))
    marks.draw_errors(panel, xs, misses, np.zeros_like(xs), "bars")
    marks.draw_points(panel, xs, misses, "error")
    return Figure((panel,))


def _draw_prediction(panel: Panel, theta: Hypothesis, known: Range, x: float) -> None:
    """A line that is solid only where there are data, and its prediction at x."""
    left, right = panel.place(known, known)[:, 0]
    h = float(marks.predictions(theta, [x])[0])
    at = panel.place(x, h)
    panel.marks += [
        svg.fill(f"M{left:.1f} {TOP}H{right:.1f}V{BOTTOM}H{left:.1f}", "data", 0.1),
        svg.stroke(marks.graph(panel, theta), "line", 2, dash=svg.DASHED),
        svg.stroke(marks.graph(panel, theta, known), "line", 3),
        svg.stroke(svg.trace([(at[0], BOTTOM), at, (LEFT, at[1])]), "line", 1, dash="1 4"),
    ]
    marks.describe_line(panel, theta)
    panel.overlay.append(svg.text(((left + right) / 2, TOP), tr("data"), drop=1.2))
    panel.describe(tr("At x = {x} it predicts {h}.", x=number(x), h=number(h)))
    panel.add_marker(at, "line")
