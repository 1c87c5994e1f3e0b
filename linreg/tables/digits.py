"""From the digits of many cells to floats, with no loop over the cells."""

import numpy as np
from numpy.typing import NDArray

from linreg.arrays import Array
from linreg.tables.cells import ONES
from linreg.tables.grid import Block

POWERS = np.array([float(10**power) for power in range(23)])  # those that a float holds exactly


def as_ones(block: Block) -> Block:
    """The shapes of these cells: each digit is a 1 of the same width."""
    text = bytearray(block.data).translate(ONES)
    ones = np.frombuffer(text, np.uint8)
    if not text.isascii():  # ０ to ９ are EF BC 90 to EF BC 99
        last = ones[2:]
        last[(ones[:-2] == 0xEF) & (ones[1:-1] == 0xBC) & (last >= 0x90) & (last <= 0x99)] = 0x91
    return ones.reshape(block.shape)


def add_up(digits: Block, worths: list[dict[int, float]], which: NDArray[np.intp]) -> Array:
    """Each cell's digits times what their places are worth in its shape."""
    table = np.zeros((len(worths), digits.shape[1]))
    for row, worth in zip(table, worths, strict=True):
        row[list(worth)] = list(worth.values())
    if not table.any():
        return np.zeros(len(digits))
    return np.asarray(np.einsum("ij,ij->i", digits.astype(float), table.take(which, axis=0)))


def spell_out(digits: Block, spelling: tuple[int | str, ...]) -> Array:
    """Numbers of one shape that has an exponent, or more digits than a float holds."""
    end = next((i for i, part in enumerate(spelling) if part in ("e", "E")), len(spelling))
    places = [part for part in spelling[:end] if isinstance(part, int)]
    power = [part for part in spelling[end:] if isinstance(part, int)]
    values, rest = np.empty(len(digits)), np.ones(len(digits), bool)
    if len(places) <= 24 and len(power) <= 3:
        table = np.zeros((digits.shape[1], 3))
        for column, some in enumerate((places[:-9], places[-9:], power)):
            table[some[::-1], column] = POWERS[: len(some)]
        high, low, exponent = (digits.astype(float) @ table).T
        decimals = end - spelling.index(".") - 1 if "." in spelling else 0
        shift = (decimals + (exponent if "-" in spelling[end:] else -exponent)).astype(np.intp)
        values = _divide(high, low, POWERS.take(shift, mode="clip"))
        values *= -1 if spelling[0] == "-" else 1
        rest = (shift < 0) | (shift >= len(POWERS))
    if rest.any():  # NumPy's own reading takes five times as long
        text = digits[rest].take([0 if isinstance(p, str) else p for p in spelling], axis=1)
        text |= ord("0")
        for i, part in enumerate(spelling):
            if isinstance(part, str):
                text[:, i] = ord(part)
        with np.errstate(over="ignore"):
            values[rest] = text.view(f"S{len(spelling)}").ravel().astype(float)
    return values


def _divide(high: Array, low: Array, by: Array) -> Array:
    """(high × 10⁹ + low) ÷ by, corrected by its remainder so that it is rounded only once."""
    top, top_error = _exact_product(high, POWERS[9:10])
    quotient = (top + low) / by
    back, back_error = _exact_product(quotient, by)
    return quotient + ((top - back) + low + (top_error - back_error)) / by


def _exact_product(a: Array, b: Array) -> tuple[Array, Array]:
    """a × b as a float, and what rounding took from it (Dekker's method)."""
    a1, b1 = (scaled - (scaled - each) for each in (a, b) for scaled in [each * (2**27 + 1)])
    a2, b2, product = a - a1, b - b1, a * b
    return product, a1 * b1 - product + a1 * b2 + a2 * b1 + a2 * b2
