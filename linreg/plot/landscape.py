"""J(θ₀, θ₁) seen from above, as a map with contours."""

import math

import numpy as np
from numpy.typing import ArrayLike

from linreg.arrays import Array
from linreg.controls import Point
from linreg.i18n import tr
from linreg.model import gradient
from linreg.plot import svg
from linreg.plot.axis import Axis, span
from linreg.plot.figure import Figure
from linreg.plot.given import Ends, Range, bowl_of, ends, one_input, path_of, reached, two_numbers
from linreg.plot.notation import number, pair
from linreg.plot.panel import HALF_SIZE, HEIGHT, RIGHT, TITLE_ROW, WIDTH, Panel, visible
from linreg.plot.relief import relief
from linreg.plot.trail import faint_trail, trail
from linreg.quadratic import Quadratic

LONGEST_ARROW = 80


@np.errstate(all="ignore")
def contours(
    x: ArrayLike,
    y: ArrayLike,
    theta: ArrayLike | None = None,
    *,
    path: ArrayLike | None = None,
    at: int | None = None,
    reference: ArrayLike | None = None,
    arrow: bool = False,
    x_range: Ends = None,
    y_range: Ends = None,
    symbol: str = "θ",
) -> Figure:
    """The contours of J, with θ₀ across and θ₁ upwards. A cross marks the minimum.

    Args:
        x: The inputs, shape (m,).
        y: The targets, shape (m,).
        theta: [θ₀, θ₁] to mark. One from `controls.point` can be dragged, and sets the axes.
        path: The steps of a descent, shape (steps + 1, 2).
        at: How many of those steps have been taken. The default is all.
        reference: A second path to compare with, drawn dashed.
        arrow: Whether to draw the gradient at `theta`. Both axes then get the same scale,
            since only then is the gradient seen at right angles to the contour.
        x_range: The ends (low, high) of the θ₀ axis.
        y_range: The same for the θ₁ axis.
        symbol: The letter that stands for the parameters.

    Returns:
        The figure.

    Examples:
        >>> contours([0, 1, 2, 3], [1, 3, 4, 4])
        Contours of J. Its minimum is 0.125, at θ = (1.5, 1).
    """
    xs, ys = one_input(x, y)
    bowl = bowl_of(xs, ys)
    marked = None if theta is None else two_numbers(theta)
    steps = None if path is None else path_of(path)
    if isinstance(theta, Point):
        across, up = theta.control.x, theta.control.y
    else:
        across, up = _window(bowl, (0, 0) if steps is None else steps[0], marked)
    across, up = ends(x_range, "x_range", across), ends(y_range, "y_range", up)
    if arrow:
        across, up = _same_scale(across, up)
    axes = Axis(f"{symbol}₀", *across, "theta0"), Axis(f"{symbol}₁", *up, "theta1")
    panel = Panel(*axes, grid=False)
    current = marked if steps is None else steps[reached(at, len(steps))]
    _draw_bowl(panel, bowl, current if reference is None else None, symbol)

    if reference is not None:
        other = path_of(reference)
        panel.marks.append(faint_trail(panel.place(*other.T), "data", "4 4"))
        panel.describe(
            tr("A dashed path ends at {symbol} = {theta}.", symbol=symbol, theta=pair(other[-1]))
        )
    if marked is not None:
        height, here = float(bowl.cost(marked)), panel.place(*marked)
        panel.describe(
            tr(
                "At {symbol} = {theta}, J is {J}.",
                symbol=symbol,
                theta=pair(marked),
                J=number(height),
            )
        )
        if arrow and visible(here):
            _draw_gradient(panel, bowl, here, gradient(marked, xs, ys))
        if isinstance(theta, Point):
            panel.add_handle(theta, here, "line" if steps is None else "path")
        else:
            panel.add_marker(here, "line" if steps is None else "path")
    if steps is not None:
        _draw_path(panel, steps, reached(at, len(steps)), symbol)
        if isinstance(theta, Point):
            panel.add_label(panel.place(*theta), tr(theta.control.label), "path")
    return Figure((panel,))


def _window(bowl: Quadratic, *thetas: ArrayLike | None) -> tuple[Range, Range]:
    """Ranges of θ₀ and θ₁, centred on the minimum, that hold the contours through `thetas`."""
    given = np.array([theta for theta in thetas if theta is not None], dtype=float)
    rise = max(float(bowl.cost(given).max()) - bowl.lowest, bowl.lowest) or 1.0
    # Half the height and half the width of that contour where it crosses the minimum.
    reach = np.maximum(np.sqrt(2 * rise / np.diag(bowl.hessian)), np.abs(given - bowl.best).max(0))
    low, high = bowl.best - reach, bowl.best + reach
    return span([low[0], high[0]]), span([low[1], high[1]])


def _same_scale(across: Range, up: Range) -> tuple[Range, Range]:
    """Widen one range so that a unit is equally long on both axes."""
    both = np.array([across, up], dtype=float)
    halves = HALF_SIZE * ((both[:, 1] - both[:, 0]) / 2 / HALF_SIZE).max()
    low, high = both.mean(axis=1) - halves, both.mean(axis=1) + halves
    return (low[0], high[0]), (low[1], high[1])


def _draw_bowl(panel: Panel, bowl: Quadratic, current: ArrayLike | None, symbol: str) -> None:
    """The contours, and a stronger one through the current θ."""
    ground = relief(bowl, panel.x, panel.y)
    panel.marks.append(ground.rings)
    if current is not None and visible(panel.place(*np.asarray(current))):
        panel.marks.append(svg.stroke(ground.contour(float(bowl.cost(current))), "error", 1.6))
    title = svg.text((RIGHT, TITLE_ROW), tr("contours of J"), "end", "error", drop=0)
    panel.overlay += [ground.labels, title]
    panel.describe(
        tr(
            "Contours of J. Its minimum is {J}, at {symbol} = {theta}.",
            J=number(bowl.lowest),
            symbol=symbol,
            theta=pair(bowl.best),
        )
    )


def _draw_path(panel: Panel, steps: Array, at: int, symbol: str) -> None:
    places = panel.place(*steps.T)
    panel.marks += [faint_trail(places[at:], "path"), trail(places[: at + 1], "path")]
    panel.describe(
        tr(
            "The descent starts at {symbol} = {start}, and at step {step} it is at {theta}.",
            symbol=symbol,
            start=pair(steps[0]),
            step=at,
            theta=pair(steps[at]),
        )
    )
    panel.add_marker(places[at], "line")


def _draw_gradient(panel: Panel, bowl: Quadratic, tail: Array, slopes: Array) -> None:
    """The gradient and its two parts. It is longer where J is steeper, up to a limit."""
    panel.describe(tr("The gradient, which points uphill, is {gradient}.", gradient=pair(slopes)))
    steepest = np.trace(bowl.hessian) * (panel.y.high - panel.y.low) / 2
    steepness = math.hypot(*slopes)
    if steepness > 1e-9 * steepest:
        reach = slopes * (1, -1) * LONGEST_ARROW / (steepness + 0.15 * steepest)
        room = np.where(reach > 0, (WIDTH - 2, HEIGHT - 2) - tail, tail - 2)
        tip = tail + reach / max(1, (np.abs(reach) / room).max())
        corner = (tip[0], tail[1])
        panel.overlay += [
            svg.stroke(svg.trace([tail, corner]), "theta0", 2.5),
            svg.stroke(svg.trace([corner, tip]), "theta1", 2.5),
            svg.arrow(tail, tip, "ink", 3),
        ]
