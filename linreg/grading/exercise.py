"""What an exercise is made of: cases to try, right answers and known mistakes."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from linreg.i18n import translatable

Array = NDArray[np.float64]
Formula = Callable[..., Any]  # takes the same arguments as the reader's function
Case = dict[str, Any]  # those arguments, by name and in order

TRUNCATED = translatable(
    "The decimals are lost along the way. That happens with //, with int(), "
    "and in an array made of whole numbers: write np.array([0.0, 0.0]), not np.array([0, 0])."
)


class Mistake:
    """A known mistake, with the formulas that a function which makes it computes."""

    def __init__(self, name: str, message: str, *formulas: Formula) -> None:
        self.name = name
        self.message = message
        self.formulas = formulas

    def through(self, wrap: Callable[[Formula], Formula]) -> "Mistake":
        """The same mistake, as it shows in a function that is built on the faulty one."""
        return Mistake(self.name, self.message, *map(wrap, self.formulas))


@dataclass(frozen=True)
class Exercise:
    cases: list[Case]  # the easiest to follow by hand comes first
    answers: list[Formula]  # more than one where conventions differ
    mistakes: list[Mistake]


def scattered(m: int, seed: int) -> list[float]:
    """m untidy numbers between -3 and 7, made without loading `numpy.random`."""
    return [round(2 + 5 * float(np.sin(seed * i * i + i)), 2) for i in range(1, m + 1)]


# No x is centred and no θ is the best one: either would hide some mistakes.
_SAMPLES: list[Case] = [
    {"theta": [1, 2], "x": [1, 2, 3], "y": [2, 3, 3], "learning_rate": 0.1, "steps": 2},
    {"theta": [0.5, -1.5], "x": [0, 1, 2, 4], "y": [1, 3, 4, 4], "learning_rate": 0.05, "steps": 3},
    {
        "theta": [-2, 0.25],
        "x": [3.5, -1, 0.5, -4, 0.5],
        "y": [-6, 2.5, -1, 7, -3.25],
        "learning_rate": 0.02,
        "steps": 5,
    },
    {
        "theta": [31.7, 4.13],
        "x": [12, 25, 18, 31, 7, 22],
        "y": [95, 210, 140, 262, 41, 150],
        "learning_rate": 0.0003,
        "steps": 4,
    },
    {
        "theta": [3.217, -0.683],
        "x": scattered(23, seed=1),
        "y": scattered(23, seed=2),
        "learning_rate": 0.01,
        "steps": 30,
    },
]


def cases(*names: str) -> list[Case]:
    """The shared samples, as arguments with these names."""
    return [
        {name: sample["theta" if name == "start" else name] for name in names}
        for sample in _SAMPLES
    ]


def arguments(case: Case, container: Callable[[Any], Any] = np.asarray) -> list[Any]:
    """A fresh copy of a case's arguments, with each list made of floats."""
    return [
        container(np.array(value, dtype=float)) if isinstance(value, list) else value
        for value in case.values()
    ]
