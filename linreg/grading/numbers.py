"""Judges a number that the reader has typed."""

import math
import re
from decimal import Decimal

from linreg.errors import LinregError
from linreg.grading.arithmetic import DECIMAL, calculate, tidy
from linreg.grading.verdict import Verdict
from linreg.i18n import tr

_MAX_LENGTH = 100
_ROUNDED = re.compile(rf"([-+]?{DECIMAL})(?:(?:e|\*10\^)\(?([-+]?\d{{1,3}})\)?)?")


def check_number(typed: str, expected: float) -> Verdict:
    """Say whether a typed answer is the expected number.

    The answer may be a decimal, or a calculation with `+ - * / ^ √` and brackets, in half-width
    or full-width characters. A decimal may be rounded to three significant digits, or to two
    if it has two decimal places or more.

    Args:
        typed: The answer, up to 100 characters.
        expected: The right value.

    Returns:
        A verdict with `.passed` and `.mistake`. Print it to read the message.

    Examples:
        >>> check_number("2.33", 14 / 6).passed
        True
        >>> check_number("2.3", 14 / 6).mistake
        'too_rough'
    """
    if not math.isfinite(expected):
        raise LinregError(
            tr("The expected answer must be finite, but it is {value}.", value=expected)
        )
    if len(typed) > _MAX_LENGTH:
        return _unreadable()
    text = tidy(typed)
    try:
        value = calculate(text)
    except (ValueError, ArithmeticError):
        return _unreadable()

    if math.isclose(value, expected, rel_tol=1e-9, abs_tol=1e-12):
        return Verdict(True, tr("Correct!"))
    digits, places = _precision(text)
    slack = 0.5 * 10.0**-places * (1 + 1e-9) if digits >= 2 else 1e-9 * abs(expected)
    if abs(value - expected) <= slack:
        if digits >= 3 or places >= 2:
            return Verdict(True, tr("Correct! More exactly, it is {value:.10g}.", value=expected))
        return Verdict(False, tr("Close. Give one more digit, or a fraction."), "too_rough")
    if abs(value + expected) <= slack:
        return Verdict(False, tr("The size is right, but check the sign."), "flipped_sign")
    if places > 0 and digits >= 2 and abs(value - expected) < 2 * slack:
        return Verdict(False, tr("Very close. Check how you rounded the last digit."), "rounding")
    return Verdict(False, tr("Not quite. Go through it once more."))


def _precision(text: str) -> tuple[int, int]:
    """The significant digits and decimal places of a decimal. A calculation has none."""
    match = _ROUNDED.fullmatch("".join(text.split()))
    if not match:
        return 0, 0
    number = Decimal(f"{match[1]}e{match[2] or 0}").as_tuple()
    return len(number.digits), -int(number.exponent)


def _unreadable() -> Verdict:
    message = tr("That can't be read as a number. Type it like 2.5, -3, 14/6 or 1+√2.")
    return Verdict(False, message, "unreadable")
