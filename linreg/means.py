"""The few means over the data that fix the cost J, its gradient and its minimum."""

import math
from collections.abc import Iterator
from functools import reduce
from operator import add
from typing import Any

import numpy as np

from linreg.arrays import Array, Numbers
from linreg.precision import minus

# A block of rows stays in the processor's cache, and is too short for OpenBLAS to start threads.
MOST_ROWS, FEWEST_ROWS = 10_000, 2_000
_ONES = np.ones(MOST_ROWS)


class Means:
    """The means, variances and covariances of x, shape (m, n), and y, shape (m,).

    They are calculated from u = x − x_origin and v = y − y_origin, where the origin is one of the
    examples. That changes no variance or covariance, and keeps the digits of data far from 0.
    Without an intercept the line must pass through (0, 0), which then stands in for the means.
    """

    def __init__(self, x: Numbers, y: Numbers, intercept: bool) -> None:
        self.x, self.y, self.intercept = x, y, intercept
        m, n = x.shape
        self.x_origin: Array = x[m // 2].astype(np.float64) if intercept else np.zeros(n)
        self.y_origin = float(y[m // 2]) if intercept else 0.0

        sums: Iterator[tuple[Any, ...]] = (
            (_ONES[: len(v)].dot(u), _ONES[: len(v)].dot(v), u.T.dot(u), v.dot(u), v.dot(v))
            for _, u, v in self.blocks()
        )
        totals = reduce(lambda so_far, more: tuple(map(add, so_far, more)), sums)
        u, v, uu, uv, vv = (total / m for total in totals)
        self.u_mean: Array = u if intercept else np.zeros(n)
        self.v_mean = float(v) if intercept else 0.0
        self.u_mean_square: Array = uu.diagonal()
        self.v_mean_square = float(vv)

        self.x_mean: Array = self.x_origin + self.u_mean
        self.y_mean = self.y_origin + self.v_mean
        self.x_covariance: Array = uu - self.u_mean[:, None] * self.u_mean
        self.xy_covariance: Array = uv - self.u_mean * self.v_mean

    def blocks(self) -> Iterator[tuple[slice, Array, Array]]:
        """Which rows, and their u and v, a block at a time."""
        m, n = self.x.shape
        size = max(MOST_ROWS // n, FEWEST_ROWS)
        origins = np.empty_like(self.x[:size], np.float64)  # far quicker than broadcasting a row
        origins[:] = self.x_origin
        for start in range(0, m, size):
            rows = slice(start, start + size)
            u = minus(self.x[rows], origins[: m - start])
            yield rows, u, minus(self.y[rows], self.y_origin)

    def residuals(self, slopes: Array, offset: float) -> tuple[Array, float]:
        """y − h for the line v = offset + slopes · u, and the mean of their squares."""
        residuals, squares = np.empty(len(self.y)), 0.0
        for rows, u, v in self.blocks():
            v -= offset
            block = np.subtract(v, u.dot(slopes), residuals[rows])
            squares += float(block.dot(block))
        return residuals, squares / len(self.y)

    def triangle(self) -> Array:
        """R of the QR decomposition of the centred columns of x and y, over √m.

        `R.T @ R` is their covariance matrix, but R is found without squaring anything. So it shows
        errors down to 1e-16 of the data, where the covariances stop at 1e-8.
        """
        triangle: Any = np.empty((0, self.intercept + self.x.shape[1] + 1))
        for _, u, v in self.blocks():
            columns = np.column_stack([np.ones((len(v), int(self.intercept))), u, v])
            triangle = np.linalg.qr(np.concatenate([triangle, columns]), mode="r")
        centred: Array = triangle[self.intercept :, self.intercept :]
        return centred / math.sqrt(len(self.y))
