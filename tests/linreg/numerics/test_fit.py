import math
import pickle
import re
import tracemalloc

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import linreg
from linreg import LinregError

X, Y = [0, 1, 2, 3], [1, 3, 4, 4]


def test_the_practice_data_by_hand():
    line = linreg.fit(X, Y)
    assert line.theta.tolist() == [1.5, 1]
    assert line.residuals.tolist() == [-0.5, 0.5, 0.5, -0.5]
    assert line.r2 == pytest.approx(5 / 6)
    assert_allclose(line.stderr, np.sqrt([0.35, 0.1]))
    assert line.m == 4


def test_the_four_houses():
    theta = linreg.fit(*linreg.datasets.houses()).theta
    assert_allclose(theta, [-42.7833413218, 0.229619601302], rtol=1e-11)


@pytest.mark.parametrize("m", [10, 200])
@pytest.mark.parametrize("n", [1, 3])
@pytest.mark.parametrize("intercept", [True, False])
def test_statistics_follow_their_definitions(m, n, intercept):
    generator = np.random.default_rng(0)
    x, y = generator.normal(2, 1, size=(m, n)), generator.normal(5, 1, size=m)
    design = np.column_stack([np.ones(m), x]) if intercept else x
    theta, (squares,), *_ = np.linalg.lstsq(design, y)
    line = linreg.fit(x, y, intercept)
    assert_allclose(line.theta, theta)
    assert_allclose(line.residuals, y - design @ theta)
    assert line.r2 == pytest.approx(1 - squares / np.sum((y - intercept * y.mean()) ** 2))
    variances = np.linalg.inv(design.T @ design).diagonal() * squares / (m - len(theta))
    assert_allclose(line.stderr, np.sqrt(variances))


@pytest.mark.parametrize("unit", [1e200, 1e-200])
def test_statistics_survive_extreme_units(unit):
    line = linreg.fit(np.array(X) * unit, np.array(Y) * unit)
    assert line.r2 == pytest.approx(5 / 6)
    assert_allclose(line.stderr, np.sqrt([0.35, 0.1]) * [unit, 1])
    assert_allclose(line.residuals / unit, [-0.5, 0.5, 0.5, -0.5])


def test_two_examples_give_their_line_and_no_standard_errors():
    line = linreg.fit([1, 4], [2, 3])
    assert line.theta.tolist() == [5 / 3, 1 / 3]
    assert line.residuals.tolist() == [0, 0]
    assert line.r2 == 1
    assert np.isnan(line.stderr).all()
    assert "standard error not defined" in str(line)


@pytest.mark.parametrize("m", [3, 500])
def test_a_parameter_that_is_zero_comes_out_as_zero(m):
    x = np.random.default_rng(0).uniform(size=m)
    assert linreg.fit(x, 2 * x).theta.tolist() == [0, 2]


def test_a_constant_y_has_no_r_squared():
    line = linreg.fit(X, [0.1] * 4)
    assert math.isnan(line.r2)
    assert "R² = not defined" in str(line)


def test_one_example_is_enough_without_an_intercept():
    assert linreg.fit([2], [3], intercept=False).theta.tolist() == [1.5]
    with pytest.raises(LinregError, match="No one line is best"):
        linreg.fit([0, 0], [1, 2], intercept=False)


def test_predictions_take_a_number_a_row_or_a_table():
    line = linreg.fit(X, Y)
    assert_array_equal(line.predict(10), np.float64(11.5), strict=True)
    assert line.predict([[4], [5]]).tolist() == line.predict([4, 5]).tolist() == [5.5, 6.5]
    plane = linreg.fit([[0, 0], [1, 0], [0, 1]], [1, 3, 11])
    assert_array_equal(plane.predict([3, 4]), np.float64(47), strict=True)
    assert plane.predict([[3, 4]]).tolist() == [47]
    for wrong in (3, [1, 2, 3], [[1, 2, 3]]):
        with pytest.raises(LinregError, match="fitted to 2 input"):
            plane.predict(wrong)
    with pytest.raises(LinregError, match="finite"):
        line.predict(np.nan)


def test_predictions_far_from_zero_keep_their_digits():
    x = np.array([0, 60, 120, 180], dtype=np.int64) + 1_700_000_000 * 10**9
    assert_allclose(linreg.fit(x, Y).predict(x + 30), [2, 3, 4, 5], rtol=1e-14)


@pytest.mark.parametrize("m", [10, 200])
@pytest.mark.parametrize("n", [1, 2])
def test_changing_the_data_afterwards_changes_nothing(m, n):
    generator = np.random.default_rng(0)
    x, y = generator.normal(size=(m, n)), generator.normal(size=m)
    line, untouched = linreg.fit(x, y), pickle.loads(pickle.dumps(linreg.fit(x, y)))
    x[:] = y[:] = 0
    for name in ("theta", "residuals", "r2", "stderr"):
        assert_array_equal(getattr(line, name), getattr(untouched, name))
    assert_array_equal(line.predict(x), untouched.predict(x))


def test_the_summary_names_inputs_and_writes_signs_plainly():
    line = linreg.fit([[0, 0], [1, 0], [0, 1]], [1, -1, 11], names=["age", "{size}"])
    assert str(line).splitlines()[:3] == ["h(x) = 1 - 2 x1 + 10 x2", "x1: age", "x2: {size}"]
    assert str(linreg.fit([1, 2], [2, 4], False)).startswith("h(x) = 2 x\nθ1 = 2 ")
    linreg.set_language("ja")
    assert "標準誤差" in str(line)


@pytest.mark.parametrize("start", [0, 2000, 1_700_000_000, -(10**12), 1_700_000_000 * 10**9])
@pytest.mark.parametrize("level", [0, 1e9])
def test_the_printed_formula_gives_the_predictions(start, level):
    x = np.array([0, 61, 130, 177, 251], dtype=np.int64) + start
    line = linreg.fit(x, np.array([18.3, 19.1, 19.4, 21.2, 21.9]) + level)
    formula = re.sub(r"(\d) ([x(])", r"\1 * \2", str(line).splitlines()[0].removeprefix("h(x) = "))
    assert_allclose([eval(formula, {"x": at}) for at in x.tolist()], line.predict(x), 0, 1e-3)


def test_there_is_one_name_for_each_column():
    with pytest.raises(LinregError, match="one name for each"):
        linreg.fit(X, Y, names=["a", "b"])


@pytest.mark.host
@pytest.mark.parametrize("solver", [linreg.fit, linreg.gradient_descent])
@pytest.mark.parametrize("dtype", [np.float64, np.int64])
@pytest.mark.parametrize("noise", [0, 1], ids=["exact", "floats"])
def test_extra_memory_is_less_than_the_input(solver, dtype, noise):
    x = np.arange(500_000, dtype=dtype) % 100
    y = 2 * x + noise * (x % 7)
    tracemalloc.start()
    solver(x, y)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < x.nbytes + y.nbytes


@pytest.mark.parametrize("m", [3, 7, 100, 5000])
@pytest.mark.parametrize("n", [1, 2])
@pytest.mark.parametrize("level", [2.0, 0.1, -1e9 / 3])
def test_r2_is_undefined_for_any_constant_y(m, n, level):
    x = np.random.default_rng(m).normal(size=(m, n))
    assert np.isnan(linreg.fit(x, np.full(m, level)).r2)
