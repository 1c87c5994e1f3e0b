"""Judges a number that the reader has typed."""

import math
import re
from collections.abc import Iterable
from decimal import Decimal

from linreg.errors import LinregError
from linreg.grading.arithmetic import DECIMAL, calculate
from linreg.grading.spoken import split_off_words
from linreg.grading.verdict import Verdict
from linreg.i18n import tr

_MAX_LENGTH = 100
_ROUNDED = re.compile(rf"([-+]?{DECIMAL})(?:(?:e|\*10\^)\(?([-+]?\d{{1,3}})\)?)?")
# Short enough that only the nearest such numbers can be right, or nearly so.
PLAIN_NUMBER = r"(?=.{1,8}$)-?(0|[1-9][0-9]*)(\.[0-9]+)?"


def check_number(
    typed: str, expected: float, slips: Iterable[tuple[str, float, str]] = ()
) -> Verdict:
    """Say whether a typed answer is the expected number.

    The answer may be a decimal, or a calculation with `+ - * / ^ √` and brackets, in half-width
    or full-width characters. A decimal may be rounded to three significant digits, or to two
    if it has two decimal places or more.

    It may be written as people say it, as in `80%`, `8分の1`, `J = 3.5` or `315千ドル`. A word
    such as 千 or thousand may either multiply the number or belong to the question's unit.

    Args:
        typed: The answer, up to 100 characters.
        expected: The right value.
        slips: Likely wrong answers, each as `(mistake, value, message)`.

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
    text, power = split_off_words(typed)
    try:
        value = calculate(text)
    except (ValueError, ArithmeticError):
        return _unreadable()
    digits, places = _precision(text)
    # 0.8% is not 0.8, but a question that expects 80 may well have asked for a percentage.
    powers = [power, 0] if power > 0 or abs(expected) > 1 else [power]

    def compare(target: float) -> Verdict:
        verdicts = [_compare(value * 10.0**p, digits, places - p, target) for p in powers]
        return max(verdicts, key=lambda verdict: (verdict.passed, bool(verdict.mistake)))

    verdict = compare(expected)
    if verdict.mistake in (None, "flipped_sign") and not verdict.passed:
        for mistake, target, message in slips:
            if math.isfinite(target) and compare(target).passed:
                return Verdict(False, message, mistake)
    return verdict


def plain_verdicts(
    expected: float, slips: Iterable[tuple[str, float, str]] = ()
) -> dict[str, Verdict]:
    """What `check_number` says of every text that matches `PLAIN_NUMBER` in full.

    A text that is not listed gets the verdict listed under "".
    """
    slips = list(slips)
    targets = [expected, -expected, *(value for _, value, _ in slips)]
    nearby = [
        f"{round(target, places) + shift * 10.0**-places:.{places}f}"
        for target in targets
        for places in range(7)
        for shift in (-1, 0, 1)
    ]
    verdicts = {
        text: check_number(text, expected, slips)
        for number in nearby
        for text in (number.lstrip("-"), "-" + number.lstrip("-"))
        if re.fullmatch(PLAIN_NUMBER, text)
    }
    return {"": _wrong()} | {text: said for text, said in verdicts.items() if said != _wrong()}


def _compare(value: float, digits: int, places: int, expected: float) -> Verdict:
    if math.isclose(value, expected, rel_tol=1e-9, abs_tol=1e-12):
        return Verdict(True, tr("Correct!"))
    slack = 0.5 * 10.0**-places * (1 + 1e-9) if digits >= 2 else 1e-9 * abs(expected)
    if abs(value - expected) <= slack:
        if digits >= 3 or places >= 2:
            return Verdict(True, tr("Correct! More exactly, it is {value:.10g}.", value=expected))
        return Verdict(False, tr("Close. Give one more digit, or a fraction."), "too_rough")
    if abs(value + expected) <= slack:
        return Verdict(False, tr("The size is right, but check the sign."), "flipped_sign")
    if places > 0 and digits >= 2 and abs(value - expected) < 2 * slack * (1 - 1e-6):
        return Verdict(False, tr("Very close. Check how you rounded the last digit."), "rounding")
    return _wrong()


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


def _wrong() -> Verdict:
    return Verdict(False, tr("Not quite. Go through it once more."))
