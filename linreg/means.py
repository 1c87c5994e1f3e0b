"""The few means over the data that fix the cost J, its gradient and its minimum."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from linreg.arrays import Array, Numbers
from linreg.precision import minus

# A block of rows stays in the processor's cache, and is too short for OpenBLAS to start threads.
MOST_ROWS, FEWEST_ROWS = 10_000, 2_000
_ONES = np.ones(MOST_ROWS)


class Means:
    """The means, variances and covariances of x, shape (m, n), and y, shape (m,).

    They are calculated from u = x − x_origin and v = y − y_origin. That changes no variance or
    covariance, and keeps the digits of data far from 0. Without an intercept the line must pass
    through (0, 0), which then stands in for the means.
    """

    def __init__(self, x: Numbers, y: Numbers, intercept: bool) -> None:
        self.x, self.y, self.intercept = x, y, intercept
        m, n = x.shape
        self.x_origin = np.array([_origin(column) if intercept else 0.0 for column in x.T])
        self.y_origin = _origin(y) if intercept else 0.0

        zero: Any = 0.0
        sum_u = sum_v = sum_uu = sum_uv = zero
        for _, u, v in self.blocks():
            if intercept:
                ones = _ONES[: len(v)]
                sum_u, sum_v = sum_u + u.dot(ones), sum_v + v.dot(ones)
            sum_uu, sum_uv = sum_uu + _products(u), sum_uv + u.dot(v)
        self.u_mean: Array = sum_u / m if intercept else np.zeros(n)
        self.v_mean = float(sum_v) / m
        mean_uu = sum_uu / m
        self.u_mean_square: Array = mean_uu.diagonal()

        self.x_mean: Array = self.x_origin + self.u_mean
        self.y_mean = self.y_origin + self.v_mean
        self.x_covariance: Array = mean_uu - self.u_mean[:, None] * self.u_mean
        self.xy_covariance: Array = sum_uv / m - self.u_mean * self.v_mean

    def blocks(self, order: int = 1) -> Iterator[tuple[slice, Array, Array]]:
        """Which rows, their u with a row for each input, and their v, a block at a time."""
        m, n = self.x.shape
        size = min(max(4 * MOST_ROWS // n, FEWEST_ROWS), MOST_ROWS)
        x_origin, x_is_moved = self.x_origin[:, None], any(self.x_origin.tolist())
        for start in range(0, m, size)[::order]:
            rows = slice(start, start + size)
            x, y = self.x[rows].T, self.y[rows]
            u = minus(x, x_origin, "C") if x_is_moved else np.ascontiguousarray(x, np.float64)
            yield rows, u, minus(y, self.y_origin) if self.y_origin else np.asarray(y, np.float64)

    def residuals(self, slopes: Array, offset: float) -> tuple[Array, float]:
        """y − h for the line v = offset + slopes · u, and the mean of their squares."""
        residuals, squares = np.empty(len(self.y)), 0.0
        for rows, u, v in self.blocks(order=-1):  # the last rows are still in the cache
            block = slopes.dot(u, residuals[rows])
            np.subtract(v, block, block)
            block -= offset
            squares += float(block.dot(block))
        return residuals, squares / len(self.y)

    def triangle(self) -> Array:
        """R of the QR decomposition of the centred columns of x and y, over √m.

        `R.T @ R` is their covariance matrix, but R is found without squaring anything. So it shows
        errors down to 1e-16 of the data, where the covariances stop at 1e-8.
        """
        triangle: Any = np.empty((0, self.intercept + self.x.shape[1] + 1))
        for _, u, v in self.blocks():
            columns = np.column_stack([np.ones((len(v), int(self.intercept))), u.T, v])
            triangle = np.linalg.qr(np.concatenate([triangle, columns]), mode="r")
        centred: Array = triangle[self.intercept :, self.intercept :]
        return centred / math.sqrt(len(self.y))


def _origin(values: Numbers) -> float:
    """Where to measure from: one of the values if they look far from 0, and otherwise 0."""
    first, middle, last = values.item(0), values.item(len(values) // 2), values.item(-1)
    return float(middle) if abs(first - middle) + abs(last - middle) < abs(middle) / 8 else 0.0


def _products(rows: Array) -> Array:
    """`rows @ rows.T`, which for very few rows is quicker one product at a time."""
    products: Array = np.vecdot(rows[:, None], rows) if 1 < len(rows) < 6 else rows.dot(rows.T)
    return products
