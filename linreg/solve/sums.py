"""Sums of products with no rounding error, at the speed of matrix multiplication.

Each number is cut into slices of 20 bits, like the digits of long multiplication. Products of
slices are whole numbers small enough for floats to add up exactly, and Python's integers put the
results together. (Ozaki, Ogita, Oishi and Rump call this an error-free transformation.)
"""

from decimal import Decimal

import numpy as np

from linreg.arrays import Array, Numbers
from linreg.precision import lost_digits

BITS = 20
MAX_SLICES = 10  # leaves out only what is below 1e-60 of a column's largest value
BLOCK_ROWS = 4096  # 2 × 20 bits for a product and 12 for the sum fit in a float's 53


def exact_sums(x: Numbers, y: Numbers, intercept: bool) -> Numbers:
    """`A.T @ A` as Decimals, where A's columns are the ones (with an intercept), x and y."""
    blocks = [
        (x[start : start + BLOCK_ROWS], y[start : start + BLOCK_ROWS], intercept)
        for start in range(0, len(y), BLOCK_ROWS)
    ]
    largest = np.max([np.abs(_columns(*block)).max(axis=1) for block in blocks], axis=0)
    # Times 2 to these powers, each column's first slice stands before the point.
    powers = BITS - np.frexp(largest)[1][:, None]

    whole = sum(_products(_slices(_columns(*block), _lost(*block), powers)) for block in blocks)
    last_place = BITS * (MAX_SLICES - 1)
    units = np.array([Decimal(2) ** -(power + last_place) for power in powers[:, 0].tolist()])
    sums: Numbers = whole * units * units[:, None]
    return sums


def _columns(x: Numbers, y: Numbers, intercept: bool) -> Array:
    """A in floats, with each of its columns as a row, which is the quicker layout."""
    block = np.empty((intercept + x.shape[1] + 1, len(y)))
    block[0], block[intercept:-1], block[-1] = 1.0, x.T, y
    return block


def _lost(x: Numbers, y: Numbers, intercept: bool) -> Array | None:
    """What `_columns` loses by rounding to floats, or None if it loses nothing."""
    x_lost, y_lost = lost_digits(x), lost_digits(y)
    if x_lost is None and y_lost is None:
        return None
    block = np.zeros((intercept + x.shape[1] + 1, len(y)))
    block[intercept:-1] = 0.0 if x_lost is None else x_lost.T
    block[-1] = 0.0 if y_lost is None else y_lost
    return block


def _slices(block: Array, lost: Array | None, powers: Numbers) -> Array:
    # In two factors, as one may not fit a float. Multiplying is much quicker than ldexp.
    scales = np.ldexp(1.0, powers // 2), np.ldexp(1.0, powers - powers // 2)
    rest = block * scales[0] * scales[1]
    slices = np.empty((MAX_SLICES, *rest.shape))
    rest -= np.rint(rest, slices[0])
    if lost is not None:  # now there is room for the digits that a float could not hold
        rest += lost * scales[0] * scales[1]
    count = 1
    while count < MAX_SLICES and rest.any():
        rest *= 2.0**BITS
        rest -= np.rint(rest, slices[count])
        count += 1
    return slices[:count]


def _products(slices: Array) -> Numbers:
    """The block's sums of products as Python integers, in units of the last place."""
    count, size, _ = slices.shape
    stacked = slices.reshape(count * size, -1)
    products = stacked.dot(stacked.T).astype(np.int64).reshape(count, size, count, size)
    # The products of slices i and j share a place value wherever i + j is the same.
    places = np.zeros((2 * count - 1, size, size), dtype=np.int64)
    for i, row in enumerate(products):
        places[i : i + count] += row.swapaxes(0, 1)
    whole = np.zeros((size, size), dtype=object)
    for place in places:
        whole = (whole << BITS) + place
    whole <<= 2 * BITS * (MAX_SLICES - count)
    return whole
