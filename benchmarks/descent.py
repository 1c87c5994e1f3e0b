"""1,500 steps of `linreg.gradient_descent` beside the plain loop: python -m benchmarks.descent"""

from collections.abc import Iterator

import numpy as np

import linreg
from benchmarks.examples import examples
from benchmarks.timing import duration, print_table, side_by_side
from linreg.arrays import Array

STEPS = 1_500
ALPHA = 0.01


def plain_loop(x: Array, y: Array) -> Array:
    theta0 = theta1 = 0.0
    for _ in range(STEPS):
        errors = theta0 + theta1 * x - y
        theta0, theta1 = theta0 - ALPHA * errors.mean(), theta1 - ALPHA * (errors * x).mean()
    return np.array([theta0, theta1])


def row(m: int) -> list[str]:
    x, y = examples(m, 1)
    np.testing.assert_allclose(linreg.gradient_descent(x, y, ALPHA, STEPS).theta, plain_loop(x, y))
    times = side_by_side(
        {
            "linreg": lambda: linreg.gradient_descent(x, y, ALPHA, STEPS),
            "loop": lambda: plain_loop(x, y),
        },
        rounds=3 if m > 10**4 else 9,
    )
    ours, loop = times["linreg"], times["loop"]
    return [f"{m:,}", duration(ours), duration(loop), f"{loop / ours:,.1f}×"]


def wide_rows() -> Iterator[list[str]]:
    x, y = examples(50, 200)
    design = np.column_stack([np.ones(len(y)), x])
    alpha = linreg.learning_rate_limit(x) / 2
    times = side_by_side(
        {
            "eigvalsh": lambda: np.linalg.eigvalsh(design.T @ design / len(y)),
            "learning_rate_limit": lambda: linreg.learning_rate_limit(x),
            "ten steps": lambda: linreg.gradient_descent(x, y, alpha, 10),
        },
        rounds=9,
    )
    for name, seconds in times.items():
        yield [name, duration(seconds), f"{seconds / times['eigvalsh']:.1f}×"]


if __name__ == "__main__":
    header = ["rows", "linreg, with path and costs", "plain NumPy loop", "loop ÷ linreg"]
    print_table(header, map(row, (4, 100, 10**4, 10**6)))
    print_table(["50 rows, 200 inputs", "time", "÷ eigvalsh"], wide_rows())
