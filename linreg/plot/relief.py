"""The contours of J. Since J is a quadratic, each is an exact ellipse."""

import math
from functools import lru_cache

import numpy as np

from linreg.checks import out_of_range
from linreg.plot import svg
from linreg.plot.axis import Axis
from linreg.plot.notation import number
from linreg.plot.panel import BOTTOM, HALF_SIZE, LEFT, RIGHT, TOP, Panel, pull_in
from linreg.quadratic import Quadratic

RINGS = 8


class Relief:
    """A bowl as it lies between two axes.

    Attributes:
        rings: Evenly spaced contours, shaded towards the cross at the minimum.
        labels: The heights of some of them.
    """

    def __init__(self, bowl: Quadratic, x: Axis, y: Axis) -> None:
        self.lowest = bowl.lowest
        self.centre = Panel(x, y).place(*bowl.best)
        # J − lowest = ½ dᵀ C d, where d is the offset from the centre in the picture.
        units = np.array([x.high - x.low, y.low - y.high]) / (2 * HALF_SIZE)
        curvature = bowl.hessian * np.outer(units, units)
        (gentle, self.steep), directions = np.linalg.eigh(curvature)
        self.gentle = max(gentle, 1e-6 * self.steep)  # longer ellipses look no different
        self.angle = math.atan2(directions[1, 0], directions[0, 0])

        corners = np.array([(RIGHT, TOP), (LEFT, TOP), (LEFT, BOTTOM), (RIGHT, BOTTOM)])
        offsets = corners - self.centre
        rises = ((offsets @ curvature) * offsets).sum(axis=1) / 2
        if not 0 < rises.max() < math.inf:
            raise out_of_range()
        self.rings = self.labels = ""
        for ring in range(1, RINGS + 1):
            height = self._round(rises.max() * (ring / (RINGS + 1)) ** 2)
            outline, label = self.contour(height), number(height)
            self.rings += svg.fill(outline, "error", 0.024) + svg.stroke(outline, "error", 1, 0.4)
            at = self.centre + offsets[0] * np.sqrt((height - self.lowest) / rises[0])
            if ring % 2 == 0 and TOP + 8 < at[1] < BOTTOM and LEFT < at[0] < RIGHT - 5 * len(label):
                self.labels += svg.text(at, label, colour="error", size=".85em", halo=True)
        cross = "M{:.1f} {:.1f}m-4-4l8 8m0-8l-8 8".format(*pull_in(self.centre))
        self.rings += svg.stroke(cross, "error", 2)

    def contour(self, height: float) -> str:
        """The outline on which J has this height."""
        rise = 2 * max(height - self.lowest, 0)
        long, short = math.sqrt(rise / self.gentle), math.sqrt(rise / self.steep)
        return svg.ellipse(self.centre, long, short, self.angle)

    def _round(self, rise: float) -> float:
        """A height about this far above the lowest that is short to write."""
        return float(round(self.lowest + rise, -math.floor(math.log10(rise / 4))))


# While something moves, every frame has the same contours behind it.
relief = lru_cache(maxsize=8)(Relief)
