"""`fit` against the exact answer in fractions, across sizes, scales, offsets and conditioning."""

import math
from fractions import Fraction

import numpy as np
import pytest
from numpy.testing import assert_allclose

import linreg
import linreg.solve
from linreg.means import Means
from linreg.solve.exact import exactly


def exact_fit(x, y, intercept=True):
    """θ and the mean squared residual, by Gauss–Jordan elimination on the normal equation."""
    rows = [
        [1] * intercept + [*row, target] for row, target in zip(x.tolist(), y.tolist(), strict=True)
    ]
    a = np.array([[Fraction(value) for value in row] for row in rows])
    sums = a.T.dot(a)
    for j in range(len(sums) - 1):
        pivot = sums[j] / sums[j, j]
        sums -= np.outer(sums[:, j], pivot)
        sums[j] = pivot
    return sums[:-1, -1], sums[-1, -1] / len(y)


def made_up(seed, m, n, x_power, y_power, offset, noise, likeness):
    """Inputs that share all but `likeness` of their variation, and lie `offset` spreads from 0."""
    generator = np.random.default_rng(seed)
    x = generator.normal(size=(m, 1)) + likeness * generator.normal(size=(m, n))
    y = x @ generator.normal(size=n) + noise * generator.normal(size=m)
    x += offset * generator.normal(size=n)
    y += offset * generator.integers(2)
    return x * 10.0 ** (x_power + generator.integers(-9, 9, size=n)), y * 10.0**y_power


def assert_matches_fractions(x, y, intercept):
    line = linreg.fit(x, y, intercept)
    theta, mean_square = exact_fit(x, y, intercept)
    if len(y) < linreg.solve.FEW_ROWS:
        assert line.theta.tolist() == [float(value) for value in theta]
    unit = Fraction(np.abs(y).max())
    misfit = math.sqrt(mean_square / unit**2) * float(unit)
    spreads = np.abs(x - intercept * x[0]).max(axis=0)
    # A parameter that is lost in the scatter is measured against the scatter.
    sizes = np.maximum(np.abs(line.theta), misfit / np.append([1.0] * intercept, spreads))
    assert (np.abs(line.theta - theta.astype(float)) <= 3e-11 * sizes).all()
    if intercept and x.shape[1] == 1:
        run = linreg.gradient_descent(x, y)
        assert run.status == "converged"
        # Descent is sure only of the digits that show in its predictions.
        reach = np.array([1, np.abs(x).max()])
        assert (np.abs(run.theta - line.theta) * reach <= 1e-9 * (np.abs(line.theta) @ reach)).all()


CHOICES = {
    "m": [6, 20, 64, 150],
    "n": [1, 1, 2, 4],
    "x_power": [0, 0, 0, 50, -50, 140, -140],
    "y_power": [0, 0, 0, 50, -50, 140, -140],
    "offset": [0, 1, 30, 1e3, 1e7],
    "noise": [0, 1e-9, 1e-3, 1, 100],
    "likeness": [1, 1, 0.1, 1e-2, 1e-5],
}


@pytest.mark.parametrize("seed", range(60))
def test_seeded_cases_match_fractions(seed):
    generator = np.random.default_rng(seed)
    case = {name: values[generator.integers(len(values))] for name, values in CHOICES.items()}
    assert_matches_fractions(*made_up(seed, **case), intercept=seed % 5 > 0)


@pytest.mark.host
def test_generated_cases_match_fractions():
    from hypothesis import given, settings
    from hypothesis import strategies as st

    case = st.fixed_dictionaries({name: st.sampled_from(v) for name, v in CHOICES.items()})

    @settings(derandomize=True, deadline=None, max_examples=150)
    @given(st.integers(0, 2**31), case, st.booleans())
    def check(seed, case, intercept):
        assert_matches_fractions(*made_up(seed, **case), intercept)

    check()


@pytest.mark.host
def test_any_whole_numbers_give_the_correctly_rounded_line():
    from hypothesis import given, settings
    from hypothesis import strategies as st

    whole = st.integers(-(2**63), 2**63 - 1)

    @settings(derandomize=True, deadline=None, max_examples=150)
    @given(st.lists(st.tuples(whole, whole), min_size=2, max_size=8, unique_by=lambda p: p[0]))
    def check(points):
        x, y = np.array(points, dtype=np.int64).T
        theta, _ = exact_fit(x[:, None], y)
        assert linreg.fit(x, y).theta.tolist() == [float(value) for value in theta]

    check()


@pytest.mark.parametrize("dtype", [np.float64, np.float32, np.longdouble, np.int64])
@pytest.mark.parametrize("offset", [0, 1e4])
def test_a_few_examples_of_any_type_are_correctly_rounded(dtype, offset):
    x, y = np.random.default_rng(2).normal(offset, 50, size=(2, 9)).astype(dtype)
    theta, _ = exact_fit(x[:, None].astype(float), y.astype(float))
    assert linreg.fit(x, y).theta.tolist() == [float(value) for value in theta]


@pytest.mark.parametrize("m", [40, 120])
def test_a_polynomial_of_degree_ten_is_correctly_rounded(m):
    t = np.linspace(-9, -3, m)
    x, y = t[:, None] ** np.arange(1, 11), np.sin(t)
    assert linreg.fit(x, y).theta.tolist() == [float(value) for value in exact_fit(x, y)[0]]


@pytest.mark.parametrize(("n", "intercept"), [(1, True), (1, False), (3, True), (3, False)])
@pytest.mark.parametrize("offset", [0, 20])
def test_floats_serve_ordinary_data_and_agree_with_exact_arithmetic(
    monkeypatch, n, intercept, offset
):
    generator = np.random.default_rng(1)
    x = generator.normal(offset, 1, size=(25_001, n))
    y = 3 + x.sum(axis=1) + generator.normal(size=len(x))
    reference = linreg.Fit(exactly(Means(x, y, intercept), 0), intercept, None)
    monkeypatch.delattr(linreg.solve, "exactly")
    line = linreg.fit(x, y, intercept)
    for name in ("theta", "stderr", "r2", "residuals"):
        assert_allclose(getattr(line, name), getattr(reference, name), rtol=1e-11, atol=1e-11)
    assert_allclose(line.predict(x), y - line.residuals, atol=1e-12)


@pytest.mark.parametrize("shape", [(1000, 100), (300, 60), (60, 50)])
@pytest.mark.parametrize("noise", [0, 1e-6, 1])
@pytest.mark.parametrize("intercept", [True, False])
def test_floats_serve_wide_data(monkeypatch, shape, noise, intercept):
    generator = np.random.default_rng(3)
    x = generator.uniform(0, 100, shape)
    slopes = generator.normal(size=shape[1]) * generator.integers(2, size=shape[1])
    y = x @ slopes + noise * generator.normal(size=len(x))
    monkeypatch.delattr(linreg.solve, "exactly")
    design = np.column_stack([np.ones(len(x)), x]) if intercept else x
    assert_allclose(linreg.fit(x, y, intercept).theta, np.linalg.lstsq(design, y)[0], atol=1e-8)


def test_wide_or_redundant_data_never_waits_for_exact_arithmetic(monkeypatch):
    monkeypatch.delattr(linreg.solve, "exactly")
    generator = np.random.default_rng(4)
    x, y = generator.uniform(0, 100, (50, 200)), generator.normal(size=50)
    assert linreg.gradient_descent(x, y, linreg.learning_rate_limit(x) / 2, 10).status == "stopped"
    for m, n in ((30_000, 60), (100_000, 2), (100_000, 3), (9_000, 7), (500, 12), (63, 3)):
        categories = np.eye(n)[np.arange(m) % n]
        with pytest.raises(linreg.LinregError, match=rf"column {n} \(index {n - 1}\) can be"):
            linreg.fit(categories, generator.normal(size=m))
