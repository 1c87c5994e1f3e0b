"""Sums of products with no rounding error, at the speed of matrix multiplication.

Each number is cut into slices of 20 bits, like the digits of long multiplication. Products of
slices are whole numbers small enough for floats to add up exactly, and Python's integers put the
results together. (Ozaki, Ogita, Oishi and Rump call this an error-free transformation.)
"""

from decimal import Decimal

import numpy as np

from linreg.arrays import Numbers
from linreg.precision import lost_digits

BITS = 20
SLICES = 4  # 80 bits: only what is below 1e-24 of a column's largest value is left out
BLOCK_ROWS = 4096  # 2 * 20 bits for a product and 12 for the sum fit in a float's 53


def exact_sums(x: Numbers, y: Numbers, intercept: bool) -> Numbers:
    """`A.T @ A` as Decimals, where A's columns are the ones (with an intercept), x and y."""
    m, n = x.shape
    size = intercept + n + 1
    starts = range(0, m, BLOCK_ROWS)

    def columns(start: int) -> Numbers:
        rows = slice(start, start + BLOCK_ROWS)
        block = np.ones((size, min(BLOCK_ROWS, m - start)))
        block[intercept:-1], block[-1] = x[rows].T, y[rows]
        return block

    largest = np.max([np.abs(columns(start)).max(axis=1) for start in starts], axis=0)
    powers = BITS - np.frexp(largest)[1][:, None]

    # totals[k] gathers the products of slices i and j with i + j = k.
    totals = np.zeros((2 * SLICES - 1, size, size), dtype=object)
    for start in starts:
        rest = np.ldexp(columns(start), powers)
        slices = np.empty((SLICES, *rest.shape))
        for index, digits in enumerate(slices):
            rest -= np.rint(rest, digits)
            if index == 0:  # now there is room for digits that a float could not hold
                rows = slice(start, start + BLOCK_ROWS)
                for part, source in ((slice(intercept, -1), x[rows].T), (-1, y[rows])):
                    if source.dtype.char != "d":
                        rest[part] += np.ldexp(lost_digits(source), powers[part])
            rest *= 2.0**BITS
        stacked = slices.reshape(SLICES * size, -1)
        products = stacked.dot(stacked.T).astype(np.int64).reshape(SLICES, size, SLICES, size)
        gathered = np.zeros(totals.shape, dtype=np.int64)
        for index, row in enumerate(products):
            gathered[index : index + SLICES] += row.swapaxes(0, 1)
        totals += gathered

    whole = totals[0]
    for total in totals[1:]:
        whole = (whole << BITS) + total
    units = np.array([Decimal(2) ** -(int(p) + BITS * (SLICES - 1)) for p in powers.flat])
    sums: Numbers = whole * units * units[:, None]
    return sums
