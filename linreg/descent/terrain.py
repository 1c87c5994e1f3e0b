"""The coordinates that a descent walks in: θ itself, or those of the standardised inputs."""

import numpy as np

from linreg.arrays import Array, Numbers
from linreg.bowl import Bowl, rate_limit
from linreg.precision import minus


class Terrain:
    """The data as given. At a point w, J is `|root @ w − target|² / 2` above its lowest."""

    def __init__(self, bowl: Bowl) -> None:
        self.bowl = bowl
        self.root, self.target = bowl.root, bowl.target

    @property
    def limit(self) -> float:
        """The learning rate below which descent is stable here."""
        return rate_limit(self.root)

    def point(self, theta: Array) -> Array:
        """Where θ is in these coordinates."""
        return theta

    def thetas(self, points: Array) -> Array:
        """Each point as θ, in the data's own units."""
        return points

    def gaps(self, points: Array) -> Array:
        """For each point, numbers whose squares add up to twice J's height above its lowest."""
        return points @ self.root.T - self.target

    def inputs(self, x: Numbers) -> Array:
        """The inputs that a gradient function is given."""
        return x.astype(np.float64, copy=False)

    def parameters(self, point: Array) -> Array:
        """The parameters that go with those inputs."""
        return point


class Standardised(Terrain):
    """The standardised inputs, measured from the bottom of the bowl.

    Where 0 lies changes no step. At the bottom, it lets the last digits of θ0 survive the way
    back to the data's own units, however far x is from 0.
    """

    def __init__(self, bowl: Bowl) -> None:
        super().__init__(bowl)
        self.means = bowl.root[0].copy() * bowl.intercept
        self.means[0] = 0
        self.root = bowl.root / bowl.spreads
        if bowl.intercept:
            self.root[0, 1:] = 0
        self.target = np.zeros(len(bowl.best))

    def point(self, theta: Array) -> Array:
        away = theta - self.bowl.best
        point = away * self.bowl.spreads
        point[0] += away @ self.means
        return point

    def thetas(self, points: Array) -> Array:
        away = points / self.bowl.spreads
        away[:, 0] -= away @ self.means
        return self.bowl.best + away

    def inputs(self, x: Numbers) -> Array:
        intercept = self.bowl.intercept
        centred = minus(x, self.means[intercept:])
        if intercept:
            centred -= centred.mean(axis=0)  # the means were rounded
        centred /= self.bowl.spreads[intercept:]
        return centred

    def parameters(self, point: Array) -> Array:
        bottom = self.bowl.best * self.bowl.spreads
        if self.bowl.intercept:
            bottom[0] = self.bowl.target[0]
        return bottom + point
