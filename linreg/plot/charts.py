"""Two everyday charts: how values are spread, and how several quantities change together."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import ArrayLike

from linreg.arrays import finite_floats
from linreg.checks import checked_count
from linreg.i18n import tr
from linreg.plot import marks, svg
from linreg.plot.axis import Axis, span
from linreg.plot.figure import Figure
from linreg.plot.given import Ends, ends, flat, one_input, one_number, refuse
from linreg.plot.notation import number, shorten
from linreg.plot.panel import BOTTOM, TOP, Panel, visible

MOST_BINS = 250  # about one for each unit across
# Colour and dashes, so that colour alone never tells two series apart.
SERIES_STYLES = (("line", ""), ("error", svg.DASHED), ("theta0", "1 5"), ("theta1", "10 5 1 5"))


@np.errstate(all="ignore")
def histogram(
    values: ArrayLike,
    x_label: str = "x",
    *,
    bins: int = 25,
    x_range: Ends = None,
    y_range: Ends = None,
) -> Figure:
    """How many of the values fall in each of several equal intervals.

    Args:
        values: The numbers to count.
        x_label: The title of the horizontal axis.
        bins: The number of intervals, up to 250.
        x_range: The ends (low, high) of the horizontal axis. The default fits the data.
        y_range: The same for the vertical axis.

    Returns:
        The figure.

    Examples:
        >>> histogram([1, 2, 2, 3], "slope")
        Histogram of slope. Its 4 values run from 1 to 3, with a mean of 2.
    """
    numbers = finite_floats(flat(values, "values"), "values")
    if not len(numbers):
        raise refuse("values", values, tr("a list of numbers"))
    if checked_count(bins, "bins", 1) > MOST_BINS:
        raise refuse("bins", bins, tr("at most {most}", most=MOST_BINS))
    x = Axis(tr(str(x_label)), *ends(x_range, "x_range", span(numbers)))
    edges = np.linspace(x.low, x.high, int(bins) + 1)
    counts, _ = np.histogram(numbers, edges)
    y = Axis(tr("count"), *ends(y_range, "y_range", (0, 1.08 * max(counts.max(), 5))))
    panel = Panel(x, y)
    corners = np.clip(panel.place(edges, [*counts, 0]), 0, marks.FAR).tolist()
    bars = "".join(
        f"M{left:.1f} {BOTTOM}V{top:.1f}H{right:.1f}V{BOTTOM}Z"
        for (left, top), (right, _), count in zip(corners, corners[1:], counts, strict=False)
        if count
    )
    panel.marks += [svg.fill(bars, "line", 0.55), svg.stroke(bars, "line", 0.6)]
    panel.describe(
        tr(
            "Histogram of {x}. Its {m} values run from {low} to {high}, with a mean of {mean}.",
            x=shorten(x.label, 40),
            m=len(numbers),
            low=x.write(numbers.min()),
            high=x.write(numbers.max()),
            mean=x.write(numbers.mean()),
        )
    )
    return Figure((panel,))


@np.errstate(all="ignore")
def series(
    x: ArrayLike,
    named: Mapping[str, ArrayLike],
    x_label: str = "x",
    y_label: str = "y",
    *,
    at: float | None = None,
    x_range: Ends = None,
    y_range: Ends = None,
) -> Figure:
    """Up to four lists of values against the same x, each joined by a line.

    Args:
        x: The inputs, shape (m,).
        named: For each name in the legend, its m values.
        x_label: The title of the horizontal axis.
        y_label: The title of the vertical axis.
        at: An x to mark on every line. The nearest is taken.
        x_range: The ends (low, high) of the horizontal axis. The default fits the data.
        y_range: The same for the vertical axis.

    Returns:
        The figure.

    Examples:
        >>> series([1, 2], {"J": [5, 3]}, "degree")
        Graph of y against degree. J: The points are (1, 5), (2, 3).
    """
    if not (isinstance(named, Mapping) and 0 < len(named) <= len(SERIES_STYLES)):
        raise refuse("named", named, tr("a dictionary of one to four lists"))
    inputs, columns = zip(*(one_input(x, values) for values in named.values()), strict=True)
    xs = inputs[0]
    panel = Panel(
        Axis(tr(str(x_label)), *ends(x_range, "x_range", span(xs))),
        Axis(tr(str(y_label)), *ends(y_range, "y_range", span(*columns))),
    )
    panel.describe(
        tr("Graph of {y} against {x}.", x=shorten(panel.x.label), y=shorten(panel.y.label))
    )
    for name, ys, (colour, dash) in zip(named, columns, SERIES_STYLES, strict=False):
        marks.name_in_legend(panel, name, svg.stroke("M-9 0h18", colour, 2.5, dash=dash))
        marks.describe_points(panel, xs, ys)
        places = np.clip(panel.place(xs, ys), -marks.FAR, marks.FAR)
        panel.marks.append(svg.stroke(svg.trace(places.tolist()), colour, 2.5, dash=dash))
        if at is not None:
            n = np.abs(xs - one_number(at, "at")).argmin()
            panel.describe(
                tr(
                    "The marked point is at {x}, where the height is {y}.",
                    x=number(xs[n]),
                    y=number(ys[n]),
                )
            )
            if visible(places[n]):
                panel.overlay.append(svg.marker(places[n], colour))
            elif places[n, 1] < TOP:
                panel.overlay.append(svg.arrowhead((places[n, 0], TOP - 4), -np.pi / 2, colour, 13))
    return Figure((panel,))
