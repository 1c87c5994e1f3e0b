import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import linreg
from linreg import LinregError

X, Y = [0, 1, 2, 3], [1, 3, 4, 4]


def test_the_values_of_the_course():
    x, y = linreg.datasets.houses()
    assert y[2] == 315
    assert linreg.cost([0, 0], x, y) == 49541.625
    assert linreg.cost([-42.7833413218, 0.229619601302], x, y) == pytest.approx(448.219034984)
    assert linreg.cost([0, 0], [1, 2, 3], [1, 2, 3]) == 14 / 6
    assert linreg.cost([1.5, 1], X, Y) == 0.125


@pytest.mark.parametrize(
    ("theta", "x", "expected"),
    [
        ([1, 2], 3, 7),
        ([1, 2], [3], [7]),
        ([1, 2], [3, 4], [7, 9]),
        ([1, 2], [[3], [4]], [7, 9]),
        ([[1], [2]], [3, 4], [7, 9]),
        ([1, 2], [], []),
        ([1, 2, 10], [3, 4], 47),
        ([1, 2, 10], [[3, 4]], [47]),
        ([1, 2, 10], [[3, 4], [0, 1]], [47, 11]),
    ],
)
def test_a_prediction_has_one_number_for_each_example(theta, x, expected):
    assert_array_equal(linreg.hypothesis(theta, x), np.array(expected, float), strict=True)


@pytest.mark.parametrize(
    ("theta", "x"),
    [([1, 2, 3], [1, 2, 3]), ([1, 2, 3], 1), ([1, 2], [[1, 2, 3]]), (1, [1]), ([[1, 2]], [1])],
)
def test_theta_must_suit_x(theta, x):
    with pytest.raises(LinregError, match="theta must have shape"):
        linreg.hypothesis(theta, x)


def test_a_column_of_targets_does_not_broadcast():
    column = np.array(Y)[:, None]
    assert linreg.cost([1.5, 1], X, column) == 0.125
    assert_array_equal(linreg.gradient([0, 0], X, column), [-3, -5.75])


def test_the_gradient_is_the_slope_of_the_cost():
    generator = np.random.default_rng(0)
    theta, x, y = generator.normal(size=4), generator.normal(size=(9, 3)), generator.normal(size=9)
    slopes = [
        (linreg.cost(theta + nudge, x, y) - linreg.cost(theta - nudge, x, y)) / 2
        for nudge in np.eye(4)
    ]
    assert_allclose(linreg.gradient(theta, x, y), slopes)


def test_a_step_is_simultaneous_and_leaves_theta_alone():
    theta = np.zeros(2)
    assert_allclose(linreg.step(theta, X, Y, 0.1), [0.3, 0.575])
    assert not theta.any()


def test_nothing_moves_at_the_minimum():
    assert_array_equal(linreg.step([1.5, 1], X, Y, 0.3), [1.5, 1])


def test_small_integer_types_do_not_overflow():
    x = np.array([100_000, 200_000], dtype=np.int32)
    assert linreg.cost(np.array([0, 100_000], dtype=np.int32), x, [0, 0]) == 1.25e20
    assert linreg.cost([0, 0], np.uint8([1, 2]), np.uint8([200, 100])) == 12_500


@pytest.mark.parametrize("rate", [0, -0.1, np.nan, np.inf, "0.1", None, [0.1], 1j, 10**400])
def test_a_learning_rate_is_a_positive_number(rate):
    with pytest.raises(LinregError, match="learning_rate must be a number above 0"):
        linreg.step([0, 0], X, Y, rate)


def test_a_theta_that_has_overflowed_points_to_the_learning_rate():
    with pytest.raises(LinregError, match="smaller learning rate"):
        linreg.step([np.inf, 0], X, Y, 0.1)


@pytest.mark.parametrize(
    "x",
    [
        np.array([0, 1, 2, 5]),
        np.array([0, 1, 2, 5]) * 1e200,
        np.array([0, 1, 2, 5]) * 1e-200,
        np.array([0, 1, 2, 5]) + 1e15,
        np.array([0, 1, 2, 5], dtype=np.int64) + 2**62,
    ],
)
def test_standardising_ignores_scale_and_offset(x):
    assert_allclose(linreg.standardise(x), np.array([-2, -1, 0, 3]) / 3.5**0.5, atol=1e-15)


def test_each_column_is_standardised_on_its_own():
    assert_array_equal(linreg.standardise([[1, 5e100], [3, 1e100]]), [[-1, 1], [1, -1]])


def test_a_constant_cannot_be_standardised():
    with pytest.raises(LinregError, match="Every value of x is the same"):
        linreg.standardise([0.1, 0.1, 0.1])
    with pytest.raises(LinregError, match="column 2"):
        linreg.standardise([[1, 7], [2, 7]])


@pytest.mark.parametrize(("scale", "offset"), [(1, 0), (1e200, 0), (1e-200, 0), (1, 1e15)])
def test_r_squared_ignores_scale_and_offset(scale, offset):
    theta, y = [1.5 * scale + offset, scale], np.array(Y) * scale + offset
    assert linreg.r_squared(theta, X, y) == pytest.approx(5 / 6, rel=1e-14)


def test_r_squared_is_zero_for_the_mean_and_negative_for_worse():
    assert linreg.r_squared([3, 0], X, Y) == 0
    assert linreg.r_squared([0, 0], X, Y) == -6


def test_r_squared_needs_a_y_that_varies():
    with pytest.raises(LinregError, match="R² is undefined"):
        linreg.r_squared([0.1, 0], [1, 2, 3], [0.1, 0.1, 0.1])
