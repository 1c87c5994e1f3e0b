"""What a problem is made of, and where its numbers come from."""

import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from numpy.typing import ArrayLike

Slip = tuple[str, float, str]  # the mistake's id, the value that it leads to, and what to say
Rows = dict[str, ArrayLike]  # a table, by the heading of each row


@dataclass(frozen=True)
class Part:
    """One number to find."""

    label: str
    value: float
    slips: list[Slip]


@dataclass(frozen=True)
class Problem:
    question: str
    given: Rows
    parts: list[Part]
    working: Rows
    steps: list[str]


class Dice:
    """Lehmer's generator, written out so that no new Python or NumPy can change a set."""

    def __init__(self, seed: str) -> None:
        self._state = zlib.crc32(seed.encode()) % (2**31 - 2) + 1

    def pick(self, options: Sequence[int]) -> int:
        self._state = self._state * 48271 % (2**31 - 1)
        return options[self._state % len(options)]

    def several(self, count: int, options: Sequence[int]) -> list[int]:
        return [self.pick(options) for _ in range(count)]

    def rising(self, count: int, options: Sequence[int]) -> list[int]:
        """Different numbers, smallest first."""
        chosen: set[int] = set()
        while len(chosen) < count:
            chosen.add(self.pick(options))
        return sorted(chosen)


def show(value: float) -> str:
    return f"{round(float(value), 9) + 0:.6g}".replace("-", "−")


def term(value: float) -> str:
    """A number that follows an operator."""
    return f"({show(value)})" if show(value).startswith("−") else show(value)


def equals(value: float) -> str:
    """ "= 0.125", or "≈ 0.667" where the decimal goes on."""
    is_short = abs(value - round(value, 4)) < 1e-9
    return f"= {show(value)}" if is_short else f"≈ {show(float(f'{value:.3g}'))}"


def added(values: Iterable[float]) -> str:
    """ "(1 − 2 + 3)"."""
    return "(" + " + ".join(map(show, values)).replace("+ −", "− ") + ")"


def parameters(theta: Sequence[float]) -> str:
    return f"θ₀ = {show(theta[0])}, θ₁ = {show(theta[1])}".replace(" = ", "\u00a0=\u00a0")
