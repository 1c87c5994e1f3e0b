"""Exercises on the cost J. In the formulas, t is θ and s holds the slopes."""

from collections.abc import Callable

import numpy as np

from linreg.grading.exercise import (
    TRUNCATED,
    Array,
    Exercise,
    Formula,
    Mistake,
    Quantity,
    Symptom,
    cases,
    scattered,
)
from linreg.grading.exercises.lines import (
    BROADCAST,
    PREDICTED,
    SQUARE_OF_SUM,
    SWAPPED,
    error_table,
    errors,
)
from linreg.i18n import translatable
from linreg.model import cost


def _of_errors(formula: Callable[[Array, int], object]) -> Formula:
    """A cost written in terms of the errors e and their number m."""
    return lambda t, x, y: formula(errors(t, x, y), len(x))


def to_squares(h: Formula) -> list[Quantity]:
    """From the predictions that `h` makes to the mean of their squared errors."""

    def of_errors(formula: Callable[[Array], object]) -> Formula:
        return lambda t, x, y: formula(h(t, x) - y)

    return [
        Quantity(PREDICTED, lambda t, x, y: h(t, x)),
        Quantity(
            translatable("the differences between h and y"),
            *map(of_errors, (np.positive, np.negative)),
        ),
        Quantity(translatable("the squared errors"), of_errors(np.square)),
        Quantity(translatable("the sum of the squared errors"), of_errors(lambda e: e @ e)),
        Quantity(
            translatable("the mean of the squared errors"), of_errors(lambda e: e @ e / len(e))
        ),
    ]


TO_SQUARES = to_squares(lambda t, x: t[0] + t[1] * x)

COST = Exercise(
    cases("theta", "x", "y"),
    [cost],
    [
        Mistake(
            "missing_half",
            translatable("Your result is twice J: the ½ is missing. Divide by 2 * m, not by m."),
            _of_errors(lambda e, m: e @ e / m),
        ),
        Mistake(
            "half_times_m",
            translatable(
                "You multiply by m where you should divide. Python reads 1/2*m as (1/2) * m, "
                "so it needs brackets: 1 / (2 * m)."
            ),
            _of_errors(lambda e, m: e @ e / 2 * m),
        ),
        Symptom(
            "wrong_m",
            translatable("The divisor uses the wrong m. The number of examples is len(x)."),
            _of_errors(lambda e, m: e @ e / (2 * (m - 1))),
            _of_errors(lambda e, m: e @ e / (2 * 2)),
            _of_errors(lambda e, m: e @ e / (2 * 3)),
            _of_errors(lambda e, m: e @ e / (2 * 4)),
        ),
        Mistake(
            "square_of_sum",
            SQUARE_OF_SUM,
            _of_errors(lambda e, m: e.sum() ** 2 / (2 * m)),
            _of_errors(lambda e, m: e.mean() ** 2 / 2),
            _of_errors(lambda e, m: (e.sum() / (2 * m)) ** 2),
        ),
        Mistake(
            "missing_square",
            translatable("The errors are not squared. Square each one with **2 before adding."),
            _of_errors(lambda e, m: e.mean() / 2),
            _of_errors(lambda e, m: -e.mean() / 2),
            _of_errors(lambda e, m: e.mean()),  # from * 2 in place of ** 2
            _of_errors(lambda e, m: abs(e).mean() / 2),
        ),
        Mistake(
            "misplaced_square",
            translatable("The square must cover the whole error: (h - y)**2, with the brackets."),
            lambda t, x, y: errors(t, x, y**2).mean() / 2,
            lambda t, x, y: (errors(t, x, 0 * y) ** 2 - y**2).mean() / 2,
        ),
        Mistake(
            "missing_sum",
            translatable("You return one value for each example. Add them up with .sum()."),
            _of_errors(lambda e, m: e**2 / (2 * m)),
            _of_errors(lambda e, m: e**2 / 2),
            _of_errors(lambda e, m: e**2),
        ),
        Mistake(
            "one_example",
            translatable(
                "Only one example is counted. In a loop, add to the total with +=, "
                "and put return after the loop."
            ),
            _of_errors(lambda e, m: e[0] ** 2 / (2 * m)),
            _of_errors(lambda e, m: e[-1] ** 2 / (2 * m)),
        ),
        Symptom(
            "skipped_example",
            translatable(
                "One example is left out. Python counts from 0, and range(m) covers them all."
            ),
            _of_errors(lambda e, m: e[1:] @ e[1:] / (2 * m)),
            _of_errors(lambda e, m: e[:-1] @ e[:-1] / (2 * m)),
        ),
        Mistake("swapped_thetas", SWAPPED, lambda t, x, y: cost(t[::-1], x, y)),
        Mistake(
            "broadcast",
            BROADCAST,
            lambda t, x, y: (error_table(t, x, y) ** 2).sum() / (2 * len(x)),
            lambda t, x, y: (error_table(t, x, y) ** 2).mean() / 2,
            lambda t, x, y: (error_table(t, x, y) ** 2).mean(axis=0) / 2,
            lambda t, x, y: (error_table(t, x, y) ** 2).mean(axis=1) / 2,
        ),
        Mistake(
            "integer_truncation",
            TRUNCATED,
            _of_errors(lambda e, m: np.trunc(e) @ np.trunc(e) / (2 * m)),
            _of_errors(lambda e, m: np.trunc(e**2).sum() / (2 * m)),
            lambda t, x, y: ((np.trunc(t[0] + t[1] * x) - y) ** 2).mean() / 2,
            _of_errors(lambda e, m: e @ e // m / 2),
        ),
    ],
    routes=[TO_SQUARES],
)


def _through_origin(formula: Formula) -> Formula:
    return lambda slope, x, y: formula(np.array([0, slope]), x, y)


SLOPE_COST = Exercise(
    [
        {"theta1": case["theta"][1], "x": case["x"], "y": case["y"]}
        for case in cases("theta", "x", "y")
    ],
    [lambda slope, x, y: cost([0, slope], x, y)],
    [
        Mistake(mistake.name, mistake.message, *map(_through_origin, mistake.formulas))
        for mistake in COST.mistakes
        if mistake.name in ("missing_half", "half_times_m", "square_of_sum", "missing_square")
    ],
    routes=[to_squares(np.multiply)],
)


def _costs(slopes: Array, x: Array, y: Array) -> Array:
    return np.array([cost([0, slope], x, y) for slope in slopes])


BEST_SLOPE = Exercise(
    [
        {"slopes": [0, 0.5, 1.5, 2.5], "x": [1, 2, 3], "y": [2, 3, 4]},
        {"slopes": [-0.5, 1, 2.5], "x": [1, 2, 4], "y": [1, -2, -3]},
        {"slopes": [1.25, -3, 0.5, 2.75], "x": [1, 2, 3], "y": [4, 5, 9]},
        {"slopes": [9.5, 2.25, 30, -4, 12.5], "x": [120, 250, 80], "y": [2900, 900, 2100]},
        {"slopes": [-0.5, 0.25, 0.875, 1.5], "x": [1, 2, 3, 9], "y": [1, 2, 3, 1]},
        # Absolute errors would choose 1, since they forgive the one far point.
        {"slopes": [3, 1, 2, 0], "x": [1, 2, 3, 3], "y": [1, 2, 3, 11]},
        # Every J is huge, and then every J is tiny.
        {"slopes": [900, 40, 210, 700], "x": [2104, 852, 1416], "y": [960000, 178000, 2000]},
        {"slopes": [0.004, 0.001, 0.002, 0.003], "x": [0.1, 0.2], "y": [0.0002, 0.0004]},
        {"slopes": [-1, 0, 1], "x": [1, 2, 3], "y": [1, -1, 0.5]},
        {"slopes": scattered(17, seed=3), "x": scattered(9, seed=4), "y": scattered(9, seed=5)},
        # With so few possible answers, it takes many cases to rule out luck.
        *(
            {"slopes": scattered(4, seed), "x": [0.5, -0.25, 1], "y": scattered(3, 9 * seed)}
            for seed in range(10, 24)
        ),
    ],
    [lambda s, x, y: s[_costs(s, x, y).argmin()]],
    [
        Mistake(
            "returns_cost",
            translatable("That is the lowest J. Return the slope that gives it."),
            lambda s, x, y: _costs(s, x, y).min(),
        ),
        Mistake(
            "returns_index",
            translatable("That is the best slope's position. Return the slope itself: slopes[i]."),
            lambda s, x, y: _costs(s, x, y).argmin(),
        ),
        Mistake(
            "highest_cost",
            translatable("That slope has the highest J. A better line has a lower one."),
            lambda s, x, y: s[_costs(s, x, y).argmax()],
        ),
        Symptom(
            "ignores_cost",
            translatable(
                "You always return the first, last, smallest or largest slope, whatever its J."
            ),
            lambda s, x, y: s[0],
            lambda s, x, y: s[-1],
            lambda s, x, y: s.min(),
            lambda s, x, y: s.max(),
        ),
        Mistake(
            "absolute_errors",
            translatable("You compare the sizes of the errors. J adds up their squares."),
            lambda s, x, y: min(s, key=lambda slope: abs(slope * x - y).sum()),
        ),
        Mistake(
            "not_a_candidate",
            translatable("That is the best of all slopes. Here, choose among those in slopes."),
            lambda s, x, y: x @ y / (x @ x),
        ),
    ],
    routes=[[Quantity(translatable("J for each slope"), _costs)]],
    parts=(),
)
