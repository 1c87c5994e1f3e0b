"""The made-up examples that the numerical benchmarks run on."""

import numpy as np

from linreg.arrays import Array


def examples(m: int, n: int, noise: float = 1.0, intercept: float = 5.0) -> tuple[Array, Array]:
    """Inputs between 0 and 10, of shape (m,) or (m, n), and targets scattered round a line."""
    generator = np.random.default_rng(0)
    x = generator.uniform(0, 10, (m, n))
    y = intercept + x @ np.arange(1.0, n + 1) + generator.normal(0, noise, m)
    return (x[:, 0] if n == 1 else x), y
