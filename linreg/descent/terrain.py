"""The coordinates that a descent walks in: θ itself, or those of the standardised inputs."""

from functools import cached_property

import numpy as np

from linreg.arrays import Array, Numbers
from linreg.bowl import Bowl, rate_limit
from linreg.precision import minus


class Terrain:
    """The data as given. At a point w, J is `|root @ w − target|² / 2` above its lowest."""

    def __init__(self, bowl: Bowl) -> None:
        self.bowl = bowl
        self.root, self.target = bowl.root, bowl.target
        self.zero = np.zeros(len(bowl.best))  # the parameters that the point 0 stands for

    @cached_property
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
        """The inputs, for which a point stands for the parameters `zero + point`."""
        return x.astype(np.float64, copy=False)


class Standardised(Terrain):
    """The standardised inputs, measured from the bottom of the bowl.

    Where 0 lies changes no step. At the bottom, it lets the last digits of θ0 survive the way
    back to the data's own units, however far x is from 0.
    """

    def __init__(self, bowl: Bowl) -> None:
        super().__init__(bowl)
        self.root = bowl.root / bowl.spreads
        self.target, self.means = np.zeros((2, len(bowl.best)))
        self.zero = bowl.best * bowl.spreads
        if bowl.intercept:
            self.means[1:] = bowl.root[0, 1:]
            self.root[0, 1:] = 0
            self.zero[0] = bowl.target[0]

    def point(self, theta: Array) -> Array:
        point = (theta - self.bowl.best) * self.bowl.spreads
        if self.bowl.intercept:
            point[0] = self.bowl.root[0] @ theta - self.bowl.target[0]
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
