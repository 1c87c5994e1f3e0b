from fractions import Fraction

import numpy as np
import pytest
from numpy.testing import assert_allclose

import linreg
from linreg import LinregError

GENERATOR = np.random.default_rng(0)


def exact_ridge(x, y, penalty):
    a = np.array([[Fraction(value) for value in (1, *row)] for row in np.column_stack([x, y])])
    sums = a.T.dot(a)
    for j in range(1, len(sums) - 1):
        sums[j, j] += Fraction(penalty)
    for j in range(len(sums) - 1):
        pivot = sums[j] / sums[j, j]
        sums -= np.outer(sums[:, j], pivot)
        sums[j] = pivot
    return sums[:-1, -1].astype(float)


def test_powers_of_whole_numbers_do_not_wrap():
    x = np.array([2104, 852], dtype=np.int32)
    assert_allclose(
        linreg.powers(x, 9), [[int(v) ** k / 1 for k in range(1, 10)] for v in x], 1e-15
    )


@pytest.mark.parametrize("degree", [1, 2, 9, 10])
@pytest.mark.parametrize("penalty", [0, 1e-9, 0.01, 100])
@pytest.mark.parametrize("years", [2014, None])
def test_ridge_matches_fractions_at_high_degrees(degree, penalty, years):
    high, y = linreg.datasets.japan_ice_cream(years=years)
    for x in (linreg.powers(high, degree), linreg.standardise(linreg.powers(high, degree))):
        expected = exact_ridge(x, y, penalty)
        assert_allclose(linreg.ridge(x, y, penalty), expected, rtol=1e-9)


def test_the_ridge_gradient_is_the_slope_of_its_cost_and_is_0_at_the_answer():
    theta, x, y = GENERATOR.normal(size=4), GENERATOR.normal(size=(9, 3)), GENERATOR.normal(size=9)
    slopes = [
        (linreg.ridge_cost(theta + nudge, x, y, 3) - linreg.ridge_cost(theta - nudge, x, y, 3)) / 2
        for nudge in np.eye(4)
    ]
    assert_allclose(linreg.ridge_gradient(theta, x, y, 3), slopes)
    assert_allclose(linreg.ridge_gradient(linreg.ridge(x, y, 3), x, y, 3), 0, atol=1e-14)


def test_a_penalty_settles_what_the_data_cannot():
    assert_allclose(linreg.ridge([[1, 1], [3, 3]], [0, 4], 4), [0, 0.5, 0.5], atol=1e-15)
    with pytest.raises(LinregError, match="No one line is best"):
        linreg.ridge([[1, 1], [3, 3]], [0, 4], 0)


@pytest.mark.host
@pytest.mark.parametrize("shape", [(12, 3), (500, 3), (20, 40)])
def test_they_agree_with_scikit_learn(shape):
    from sklearn.linear_model import Ridge
    from sklearn.metrics import root_mean_squared_error

    x, y = GENERATOR.normal(size=shape), GENERATOR.normal(size=shape[0])
    theirs, theta = Ridge(alpha=2.5).fit(x, y), linreg.ridge(x, y, 2.5)
    assert_allclose(theta, [theirs.intercept_, *theirs.coef_], rtol=1e-9)
    assert linreg.rmse(theta, x, y) == pytest.approx(root_mean_squared_error(y, theirs.predict(x)))


def test_the_values_of_the_course():
    high, y = linreg.datasets.japan_ice_cream()
    for degree, expected in ((1, 144.27), (2, 95.22), (9, 88.79)):
        x = linreg.powers(high, degree)
        assert round(linreg.rmse(linreg.fit(x, y).theta, x, y), 2) == expected


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: linreg.powers([1, 2], 0), "degree must be a whole number of at least 1"),
        (lambda: linreg.powers([1, 2], 10**9), "degree can be at most 100"),
        (lambda: linreg.powers([1e40, 2], 9), "too large or too small"),
        (lambda: linreg.powers([[1, 2]], 2), "x must be one input"),
        (lambda: linreg.powers([1, np.nan], 2), "Row 2"),
        (lambda: linreg.ridge([1, 2], [1, 2], -1), "penalty must be a number of at least 0"),
        (lambda: linreg.ridge([1, 2], [1, np.inf], 1), "Row 2"),
        (lambda: linreg.ridge_cost([0, 0], [1, 2], [1, 2], None), "penalty must be"),
    ],
)
def test_bad_input_is_explained(call, message):
    with pytest.raises(LinregError, match=message):
        call()
