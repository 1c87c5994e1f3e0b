import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import linreg
from linreg import LinregError, gradient_descent

X, Y = [0, 1, 2, 3], [1, 3, 4, 4]
HOUSES = tuple(linreg.datasets.houses())
GENERATOR = np.random.default_rng(0)
DATA = {
    "practice": (X, Y),
    "houses": HOUSES,
    "many inputs": (GENERATOR.normal(1, 2, size=(80, 3)), GENERATOR.normal(size=80)),
    "times": (1.7e9 + np.array([0, 60, 120, 180]), Y),
    "constant x": ([0.1, 0.1, 0.1], [1, 2, 3]),
    "one example": ([2], [3]),
    "copies": (np.outer([1.1, 2.3, 0.7], [1, 0.1]), [1, 2, 4]),
    "nearly copies": ([[1, 1], [2, 2 + 1e-12], [3, 3], [5, 5]], Y),
}


def repeated_steps(theta, x, y, alpha, steps):
    path = [np.array(theta, dtype=float)]
    for _ in range(steps):
        path.append(linreg.step(path[-1], x, y, alpha))
    return np.array(path)


@pytest.mark.parametrize("share", [1e-9, 0.3, 0.99, 1.01])
@pytest.mark.parametrize(("x", "y"), DATA.values(), ids=DATA)
def test_with_a_learning_rate_it_is_step_repeated(x, y, share):
    alpha = share * linreg.learning_rate_limit(x)
    start = np.linspace(-1, 2, np.size(x) // len(y) + 1)
    run = gradient_descent(x, y, alpha, 130, start)
    expected = repeated_steps(start, x, y, alpha, 130)
    assert_allclose(run.path, expected, rtol=1e-10, atol=1e-12)
    costs = [linreg.cost(theta, x, y) for theta in expected]
    assert_allclose(run.costs, costs, rtol=1e-9, atol=1e-15 * costs[0])
    assert_array_equal(run.theta, run.path[-1])


def test_the_houses_look_settled_and_are_not():
    run = gradient_descent(*HOUSES, 1e-7, 1500)
    assert run.status == "stopped"
    assert_allclose(run.path, repeated_steps([0, 0], *HOUSES, 1e-7, 1500), rtol=1e-11)
    assert_allclose(run.theta, [-0.000407449, 0.203052697], rtol=1e-6)
    assert "J = 448.219" in str(run)
    assert "Standardise x" in str(run)


def test_standardised_houses_land_in_one_step():
    x, y = HOUSES
    assert gradient_descent(linreg.standardise(x), y, 1, 1).status == "converged"
    run = gradient_descent(x, y)
    assert (run.status, run.steps, run.learning_rate) == ("converged", 1, 1)
    assert run.limit == pytest.approx(2)
    assert_allclose(run.costs, [49541.625, 448.219034984])


def test_with_no_learning_rate_it_is_step_repeated_on_standardised_inputs():
    x, y = linreg.datasets.ames("area", "year", "garage")
    z = linreg.standardise(x)
    run = gradient_descent(x, y, steps=12)
    assert run.limit == pytest.approx(linreg.learning_rate_limit(z))
    expected = repeated_steps(np.zeros(4), z, y, run.learning_rate, 12)
    for theta, cost, on_z in zip(run.path, run.costs, expected, strict=True):
        assert_allclose(linreg.hypothesis(theta, x), linreg.hypothesis(on_z, z), atol=1e-9)
        assert cost == pytest.approx(linreg.cost(theta, x, y))


@pytest.mark.parametrize("intercept", [True, False])
@pytest.mark.parametrize("start", [0, 1e30])
def test_with_no_learning_rate_it_reaches_the_best_line_from_anywhere(intercept, start):
    x, y = linreg.datasets.ames("area", "year", "lot", "basement", "garage")
    run = gradient_descent(x, y, start=np.full(5 + intercept, start), intercept=intercept)
    assert run.status == "converged"
    assert_allclose(run.theta, linreg.fit(x, y, intercept).theta, rtol=1e-9)
    assert (np.diff(run.costs) <= 1e-12 * run.costs[1:]).all()


@pytest.mark.parametrize("alpha", [None, 0.05])
def test_nearly_dependent_inputs_are_not_called_converged_however_low_the_cost(alpha):
    x = np.array(DATA["nearly copies"][0])
    run = gradient_descent(x, x[:, 0], alpha)
    assert run.costs[-1] < 1e-20
    assert run.status == "stopped"
    assert "nearly dependent" in str(run)


def test_a_large_offset_in_y_does_not_hide_a_wrong_slope():
    run = gradient_descent(X, np.array(Y) + 1e12, 1e-9, 1, start=[1e12 + 3, 0])
    assert run.status == "stopped"


@pytest.mark.parametrize("name", ["constant x", "one example", "copies"])
def test_any_lowest_point_of_a_flat_valley_counts(name):
    x, y = DATA[name]
    run = gradient_descent(x, y, linreg.learning_rate_limit(x) / 2)
    assert run.status == "converged"
    assert_allclose(linreg.gradient(run.theta, x, y), 0, atol=1e-9)


def test_it_takes_the_steps_asked_for_or_else_ends_at_the_minimum():
    assert gradient_descent(X, Y, 0.3, 5000).path.shape == (5001, 2)
    assert gradient_descent(X, Y, 0.3, 1e3).steps == 1000
    assert gradient_descent(X, Y, 0.3, 0).path.tolist() == [[0, 0]]
    run = gradient_descent(X, Y, 0.3)
    assert run.status == "converged"
    assert run.steps < 400
    assert_allclose(run.theta, [1.5, 1], rtol=1e-10)


@pytest.mark.parametrize("alpha", [None, 0.1, 1e9])
def test_nothing_moves_from_the_minimum(alpha):
    run = gradient_descent(X, Y, alpha, 500, start=[1.5, 1])
    assert run.status == "converged"
    assert (run.path == [1.5, 1]).all()
    assert gradient_descent(X, Y, alpha, start=[1.5, 1]).steps == 0


@pytest.mark.parametrize("alpha", [0.48, 1, 1e10, 1e200, 1e308])
def test_divergence_ends_early_with_a_finite_path_and_a_stable_rate(alpha):
    run = gradient_descent(X, Y, alpha, 10**6)
    assert run.status == "diverged"
    assert run.steps < 2000
    assert np.isfinite(run.path).all()
    assert np.isfinite(run.costs).all()
    assert "α < 0.475" in str(run)


def test_a_short_run_above_the_limit_has_diverged_too():
    run = gradient_descent(X, Y, 0.5, 5)
    assert (run.status, run.steps) == ("diverged", 5)


def test_at_the_limit_it_swings_for_ever():
    run = gradient_descent(X, Y, linreg.learning_rate_limit(X))
    assert run.status == "stopped"
    assert_allclose(run.path[-1], run.path[-3])
    assert "exactly at the limit" in str(run)


def test_the_cost_falls_smoothly_to_a_perfect_fit():
    costs = gradient_descent(X, [1, 3, 5, 7], 0.3, 2000).costs
    assert (costs >= 0).all()
    assert costs[-1] < 1e-28
    ratios = costs[101:200] / costs[100:199]
    assert_allclose(ratios, ratios[0], rtol=1e-4)


def test_one_parameter():
    run = gradient_descent([1, 2, 3], [1, 2, 3], 0.1, 2, intercept=False)
    assert_allclose(run.path[:, 0], 1 - (1 - 1.4 / 3) ** np.arange(3))
    assert run.costs[0] == pytest.approx(14 / 6)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"learning_rate": 0}, "above 0"),
        ({"learning_rate": -1}, "above 0"),
        ({"steps": -1}, "steps must be a whole number"),
        ({"steps": 2.5}, "steps must be a whole number"),
        ({"steps": np.inf}, "steps must be a whole number"),
        ({"steps": 10**12}, "at most 10,000,000"),
        ({"start": [0]}, r"start must have shape \(2,\)"),
        ({"start": [0, np.nan]}, "start must hold finite numbers"),
        ({"batch_size": 0}, "batch_size must be a whole number"),
        ({"seed": None}, "seed must be a whole number"),
        ({"gradient": [1, 2]}, "gradient must be a function"),
        ({"gradient": lambda *_: None}, "must return 2 number.*returned None"),
        ({"gradient": lambda *_: 1.0}, "must return 2 number"),
        ({"gradient": lambda *_: np.ones((2, 1))}, "must return 2 number"),
    ],
)
def test_bad_options_are_explained(options, message):
    with pytest.raises(LinregError, match=message):
        gradient_descent(X, Y, **options)


@pytest.mark.parametrize("alpha", [None, 0.1])
def test_a_correct_gradient_of_the_readers_gives_the_same_path(alpha):
    def careless(theta, x, y):
        assert x.shape == y.shape == (4,)
        slope = tuple(linreg.gradient(theta, x, y))
        theta[:] = x[:] = y[:] = 0
        return slope

    own = gradient_descent(X, Y, alpha, 50, gradient=careless)
    assert_allclose(own.path, gradient_descent(X, Y, alpha, 50).path)


@pytest.mark.parametrize("factor", [-1, -1e300, np.nan])
def test_a_gradient_that_leads_uphill_is_blamed(factor):
    run = gradient_descent(X, Y, 0.1, 500, gradient=lambda *a: factor * linreg.gradient(*a))
    assert run.status == "diverged"
    assert np.isfinite(run.costs).all()
    assert "check the gradient function" in str(run)


def test_a_gradient_that_vanishes_elsewhere_has_not_converged():
    run = gradient_descent(X, Y, 0.1, gradient=lambda theta, x, y: theta - 1)
    assert_allclose(run.theta, [1, 1])
    assert run.status == "stopped"


def test_each_pass_of_minibatches_sees_every_example_once():
    seen = []

    def spy(theta, x, y):
        seen.append(x)
        return linreg.gradient(theta, x, y)

    x = np.arange(12)
    run = gradient_descent(x, x**2, 0.01, 40, batch_size=3, gradient=spy)
    passes = np.reshape(seen, (10, 12))
    assert (np.sort(passes) == x).all()
    assert (passes[0] != passes[1]).any()
    assert_allclose(gradient_descent(x, x**2, 0.01, 40, batch_size=3).path, run.path)
    assert run.costs[-1] == pytest.approx(linreg.cost(run.theta, x, x**2))


def test_minibatches_are_seeded():
    first, again, other = (gradient_descent(X, Y, 0.1, 20, batch_size=1, seed=s) for s in (1, 1, 2))
    assert_array_equal(first.path, again.path)
    assert (first.path != other.path).any()


def test_a_batch_of_everything_is_plain_descent():
    batched = gradient_descent(X, Y, 0.1, 20, batch_size=99)
    assert_array_equal(batched.path, gradient_descent(X, Y, 0.1, 20).path)


@pytest.mark.parametrize("size", [1, 32, 2929])
def test_the_chosen_rate_is_stable_for_any_batch_despite_outliers(size):
    x, y = linreg.datasets.ames("area", "lot")
    run = gradient_descent(x, y, steps=3000 if size == 1 else 300, batch_size=size)
    assert run.status == "stopped"
    assert run.costs[-1] < 1.2 * linreg.cost(linreg.fit(x, y).theta, x, y)


def test_a_rate_too_large_for_small_batches_gets_one_that_works():
    x, y = [0] * 19 + [10], np.arange(20)
    run = gradient_descent(x, y, 0.3, batch_size=1)
    assert run.status == "diverged"
    assert "small batch" in str(run)
    suggested = float(str(run).rpartition("α = ")[2].rstrip("."))
    assert gradient_descent(x, y, suggested, batch_size=1).status == "stopped"


def test_the_explanation_follows_the_language():
    run = gradient_descent(X, Y, 1, 10)
    linreg.set_language("ja")
    assert "発散しました" in str(run)
    assert "大きすぎます" in str(run)


@pytest.mark.parametrize(
    ("alpha", "advice"),
    [(0.001, "nearer to 0.24."), (0.3, "Take more steps."), (0.4758, "nearer to 0.24.")],
)
def test_another_rate_is_suggested_only_where_it_would_help(alpha, advice):
    assert str(gradient_descent(X, Y, alpha, 20)).endswith(advice)


def test_sizes_beyond_floats_are_explained():
    assert "Standardise x" in str(gradient_descent(np.array(X) * 1e200, Y, 0.1))
    with pytest.raises(LinregError, match="too large or too small"):
        gradient_descent(X, Y, start=[1e308, 1e308])


@pytest.mark.parametrize("alpha", [None, 0.1])
def test_a_cost_too_large_to_hold_is_explained(alpha):
    run = gradient_descent([0, 1, 2, 3], [1e200, 3, 4, 4], alpha)
    assert run.status == "converged"
    assert run.theta == pytest.approx([7e199, -3e199])
    assert "shows as inf" in str(run)
    assert "inf" not in str(gradient_descent(X, Y, alpha))
