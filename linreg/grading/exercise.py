"""What an exercise is made of: cases to try, right answers and known mistakes."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from linreg.i18n import translatable

Array = NDArray[np.float64]
Formula = Callable[..., Any]  # takes the same arguments as the reader's function
Case = dict[str, Any]  # those arguments, by name and in order

TOLERANCE = 1e-6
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


class Symptom(Mistake):
    """A wrong result that has many causes. It is told only if the cause is not found."""


class Quantity:
    """Something that the lesson works out on the way, with each form that it may rightly take."""

    def __init__(self, label: str, *formulas: Formula) -> None:
        self.label = label
        self.formulas = formulas


@dataclass(frozen=True)
class Parts:
    """A way to split a result into parts, each of which may be off by a factor."""

    labels: tuple[str, ...]  # with one label, the whole result is one part
    split: Callable[[Array, Case], Any] = lambda result, _: result
    given: Case = field(default_factory=dict)  # arguments to use in place of each case's own


@dataclass(frozen=True)
class Exercise:
    cases: list[Case]  # the easiest to follow by hand comes first
    answers: list[Formula]  # more than one where conventions differ
    mistakes: Sequence[Mistake] = ()
    routes: Sequence[Sequence[Quantity]] = ()  # on a route, each is made from the one before
    parts: Sequence[Parts] = (Parts((translatable("Your result"),)),)
    containers: tuple[Formula, Formula] = (np.asarray, np.ndarray.tolist)
    patience: float = 0.2  # seconds for one case

    @cached_property
    def expected(self) -> list[list[Array]]:
        """For each convention, the answer to each case."""
        return [list(self.results(answer)) for answer in self.answers]

    def results(self, formula: Formula) -> Iterator[Array]:
        """One case at a time, since the first rules out most mistakes."""
        return (np.array(formula(*arguments(case)), dtype=float) for case in self.cases)


def agree(received: Array, expected: Array) -> bool:
    """Whether they differ by no more than another order of arithmetic would explain."""
    if received.shape != expected.shape:
        return received.size == 1 and expected.ndim == 0 and agree(received.reshape(()), expected)
    largest = np.abs(expected).max()
    if not np.isfinite(largest):  # Some mistakes divide by zero.
        return not np.isfinite(received).all()
    return bool(np.abs(received - expected).max() <= TOLERANCE * largest + 1e-14)


def all_agree(received: Iterable[Array], expected: Iterable[Array]) -> bool:
    return all(map(agree, received, expected))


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
        "steps": 1,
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
    # Huge and tiny numbers show up any cap or threshold.
    {
        "theta": [52000, -35],
        "x": [2104, 1416, 1534, 852, 3210, 1180, 1750],
        "y": [460000, 232000, 315000, 178000, 540000, 199000, 305000],
        "learning_rate": 1e-7,
        "steps": 3,
    },
    {
        "theta": [0.00002, -0.00003],
        "x": [0.5, 0.25],
        "y": [0.00007, 0.00001],
        "learning_rate": 0.004,
        "steps": 5,
    },
]


TELLING = 2  # this case is small, and too untidy for a wrong answer to look right by chance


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
