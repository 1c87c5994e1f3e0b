"""The steps of a descent, drawn on any panel."""

import numpy as np
from numpy.typing import NDArray

from linreg.arrays import Array
from linreg.plot import svg
from linreg.plot.panel import pull_in, visible

MOST_STEPS = 300


def shown_steps(count: int) -> NDArray[np.intp]:
    """Which of `count` positions to draw: all the early ones, where most happens, then a sample."""
    if count <= MOST_STEPS:
        return np.arange(count)
    half = MOST_STEPS // 2
    return np.concatenate([np.arange(half), np.linspace(half, count - 1, half).astype(np.intp)])


def outline(places: Array) -> str:
    """The steps that begin or end nearby. Those that fly past from afar would only scribble."""
    near = visible(places, 3)
    if near.all():
        return svg.trace(places.tolist())
    points = pull_in(places).tolist()
    return "".join(svg.trace(points[n : n + 2]) for n in np.flatnonzero(near[:-1] | near[1:]))


def trail(places: Array, colour: str) -> str:
    """A line through the positions, with a dot at each until they come too close to tell apart."""
    places = places[shown_steps(len(places))]
    apart = np.append(True, np.hypot(*np.diff(places, axis=0).T) > 3.5)
    dots = svg.dots(places[apart & visible(places)].tolist(), colour, 2.6)
    return svg.stroke(outline(places), colour, 1.8) + dots


def faint_trail(places: Array, colour: str, dash: str = "") -> str:
    """A thin line, for steps still to come or for a path to compare with."""
    opacity = 0.8 if dash else 0.4
    return svg.stroke(outline(places[shown_steps(len(places))]), colour, 1.5, opacity, dash)
