"""J(θ₀, θ₁) in three dimensions."""

import math

import numpy as np
from numpy.typing import ArrayLike

from linreg.arrays import Array
from linreg.i18n import tr
from linreg.plot import svg
from linreg.plot.axis import Axis
from linreg.plot.figure import Figure
from linreg.plot.given import bowl_of, one_input, one_number
from linreg.plot.notation import number, pair
from linreg.plot.panel import HEIGHT, WIDTH, Panel

RINGS, LAYERS, RIBS = 6, 30, 12
DEPTH = 0.95  # of the bowl, where the floor runs from −1 to 1


class _Scene(Panel):
    """A panel that is drawn in space, and so has no flat axes."""

    def axes(self) -> str:
        return ""


def surface(x: ArrayLike, y: ArrayLike, turn: float = -20, tilt: float = 25) -> Figure:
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
    bowl = bowl_of(*one_input(x, y))
    turn, tilt = one_number(turn, "turn"), one_number(tilt, "tilt")
    camera = _camera(math.radians(turn), math.radians(tilt))
    floor, up = camera[:, :2], DEPTH * camera[:, 2]
    base = np.array([WIDTH, HEIGHT]) / 2 - 0.42 * up

    # The rim is a circle, stretched into the contour that just touches every edge of the floor.
    scales = np.sqrt(np.diag(bowl.hessian))
    lean = -bowl.hessian[0, 1] / (scales[0] * scales[1] or 1)
    rim = floor @ [[1, 0], [lean, math.sqrt(max(1 - lean * lean, 0))]]
    axes, (long, short), _ = np.linalg.svd(rim)
    angle = math.atan2(axes[1, 0], axes[0, 0])

    def ring(size: float, height: float) -> str:
        return svg.ellipse(base + height * up, size * long, size * short, angle)

    sizes = [n / RINGS for n in range(1, RINGS + 1)]
    layers = [math.sqrt(n / LAYERS) for n in range(1, LAYERS + 1)]
    scene = _Scene(Axis("θ₀", 0, 1), Axis("θ₁", 0, 1))
    scene.overlay += [
        *_floor(base, floor, up),
        svg.stroke("".join(ring(size, 0) for size in sizes), "error", 1, 0.3),
        *(svg.fill(ring(size, size**2), "error", 0.018) for size in layers),
        svg.stroke(_ribs(base, rim, up), "error", 0.8, 0.4),
        svg.stroke("".join(ring(size, size**2) for size in sizes), "error", 1.2, 0.85),
        svg.stroke(ring(1, 1), "error", 2),
        svg.marker(base, "error", 4),
    ]
    scene.describe(
        tr(
            "J as a bowl, turned by {turn}° and seen from {tilt}° above. "
            "Its lowest point is {J}, at θ = {theta}.",
            turn=number(turn),
            tilt=number(tilt),
            J=number(bowl.lowest),
            theta=pair(bowl.best),
        )
    )
    return Figure((scene,))


def _camera(turn: float, tilt: float) -> Array:
    """The matrix that takes (θ₀, θ₁, height) to (across, down) in the picture."""
    zoom = 102 - 27 * abs(math.sin(tilt))  # the floor needs more room when seen from above
    matrix: Array = zoom * np.array(
        [
            [math.cos(turn), math.sin(turn), 0],
            [math.sin(turn) * math.sin(tilt), -math.cos(turn) * math.sin(tilt), -math.cos(tilt)],
        ]
    )
    return matrix


def _floor(base: Array, floor: Array, up: Array) -> list[str]:
    """The square under the bowl, and the three axes. J stands at the left, clear of the bowl."""
    corners = base + [(-1, -1), (1, -1), (1, 1), (-1, 1)] @ floor.T
    marks = [svg.fill(svg.trace(corners) + "Z", "grid", 0.4)]
    for label, colour, tail, axis in (
        ("θ₀", "theta0", corners[0], 2 * floor[:, 0]),
        ("θ₁", "theta1", corners[0], 2 * floor[:, 1]),
        ("J", "error", corners[corners[:, 0].argmin()], 1.25 * up),
    ):
        length = math.hypot(*axis)
        if length > 12:  # an axis that points at the viewer has no direction to show
            at = np.clip(tail + axis * (1 + 12 / length), 10, (WIDTH - 10, HEIGHT - 10))
            marks += [
                svg.arrow(tail, tail + axis, colour, 1.5),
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
