"""An axis: its range, its ticks and its title."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from linreg.arrays import Array
from linreg.errors import LinregError
from linreg.i18n import tr
from linreg.plot.given import Range
from linreg.plot.notation import number, power_of_ten, shorten, width_in_ems

LONGEST_TICK = 5  # characters that fit to the left of a panel


@dataclass(frozen=True)
class Axis:
    """The values from `low` to `high`, spread evenly or, with `log`, by their logarithms."""

    label: str
    low: float
    high: float
    colour: str = "ink"
    log: bool = False

    def __post_init__(self) -> None:
        if not 1e-300 < float(self.high) - float(self.low) < math.inf:
            message = tr(
                "The axis {label} cannot run from {low} to {high}. "
                "It needs a finite range, with the lower number first.",
                label=shorten(self.label),
                low=number(self.low, ".15g"),
                high=number(self.high, ".15g"),
            )
            raise LinregError(message)

    def fraction(self, values: ArrayLike) -> Array:
        """How far along the axis each value lies: 0 at `low` and 1 at `high`."""
        given = np.asarray(values, dtype=float)
        low, high = self.low, self.high
        if self.log:
            given, low, high = np.log10(given), math.log10(low), math.log10(high)
        fractions: Array = (given - low) / (high - low)
        return fractions

    def value(self, fraction: float) -> float:
        """The value that far along a linear axis."""
        return float(self.low + fraction * (self.high - self.low))

    def write(self, value: float) -> str:
        """A value with enough digits to place it on this axis, however far that is from 0."""
        shared = math.log10(max(abs(self.low), abs(self.high)) / (self.high - self.low))
        return number(value, f".{4 + max(int(shared), 0)}g")

    def ticks(self, most: int) -> tuple[dict[float, str], str]:
        """Up to `most` round values with labels, and a title that says how to read those."""
        if self.log:
            return _log_ticks(self.low, self.high, most), self._title(tr(" (log scale)"))
        step = _round_step(self.low, self.high, most)
        counts = range(math.ceil(self.low / step - 1e-9), math.floor(self.high / step + 1e-9) + 1)
        exponent = math.floor(math.log10(step) + 1e-9)
        thousands = 3 * ((exponent + 1) // 3)
        # Long labels first lose a power of ten, and then the digits that they all share.
        for origin, power in ((0, 0), (0, thousands), (counts[0], 0), (counts[0], thousands)):
            spec = f".{max(0, power - exponent)}f"
            labels = {n * step: number((n - origin) * (step / 10.0**power), spec) for n in counts}
            if max(map(len, labels.values())) <= LONGEST_TICK:
                break
        shift = f" {'−' if origin > 0 else '+'} {number(abs(origin * step), '.15g')}"
        unit = f" (×{power_of_ten(power)})"
        return labels, self._title((shift if origin else "") + (unit if power else ""))

    def _title(self, ending: str) -> str:
        return shorten(self.label, 26 - width_in_ems(ending)) + ending


def span(*groups: ArrayLike) -> Range:
    """A range that holds all these values with a margin, even if they are all the same."""
    low = min(float(np.min(group)) for group in groups)
    high = max(float(np.max(group)) for group in groups)
    size = max(abs(low), abs(high))
    margin = max(0.08 * (high - low), 1e-14 * size) if high > low else 0.5 * size or 1.0
    return low - margin, high + margin


def _round_step(low: float, high: float, most: int) -> float:
    """The smallest step of 1, 2 or 5 times a power of ten that gives few enough ticks."""
    unit = 10.0 ** math.floor(math.log10((high - low) / (most + 1)))
    return next(
        step
        for step in (unit, 2 * unit, 5 * unit, 10 * unit, 20 * unit)
        if math.floor(high / step + 1e-9) - math.ceil(low / step - 1e-9) < most
    )


def _log_ticks(low: float, high: float, most: int) -> dict[float, str]:
    first, last = math.ceil(math.log10(low) - 1e-9), math.floor(math.log10(high) + 1e-9)
    exponents = range(first, last + 1, math.ceil((last - first + 1) / most))
    plain = first >= -3 and last <= 4
    return {10.0**n: number(10.0**n, "g") if plain else power_of_ten(n) for n in exponents}
