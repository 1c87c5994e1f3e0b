"""The exercises of the Python primer."""

import numpy as np

from linreg.grading.exercise import (
    Exercise,
    Mistake,
    scattered,
)
from linreg.i18n import translatable

TOTAL_PRICE = Exercise(
    [
        {"price": 120, "count": 3},
        {"price": 80, "count": 5},
        {"price": 2.5, "count": 7},
        {"price": 1980, "count": 1},
        {"price": 300, "count": 0},
        {"price": 45, "count": 12},
    ],
    [lambda price, count: price * count],
)

ADD_UP = Exercise(
    [
        {"numbers": [3, 5, 9]},
        {"numbers": [10, 20, 30, 45]},
        {"numbers": [4, -7, 0, 4, 2.5, -1]},
        {"numbers": [6]},
        {"numbers": scattered(12, seed=6)},
    ],
    [sum],
    [
        Mistake(
            "one_example",
            translatable(
                "Only one of the numbers is counted. Set the total to 0 before the loop, "
                "add to it inside the loop, and put return after the loop."
            ),
            lambda numbers: numbers[0],
            lambda numbers: numbers[-1],
        )
    ],
    containers=(np.ndarray.tolist, np.asarray),
)

LARGER = Exercise(
    [
        {"a": 3, "b": 5},
        {"a": 8, "b": 2},
        {"a": 4, "b": 4},
        {"a": -7, "b": -2},
        {"a": -1, "b": -6},
        {"a": 2.75, "b": 2.5},
        {"a": 9, "b": 10},
        {"a": 0, "b": -3},
        {"a": 0.25, "b": 0.5},
        {"a": -30, "b": 0},
    ],
    [max],
    [
        Mistake(
            "smaller",
            translatable("Your function returns the smaller of the two numbers."),
            min,
        )
    ],
    parts=(),
)
