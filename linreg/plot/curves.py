"""Graphs of one variable: J against a parameter, and J against the number of steps."""

import math

import numpy as np
from numpy.typing import ArrayLike

from linreg.arrays import Array
from linreg.checks import out_of_range
from linreg.descent import Descent
from linreg.i18n import tr
from linreg.model import cost, gradient
from linreg.plot import marks, svg
from linreg.plot.axis import Axis, span
from linreg.plot.figure import Figure
from linreg.plot.given import (
    Ends,
    Function,
    descent_of,
    ends,
    flat,
    heights,
    no_heights,
    one_input,
    reached,
)
from linreg.plot.notation import number, shorten
from linreg.plot.panel import BOTTOM, LEFT, RIGHT, TOP, Panel, pull_in, visible
from linreg.plot.trail import faint_trail, outline, shown_steps, trail
from linreg.quadratic import Quadratic


@np.errstate(all="ignore")
def curve(
    function: Function,
    x_range: Ends,
    path: ArrayLike = (),
    x_label: str = "θ₁",
    y_label: str = "J",
) -> Figure:
    """The graph of any function of one number, with the steps of a descent on it.

    Args:
        function: Takes a number, or an array of them, and returns the height at each.
        x_range: The ends (low, high) of the horizontal axis.
        path: The numbers visited, in order. The last is marked.
        x_label: The title of the horizontal axis.
        y_label: The title of the vertical axis.

    Returns:
        The figure.

    Examples:
        >>> curve(lambda t: t**2, (-2, 2), [1], "t", "f")
        Graph of f against t. The marked point is at 1, where the height is 1.
    """
    x = Axis(str(x_label), *ends(x_range, "x_range", (math.nan, math.nan)), "theta1")
    inputs = np.linspace(x.low, x.high, marks.SAMPLES)
    outputs = heights(function, inputs)
    if not np.isfinite(outputs).all():
        raise no_heights()
    panel = Panel(x, Axis(str(y_label), *span(outputs, 0), "error"))
    panel.marks.append(svg.stroke(svg.trace(panel.place(inputs, outputs).tolist()), "error", 2.5))
    panel.describe(tr("Graph of {y} against {x}.", x=shorten(x_label), y=shorten(y_label)))

    steps = flat(path, "path")
    levels = heights(function, steps) if len(steps) else steps
    steps, levels = steps[np.isfinite(levels)], levels[np.isfinite(levels)]
    places = panel.place(steps, levels)
    if len(steps) > 1:
        panel.marks += [trail(places, "path"), svg.marker(pull_in(places[0]), "path")]
        panel.describe(tr("The descent starts at {start}.", start=number(steps[0])))
    if len(steps):
        _mark(panel, places[-1], steps[-1], levels[-1])
    return Figure((panel,))


@np.errstate(all="ignore")
def parabola(
    x: ArrayLike,
    y: ArrayLike,
    theta1: ArrayLike = (),
    *,
    tangent: bool = False,
    x_range: Ends = None,
) -> Figure:
    """J(θ₁) for the line through the origin, h(x) = θ₁x.

    Args:
        x: The inputs, shape (m,).
        y: The targets, shape (m,).
        theta1: The slope to mark, or the slopes that a descent visits.
        tangent: Whether to draw the tangent there.
        x_range: The ends (low, high) of the θ₁ axis. The default is centred on the minimum.

    Returns:
        The figure.

    Examples:
        >>> parabola([1, 2, 3], [1, 2, 3], 0)
        Graph of J against θ₁. The marked point is at 0, where the height is 2.333.
    """
    xs, ys = one_input(x, y)
    bowl = Quadratic(xs, ys, intercept=False)
    reach = 1.5 * abs(bowl.best[0]) or 1.0
    window = ends(x_range, "x_range", (bowl.best[0] - reach, bowl.best[0] + reach))
    slopes = flat(theta1, "theta1")
    figure = curve(lambda slopes: bowl.cost(slopes[:, np.newaxis]), window, slopes)
    if tangent and len(slopes):
        theta = [0, slopes[-1]]
        _draw_tangent(figure.panels[0], theta[1], cost(theta, xs, ys), gradient(theta, xs, ys)[1])
    return figure


@np.errstate(all="ignore")
def cost_curve(
    descent: Descent,
    *,
    at: int | None = None,
    reference: Descent | None = None,
    x_range: Ends = None,
    y_range: Ends = None,
) -> Figure:
    """J after each step. The scale is logarithmic if J spans a factor of 100 or more.

    Args:
        descent: The result of `gradient_descent`.
        at: How many of its steps have been taken. The default is all.
        reference: A second descent to compare with, drawn dashed.
        x_range: The first and last step of the horizontal axis.
        y_range: The ends (low, high) of the J axis. The default fits the whole descent.

    Returns:
        The figure.

    Examples:
        >>> import linreg
        >>> cost_curve(linreg.gradient_descent([0, 1, 2, 3], [1, 3, 4, 4], 0.1, 1))
        J against the number of steps. It starts at 5.25, and at step 1 it is 1.926.
    """
    if not np.isfinite(descent_of(descent, "descent").costs).all():
        raise out_of_range()
    other = None if reference is None else descent_of(reference, "reference").costs
    panel = cost_panel(descent.costs, at, other, x_range, y_range)
    if descent.status == "diverged":
        panel.overlay.append(
            svg.text((RIGHT - 6, BOTTOM - 8), tr("diverges"), "end", "error", drop=0, halo=True)
        )
        panel.describe(tr("The descent diverges."))
    return Figure((panel,))


def cost_panel(
    costs: Array,
    at: int | None = None,
    reference: Array | None = None,
    x_range: Ends = None,
    y_range: Ends = None,
) -> Panel:
    """The panel of `cost_curve`, for any sequence of costs."""
    at = reached(at, len(costs))
    across = Axis(tr("step"), *ends(x_range, "x_range", (0, max(len(costs) - 1, 4))))
    panel = Panel(across, _cost_axis(costs, y_range))

    def places(values: Array, first: int = 0) -> Array:
        steps = shown_steps(len(values))
        return panel.place(first + steps, np.maximum(values[steps], panel.y.low))

    panel.describe(
        tr(
            "J against the number of steps. It starts at {first}, and at step {step} it is {J}.",
            first=number(costs[0]),
            step=at,
            J=number(costs[at]),
        )
    )
    so_far = places(costs[: at + 1])
    panel.marks += [faint_trail(places(costs[at:], at), "error")]
    panel.marks += [svg.stroke(outline(so_far), "error", 2.5)]
    _mark_end(panel, so_far)
    if reference is not None:
        panel.marks.append(faint_trail(places(reference), "data", "4 4"))
        panel.describe(tr("A dashed curve ends at {J}.", J=number(reference[-1])))
    return panel


def _cost_axis(costs: Array, given: Ends) -> Axis:
    # Below this floor a perfect fit has only rounding errors left to show.
    low, high = ends(given, "y_range", (max(costs.min(), 1e-16 * costs[0]), costs.max()))
    if not 0 < 100 * low <= high < math.inf:
        return Axis("J", *ends(given, "y_range", (0, 1.08 * high or 1)), "error")
    decades = math.floor(math.log10(low)), min(math.ceil(math.log10(high)), 308)
    whole = 10.0 ** decades[0], 10.0 ** decades[1]
    return Axis("J", *ends(given, "y_range", whole), "error", log=True)


def _mark_end(panel: Panel, places: Array) -> None:
    """Mark the end of a curve or, if that is above the picture, the place where it leaves."""
    seen = np.flatnonzero(visible(places))
    if places[-1, 1] >= TOP - 0.01 or not len(seen) or places[seen[-1] + 1, 1] >= TOP:
        panel.add_marker(places[-1], "line")
        return
    inside, outside = places[seen[-1]], places[seen[-1] + 1]
    across, down = outside - inside
    tip = inside + (outside - inside) * (TOP - 4 - inside[1]) / down
    panel.overlay.append(svg.arrowhead(tip, math.atan2(down, across), "error", 13))


def _mark(panel: Panel, place: Array, x: float, height: float) -> None:
    if visible(place):
        guide = svg.trace([(place[0], BOTTOM), place, (LEFT, place[1])])
        panel.marks.append(svg.stroke(guide, "ink", 1, 0.6, "1 4"))
    panel.describe(
        tr("The marked point is at {x}, where the height is {y}.", x=number(x), y=number(height))
    )
    panel.add_marker(place, "line")


def _draw_tangent(panel: Panel, x: float, height: float, slope: float) -> None:
    here, ahead = panel.place([x, x + 1], [height, height + slope])
    along = (ahead - here) / math.dist(ahead, here)
    if visible(here):
        panel.marks.append(svg.stroke(svg.trace([here - 75 * along, here + 75 * along]), "ink", 2))
        if abs(along[1]) > 1e-6:
            way = math.copysign(1, along[1])  # in the picture, down is positive
            tail, tip = (
                (here[0], BOTTOM - 7),
                (here[0] + way * (8 + 40 * abs(along[1])), BOTTOM - 7),
            )
            panel.overlay.append(svg.arrow(tail, tip, "path"))
    panel.describe(tr("The tangent there has slope {slope}.", slope=number(slope)))
