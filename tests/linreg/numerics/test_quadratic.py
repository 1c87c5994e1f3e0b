import math

import numpy as np
import pytest
from numpy.testing import assert_allclose

import linreg
from linreg.quadratic import Quadratic

GENERATOR = np.random.default_rng(0)
INPUTS = {
    "one input": GENERATOR.normal(5, 2, size=(9, 1)),
    "many rows": GENERATOR.normal(5, 2, size=(90, 1)),
    "many inputs": GENERATOR.normal(5, 2, size=(90, 3)),
    "constant": np.full((5, 1), 0.1),
    "all zero": np.zeros((5, 1)),
    "copies": GENERATOR.normal(size=(9, 1)) * [1, 0.3],
    "wide": GENERATOR.normal(size=(2, 5)),
}


@pytest.mark.parametrize("intercept", [True, False])
@pytest.mark.parametrize("x", INPUTS.values(), ids=INPUTS)
def test_the_bowl_is_the_cost(x, intercept):
    y = np.sin(np.arange(len(x)))
    bowl = Quadratic(x, y, intercept)
    design = np.column_stack([np.ones(len(x)), x]) if intercept else x
    thetas = np.random.default_rng(1).normal(size=(3, 2, design.shape[1]))
    assert_allclose(bowl.cost(thetas), np.mean((thetas @ design.T - y) ** 2, axis=-1) / 2)
    assert_allclose(bowl.hessian, design.T @ design / len(x))
    assert_allclose((design @ bowl.best - y) @ design, 0, atol=1e-10)
    assert bowl.lowest == pytest.approx(np.mean((design @ bowl.best - y) ** 2) / 2)
    steepest = np.linalg.eigvalsh(design.T @ design / len(x))[-1]
    limit = 2 / steepest if steepest else math.inf
    assert bowl.limit == pytest.approx(limit)
    assert linreg.learning_rate_limit(x, intercept) == pytest.approx(limit)


def test_the_limits_of_the_course():
    houses = linreg.datasets.houses().x
    assert linreg.learning_rate_limit(houses) == pytest.approx(8.41137e-7, rel=1e-6)
    assert linreg.learning_rate_limit(linreg.standardise(houses)) == pytest.approx(2)
    assert linreg.learning_rate_limit([1, 2, 3], intercept=False) == pytest.approx(3 / 7)


@pytest.mark.parametrize("m", [4, 400])
def test_the_cost_keeps_its_digits_near_a_perfect_fit(m):
    x = np.arange(m) + 1000.0
    nudges = 2.0 ** -np.arange(10, 30)
    thetas = np.column_stack([3 + nudges, np.full(len(nudges), 2)])
    assert_allclose(Quadratic(x, 3 + 2 * x).cost(thetas), nudges**2 / 2, rtol=1e-6)


def test_theta_must_have_the_right_length():
    with pytest.raises(linreg.LinregError, match=r"shape \(2,\)"):
        Quadratic([1, 2], [1, 2]).cost([1, 2, 3])
