"""Reads a typed answer such as 14/6 or 1+√2, without running it as code."""

import math
import re

DECIMAL = r"(?:\d+\.?\d*|\.\d+)"
_NUMBER = rf"{DECIMAL}(?:e[-+]?\d+)?"


def calculate(text: str) -> float:
    """The value of plain text. Raises ValueError or ArithmeticError if it has none."""
    tokens = ["", *reversed(re.findall(rf"{_NUMBER}|分の|\S", text))]  # "" marks the end

    def take(*options: str) -> str:
        return tokens.pop() if tokens[-1] in options else ""

    def total() -> float:
        value = product()
        while sign := take("+", "-"):
            value += product() if sign == "+" else -product()
        return value

    def product() -> float:
        value = signed()
        while (sign := take("*", "/")) or tokens[-1] in ("√", "("):  # 2√2 is a product
            value = value / signed() if sign == "/" else value * signed()
        return value

    def signed() -> float:
        if sign := take("+", "-"):
            return signed() if sign == "+" else -signed()
        base = atom()
        if take("分の"):  # Japanese says the denominator first
            return product() / base
        return math.pow(base, signed()) if take("^") else base

    def atom() -> float:
        if take("√"):
            return math.sqrt(atom())
        if not take("("):
            return float(tokens.pop())
        value = total()
        if not take(")"):
            raise ValueError(text)
        return value

    value = total()
    if tokens != [""] or not math.isfinite(value):
        raise ValueError(text)
    return value
