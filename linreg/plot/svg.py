"""SVG marks. Positions are in the units of the viewBox, with y growing downwards."""

import math
from collections.abc import Iterable, Sequence

from linreg.arrays import Array
from linreg.plot.notation import width_in_ems

Position = Sequence[float] | Array

# The site defines each variable for light and dark. These values apply anywhere else.
COLOURS = {
    "data": "#444",
    "line": "#0072b2",
    "error": "#c44e00",
    "theta0": "#007a5a",
    "theta1": "#a8447f",
    "path": "#8a6100",
    "grid": "#ddd",
    "paper": "#fff",
}
DASHED = "6 5"

_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;"})


def escape(content: str) -> str:
    """Text that stays text in SVG and HTML. Control characters, which XML bans, become spaces."""
    if not content.isprintable():
        content = "".join(letter if letter.isprintable() else " " for letter in content)
    return content.translate(_ENTITIES)


def paint(colour: str) -> str:
    """The CSS value of a named colour. "ink" is the colour of the surrounding text."""
    return "currentColor" if colour == "ink" else f"var(--lr-{colour},{COLOURS[colour]})"


def trace(points: Iterable[Position]) -> str:
    """The outline that joins the points."""
    return "M" + "L".join([f"{x:.1f} {y:.1f}" for x, y in points])


def ellipse(centre: Position, long: float, short: float, angle: float) -> str:
    """The outline of an ellipse with these two radii, the first at `angle` radians."""
    x, y = centre
    across, down = long * math.cos(angle), long * math.sin(angle)
    arc = f"A{long:.2f} {short:.2f} {math.degrees(angle):.2f} 0 1 "
    # Quarters, since rounding the ends of a half would move its centre visibly.
    side, drop = -short * math.sin(angle), short * math.cos(angle)
    ends = [(side, drop), (-across, -down), (-side, -drop), (across, down)]
    arcs = "".join(f"{arc}{x + dx:.2f} {y + dy:.2f}" for dx, dy in ends)
    return f"M{x + across:.2f} {y + down:.2f}{arcs}Z"


def stroke(outline: str, colour: str, width: float = 1, opacity: float = 1, dash: str = "") -> str:
    """A line along an outline."""
    faint = f' opacity="{opacity:.2g}"' if opacity < 1 else ""
    dashes = f' stroke-dasharray="{dash}"' if dash else ""
    return f'<path d="{outline}" stroke="{paint(colour)}" stroke-width="{width:g}"{faint}{dashes}/>'


def fill(outline: str, colour: str, opacity: float = 1) -> str:
    """The area inside an outline."""
    return f'<path d="{outline}" fill="{paint(colour)}" opacity="{opacity:.2g}"/>'


def dots(points: Iterable[Position], colour: str, radius: float, opacity: float = 1) -> str:
    """Discs, drawn as the round ends of lines of no length: one small element for them all."""
    return stroke("".join(f"M{x:.1f} {y:.1f}h0" for x, y in points), colour, 2 * radius, opacity)


def marker(at: Position, colour: str, radius: float = 5) -> str:
    """A disc with a rim that lifts it off whatever is behind."""
    return dots([at], "paper", radius + 1.5) + dots([at], colour, radius)


def handle(at: Position, colour: str) -> str:
    """A marker inside a ring, which says that it can be dragged."""
    ring = ellipse(at, 12, 12, 0)
    return fill(ring, colour, 0.2) + stroke(ring, colour, 1.2) + marker(at, colour)


def arrowhead(tip: Position, angle: float, colour: str, size: float = 10) -> str:
    """A triangle that points at `angle` radians."""
    x, y = tip
    corners = [
        (x - size * math.cos(angle + spread), y - size * math.sin(angle + spread))
        for spread in (-0.45, 0.45)
    ]
    return fill(trace([tip, *corners]), colour)


def arrow(tail: Position, tip: Position, colour: str, width: float = 2.5) -> str:
    """An arrow, whose head shrinks with it when it is very short."""
    angle = math.atan2(tip[1] - tail[1], tip[0] - tail[0])
    size = min(4 * width + 1, math.dist(tail, tip))
    neck = (tip[0] - 0.8 * size * math.cos(angle), tip[1] - 0.8 * size * math.sin(angle))
    return stroke(trace([tail, neck]), colour, width) + arrowhead(tip, angle, colour, size)


def text(
    at: Position,
    content: str,
    anchor: str = "middle",
    colour: str = "ink",
    *,
    drop: float = 0.35,
    size: str = "",
    halo: bool = False,
) -> str:
    """Text whose baseline is `drop` ems below `at`. A halo keeps it legible over other marks."""
    extra = f' style="font-size:{size}"' if size else ""
    if halo:
        extra += f' stroke="{paint("paper")}" stroke-width="5" paint-order="stroke"'
    return (
        f'<text x="{at[0]:.1f}" y="{at[1]:.1f}" dy="{drop:g}em" text-anchor="{anchor}" '
        f'fill="{paint(colour)}"{extra}>{escape(content)}</text>'
    )


def legend(corner: Position, entries: Sequence[tuple[str, str]]) -> str:
    """Boxed rows of a sample and a name. Each sample is drawn round the origin, 18 units wide."""
    if not entries:
        return ""
    x, y = corner
    width, height = 2.8 + max(width_in_ems(name) for _, name in entries), 0.4 + 1.2 * len(entries)
    rows = "".join(
        # Only an inner <svg> can be placed in ems, which keeps the rows apart as the text grows.
        f'<svg x="13" y="{0.8 + 1.2 * row:.1f}em" overflow="visible">'
        f"{sample}{text((14, 0), name, 'start')}</svg>"
        for row, (sample, name) in enumerate(entries)
    )
    return (
        f'<g transform="translate({x} {y})" font-size=".9em">'
        f'<rect width="{width:.1f}em" height="{height:.1f}em" rx="3" fill="{paint("paper")}" '
        f'fill-opacity=".92" stroke="currentColor" stroke-opacity=".35"/>{rows}</g>'
    )
