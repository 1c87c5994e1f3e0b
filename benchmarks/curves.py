"""Powers, RMSE and ridge beside scikit-learn: python -m benchmarks.curves"""

from collections.abc import Callable, Iterator

import numpy as np
from sklearn.linear_model import Ridge
from sklearn.metrics import root_mean_squared_error
from sklearn.preprocessing import PolynomialFeatures

import linreg
from benchmarks.examples import examples
from benchmarks.timing import duration, print_table, side_by_side
from linreg.arrays import Array

DEGREE = 9


def rows(m: int) -> Iterator[list[str]]:
    x, y = examples(m, 1)
    z, penalty = linreg.standardise(linreg.powers(x, DEGREE)), m / 100
    theta = linreg.ridge(z, y, penalty)

    def their_ridge() -> Array:
        model = Ridge(alpha=penalty).fit(z, y)
        return np.append(model.intercept_, model.coef_)

    pairs: dict[str, tuple[Callable[[], Array | float], Callable[[], Array | float]]] = {
        "powers": (
            lambda: linreg.powers(x, DEGREE),
            lambda: PolynomialFeatures(DEGREE, include_bias=False).fit_transform(x[:, None]),
        ),
        "rmse": (
            lambda: linreg.rmse(theta, z, y),
            lambda: root_mean_squared_error(y, theta[0] + z @ theta[1:]),
        ),
        "ridge": (lambda: linreg.ridge(z, y, penalty), their_ridge),
    }
    for name, (ours, theirs) in pairs.items():
        np.testing.assert_allclose(ours(), theirs(), rtol=1e-6)
        mine, peer = side_by_side({"ours": ours, "theirs": theirs}, rounds=3).values()
        yield [name, f"{m:,}", duration(mine), duration(peer), f"{peer / mine:.1f}×"]


if __name__ == "__main__":
    header = ["call", "rows", "linreg", "scikit-learn", "scikit-learn ÷ linreg"]
    print_table(header, (row for m in (120, 10**6) for row in rows(m)))
