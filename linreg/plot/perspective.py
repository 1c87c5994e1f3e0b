"""J(θ₀, θ₁) in three dimensions."""

import math

import numpy as np
from numpy.typing import ArrayLike

from linreg.arrays import Array
from linreg.bowl import Bowl
from linreg.i18n import tr
from linreg.plot import svg
from linreg.plot.axis import Axis
from linreg.plot.figure import Figure
from linreg.plot.given import one_input
from linreg.plot.notation import number, pair
from linreg.plot.panel import HEIGHT, WIDTH, Panel

RINGS, LAYERS_PER_RING, RIBS = 6, 5, 12
RADIUS, DEPTH = 104, 118  # of the bowl, in the picture


class _Scene(Panel):
    """A panel that is drawn in space, and so has no flat axes."""

    def axes(self) -> str:
        return ""


def surface(x: ArrayLike, y: ArrayLike, turn: float = 30, tilt: float = 25) -> Figure:
    """J as a bowl over the plane of θ₀ and θ₁, with the shadows of its contours below it.

    Args:
        x: The inputs, shape (m,).
        y: The targets, shape (m,).
        turn: How far the bowl is turned about its upright axis, in degrees.
        tilt: The viewer's height, in degrees: 0 looks from the side and 90 from above.

    Returns:
        The figure.

    Examples:
        >>> len(surface([0, 1, 2, 3], [1, 3, 4, 4], tilt=90).panels)
        1
    """
    bowl = Bowl(*one_input(x, y))
    camera = _camera(math.radians(turn), math.radians(tilt))
    floor, up = camera[:, :2], camera[:, 2] * DEPTH
    base = np.array([WIDTH, HEIGHT]) / 2 - up / 2 + (0, 4)

    # The rim is the unit circle, stretched along the directions in which J curves least.
    curvatures, directions = np.linalg.eigh(bowl.hessian)
    stretch = directions * np.sqrt(max(curvatures[0], 1e-12 * curvatures[1]) / abs(curvatures))
    rim = RADIUS * floor @ np.clip(stretch, -1, 1)
    axes, (long, short), _ = np.linalg.svd(rim)
    angle = math.atan2(axes[1, 0], axes[0, 0])

    def ring(size: float, height: float) -> str:
        return svg.ellipse(base + height * up, size * long, size * short, angle)

    sizes = [n / RINGS for n in range(1, RINGS + 1)]
    layers = [math.sqrt(n / (RINGS * LAYERS_PER_RING)) for n in range(RINGS * LAYERS_PER_RING + 1)]
    scene = _Scene(Axis("θ₀", 0, 1), Axis("θ₁", 0, 1))
    scene.overlay += [
        *_floor(base, floor, up),
        svg.stroke("".join(ring(size, 0) for size in sizes), "error", 1, 0.3),
        *(svg.fill(ring(size, size**2), "error", 0.018) for size in layers[1:]),
        svg.stroke(_ribs(base, rim, up), "error", 0.8, 0.4),
        svg.stroke("".join(ring(size, size**2) for size in sizes), "error", 1.2, 0.85),
        svg.stroke(ring(1, 1), "error", 2),
        svg.marker(base, "error", 4),
    ]
    scene.describe(
        tr(
            "J as a bowl, turned by {turn}° and seen from {tilt}° above. "
            "Its one lowest point is {J}, at θ = {theta}.",
            turn=number(turn),
            tilt=number(tilt),
            J=number(bowl.lowest),
            theta=pair(bowl.best),
        )
    )
    return Figure((scene,))


def _camera(turn: float, tilt: float) -> Array:
    """The matrix that takes (θ₀, θ₁, height) to (across, down) in the picture."""
    return np.array(
        [
            [math.cos(turn), math.sin(turn), 0],
            [math.sin(turn) * math.sin(tilt), -math.cos(turn) * math.sin(tilt), -math.cos(tilt)],
        ]
    )


def _floor(base: Array, floor: Array, up: Array) -> list[str]:
    """A disc under the bowl, which keeps its outline as it turns, and the three axes."""
    reach = RADIUS + 2
    disc = svg.ellipse(base, reach, reach * math.hypot(*floor[1]), 0)
    marks = [svg.fill(disc, "grid", 0.3), svg.stroke(disc, "grid")]
    for label, colour, axis in (
        ("θ₀", "theta0", reach * floor[:, 0]),
        ("θ₁", "theta1", reach * floor[:, 1]),
        ("J", "error", 1.35 * up),
    ):
        length = math.hypot(*axis)
        if length > 12:  # an axis that points at the viewer has no direction to show
            tail = base if label == "J" else base - axis
            beyond = base + axis * (1 + 11 / length)
            at = (beyond[0], min(max(beyond[1], 9), HEIGHT - 9))
            marks += [
                svg.arrow(tail, base + axis, colour, 1.4),
                svg.text(at, label, colour=colour, size="1.15em", halo=True),
            ]
    return marks


def _ribs(base: Array, rim: Array, up: Array) -> str:
    """Cuts from the bottom to the rim. Each is a parabola, which a Bézier curve draws exactly."""
    angles = np.linspace(0, 2 * np.pi, RIBS, endpoint=False)
    spokes = (rim @ [np.cos(angles), np.sin(angles)]).T
    rows = np.hstack([base + spokes / 2, base + spokes + up]).tolist()
    rib = "M{:.1f} {:.1f}Q{:.1f} {:.1f} {:.1f} {:.1f}"
    return "".join(rib.format(*base, *row) for row in rows)
