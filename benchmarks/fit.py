"""`linreg.fit` beside the usual libraries: python -m benchmarks.fit

Every contender starts from the same arrays and ends with θ, so a peer's time includes adding its
column of ones. linreg's includes its input checks and the error of every example.
"""

from collections.abc import Callable

import numpy as np
import statsmodels.api as sm
from scipy.stats import linregress
from sklearn.linear_model import LinearRegression

import linreg
from benchmarks.examples import examples
from benchmarks.timing import duration, print_table, side_by_side
from linreg.arrays import Array

PEERS = ("lstsq", "polyfit", "linregress", "scikit-learn", "statsmodels")


def contenders(x: Array, y: Array) -> dict[str, Callable[[], object]]:
    def with_ones() -> Array:
        return np.column_stack([np.ones(len(y)), x])

    def scikit_learn() -> Array:
        model = LinearRegression().fit(x.reshape(len(y), -1), y)
        return np.append(model.intercept_, model.coef_)

    calls: dict[str, Callable[[], object]] = {
        "linreg": lambda: linreg.fit(x, y).theta,
        "lstsq": lambda: np.linalg.lstsq(with_ones(), y)[0],
        "scikit-learn": scikit_learn,
        "statsmodels": lambda: sm.OLS(y, with_ones()).fit().params,
    }
    if x.ndim == 1:
        calls["polyfit"] = lambda: np.polyfit(x, y, 1)[::-1]
        calls["linregress"] = lambda: linregress(x, y)[1::-1]
    return calls


def row(data: str, x: Array, y: Array) -> list[str]:
    calls = contenders(x, y)
    theta = linreg.fit(x, y).theta
    for call in calls.values():
        np.testing.assert_allclose(np.asarray(call()), theta, atol=1e-6)
    times = side_by_side(calls, rounds=3 if x.size > 10**6 else 9)
    ours = times.pop("linreg")
    peers = [duration(times[peer]) if peer in times else "–" for peer in PEERS]
    size = [f"{len(y):,}", str(x.size // len(y))]
    return [data, *size, duration(ours), *peers, f"{min(times.values()) / ours:.2f}×"]


def main() -> None:
    header = ["data", "rows", "inputs", "linreg", *PEERS, "fastest peer ÷ linreg"]
    sizes = [(m, n) for m in (100, 900, 10**4, 10**6) for n in (1, 10)]
    rows = [row("noisy line", *examples(m, n)) for m, n in sizes]
    x, y = examples(10**6, 1)
    rows.append(row("x far from 0", x + 1000, y))
    for m, n in ((1000, 100), (2000, 500)):
        wide, targets = examples(m, n)
        rows.append(row("wide", 10 * wide, targets))
    print_table(header, rows)

    print("Where `fit` turns to exact arithmetic:\n")
    cases = {
        "few rows": examples(20, 1),
        "few rows, five inputs": examples(60, 5),
        "θ0 = 0, no noise": examples(10**6, 1, noise=0, intercept=0),
        "powers of x": (linreg.powers(x, 5), y),
    }
    print_table(header, (row(name, x, y) for name, (x, y) in cases.items()))


if __name__ == "__main__":
    main()
