"""Numbers and labels as a figure writes them."""

import math
import unicodedata
from collections.abc import Iterable

LARGE = 1000  # from here on, a number loses its decimals
_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def power_of_ten(exponent: int) -> str:
    """10 with a raised exponent."""
    return "10" + str(exponent).translate(_RAISED)


def number(value: float, spec: str = ".4g") -> str:
    """A number as a textbook prints it: a true minus sign, no −0, and 2.5×10⁹ for 2.5e+09."""
    if not math.isfinite(value):
        return "NaN" if math.isnan(value) else "∞" if value > 0 else "−∞"
    if spec.endswith("f") and abs(value) >= LARGE:
        spec = ".1e" if abs(value) >= 1e6 else ".0f"  # a large number must not lengthen its line
    # The nudge rounds an exact half away from zero, as a reader working by hand does.
    written = format(value * (1 + 4e-16), "z" + spec)
    digits, _, exponent = written.partition("e")
    if exponent and spec.endswith("g") and 0 < int(exponent) < 6:
        digits = f"{float(written):.0f}"
    elif exponent:
        digits += "×" + power_of_ten(int(exponent))
    return digits.removesuffix(".").replace("-", "−")


def pair(values: Iterable[float]) -> str:
    """Two numbers in brackets."""
    return f"({', '.join(map(number, values))})"


def width_in_ems(label: str) -> float:
    """A generous guess at a label's width, since only the browser knows the font."""
    return sum(
        1 if unicodedata.east_asian_width(letter) in "WF" or letter in "MWmw@%" else
        0.74 if letter.isupper() else
        0.38 if letter in " .,()iljtfr" else
        0.64
        for letter in label
    )  # fmt: skip


def shorten(label: object, ems: float = 24) -> str:
    """The label as text, cut off with an ellipsis if it is wider than `ems`."""
    kept = str(label)[: int(4 * ems)]
    if width_in_ems(kept) <= ems:
        return kept
    while kept and width_in_ems(kept) > ems - 1:
        kept = kept[:-1]
    return kept + "…"
