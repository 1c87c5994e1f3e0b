"""Descent finds its own way, by the taught loop, and says truly where it ended."""

import numpy as np
import pytest
from numpy.testing import assert_array_equal

import linreg
import linreg.descent
import linreg.solve
from linreg import gradient_descent
from linreg.quadratic import Quadratic

X, Y = [0, 1, 2, 3], [1, 3, 4, 4]
MODES = {
    "default": {},
    "given rate": {"learning_rate": 0.3},
    "minibatch": {"batch_size": 2, "steps": 50},
    "own gradient": {"gradient": linreg.gradient},
}


@pytest.mark.parametrize("options", MODES.values(), ids=MODES)
def test_a_broken_solver_changes_no_step(monkeypatch, options):
    sound = gradient_descent(X, Y, **options)
    for name in ("solve", "in_floats", "exactly"):
        monkeypatch.delattr(linreg.solve, name)
    monkeypatch.setattr(Quadratic, "nearest_minimum", lambda *_: np.array([7.0, 7.0]))
    broken = gradient_descent(X, Y, **options)
    assert_array_equal(broken.path, sound.path)
    assert_array_equal(broken.costs, sound.costs)
    assert broken.status == "stopped"


@pytest.mark.parametrize("options", MODES.values(), ids=MODES)
def test_every_step_is_taken_by_the_one_loop(monkeypatch, options):
    monkeypatch.setattr(
        linreg.descent, "descend", lambda _, theta, alpha, steps: [theta] * (steps + 1)
    )
    assert not gradient_descent(X, Y, **{**options, "steps": 50}).path.any()


@pytest.mark.parametrize("steps", [5, 24, 30, 36, 60, 200])
@pytest.mark.parametrize(("level", "slope"), [(1e9, 0), (1e4, 0), (0, 1e9), (-1e6, 1e6)])
def test_converged_means_that_the_cost_is_the_lowest(level, slope, steps):
    x = np.array([-1.5, -0.5, 0.5, 1.5])
    y = np.array(Y) + level + slope * x
    run = gradient_descent(x, y, 0.5, steps)
    if run.status == "converged":
        assert linreg.cost(run.theta, x, y) == pytest.approx(0.125, rel=1e-3)
    assert run.status == "converged" or steps < 200


def test_the_report_has_the_digits_that_tell_theta_from_the_minimum():
    report = str(gradient_descent([-1.5, -0.5, 0.5, 1.5], np.array(Y) + 1e9, 0.5, 24))
    assert "θ = (999999943.4, " in report
    assert "J = 0.125, at θ = (1000000003, 1)" in report


@pytest.mark.parametrize("steps", [1, 10, 100])
@pytest.mark.parametrize("alpha", [None, 0.001, 0.1])
def test_a_flipped_gradient_is_blamed_however_short_the_run(alpha, steps):
    run = gradient_descent(X, Y, alpha, steps, gradient=lambda *a: -linreg.gradient(*a))
    assert run.status == "diverged"
    assert "check the gradient function and its sign" in str(run)


@pytest.mark.parametrize("size", [None, 1])
def test_only_a_wrong_gradient_is_blamed(size):
    def forgets_x(theta, x, y):
        return [linreg.gradient(theta, x, y)[0]] * 2

    right, wrong = (
        gradient_descent(X, Y, 0.05, 20, batch_size=size, gradient=own)
        for own in (linreg.gradient, forgets_x)
    )
    assert "gradient function" not in str(right)
    assert "gradient function" in str(wrong)


@pytest.mark.parametrize("alpha", [None, 0.1])
def test_rounding_error_is_not_reported_as_an_intercept(alpha):
    assert "θ = (0, 2)" in str(gradient_descent([1, 2, 3], [2, 4, 6], alpha))
