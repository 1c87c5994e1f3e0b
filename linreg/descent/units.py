"""The units that a descent walks in: the data's own, or those of the standardised inputs."""

import numpy as np

from linreg.arrays import Array, Names, Numbers
from linreg.checks import out_of_range, refuse_missing
from linreg.means import Means
from linreg.precision import deviations, root_mean_square
from linreg.solve.unique import refuse_many_best_lines


class Units:
    """The inputs z = (x − mean) / sigma, and the way between θ and the parameters w for z."""

    def __init__(
        self, x: Numbers, y: Numbers, intercept: bool, names: Names, standardise: bool
    ) -> None:
        refuse_missing(x, y, names)
        self.intercept, self.standardised = intercept, standardise
        self.mean, self.sigma = np.zeros(x.shape[1]), np.ones(x.shape[1])
        if standardise:
            means = Means(x, y, intercept)
            refuse_many_best_lines(means, names)
            self.mean, self.sigma = means.x_mean, root_mean_square(self._centred(x))

    def inputs(self, x: Numbers) -> Numbers:
        """z, for the x that these units were made for."""
        if not self.standardised:
            return x
        z = self._centred(x)
        z /= self.sigma
        return z

    def inward(self, theta: Array) -> Array:
        """The w that gives the same line as θ."""
        slopes = theta[self.intercept :]
        return np.append(theta[: self.intercept] + slopes.dot(self.mean), slopes * self.sigma)

    def outward(self, w: Array) -> Array:
        """θ in the data's own units, for one w or a row of them."""
        theta: Array = w / np.append([1.0] * self.intercept, self.sigma)
        if self.standardised and (abs(theta) < np.finfo(float).tiny)[abs(w) > 1e-290].any():
            raise out_of_range()
        if self.standardised and self.intercept:
            theta[..., 0] -= theta[..., 1:].dot(self.mean)
        return theta

    def _centred(self, x: Numbers) -> Array:
        # A line through the origin would be another line if x were moved.
        return deviations(x) if self.intercept else x.astype(np.float64)
