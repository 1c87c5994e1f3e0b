"""linreg.check, tried with functions whose source it can't see."""

import re
import statistics
from fractions import Fraction
from itertools import combinations

import numpy as np
import pytest

import linreg
from linreg.grading.exercise import all_agree
from linreg.grading.exercises import EXERCISES

PARAMETERS = {
    "hypothesis": "t, x",
    "cost": "t, x, y",
    "best_slope": "slopes, x, y",
    "gradient": "t, x, y",
    "step": "t, x, y, a",
    "gradient_descent": "x, y, a, steps, t",
    "slope_limit": "x",
    "standardise": "x",
    "fit": "x, y",
    "r_squared": "t, x, y",
    "predict": "t, x",
}
E = "(t[0] + t[1] * x - y)"
G = "linreg.gradient(t, x, y)"
LOOP = "for _ in range(steps):\n "
FIT = "dx, dy = x - x.mean(), y - y.mean()\nb = {}\ny.mean() - b * x.mean(), b"


def written(exercise, body):
    """A function with this body, whose last line is what it returns."""
    *lines, last = body.split("\n")
    names = {"np": np, "linreg": linreg, "statistics": statistics, "Fraction": Fraction}
    lines = [f"def f({PARAMETERS[exercise]}):", "m = len(x)", *lines, f"return {last}"]
    exec("\n ".join(lines), names)
    return names["f"]


def check(exercise, body):
    return linreg.check(written(exercise, body), exercise)


RIGHT = [
    ("hypothesis", "tuple(t[0] + t[1] * v for v in x)"),
    ("hypothesis", "np.polyval(t[::-1], x).astype(np.float32)"),
    ("hypothesis", "[Fraction(t[0]) + Fraction(t[1]) * Fraction(v) for v in x]"),
    ("cost", "s = 0\nfor i in range(m):\n s += (y[i] - t[0] - t[1] * x[i]) ** 2\ns / 2 / m"),
    ("cost", f"e = {E}[:, None]\ne.T @ e / (2 * m)"),
    ("cost", "if not x:\n return 0\nlinreg.cost(t, x, y)"),
    ("best_slope", "js = [linreg.cost([0, s], x, y) for s in slopes]\nslopes[js.index(min(js))]"),
    ("best_slope", "slopes[abs(slopes - x @ y / (x @ x)).argmin()]"),
    ("gradient", "X = np.c_[np.ones(m), x]\nX.T @ (X @ t - y) / m"),
    (
        "gradient",
        "J = lambda t: linreg.cost(t, x, y)\n[(J(t+d) - J(t-d)) / 2e-5 for d in np.eye(2)/1e5]",
    ),
    ("step", f"t = t.copy()\nt -= a * {G}\nt"),
    ("gradient_descent", f"{LOOP}t = tuple(t - a * {G})\nt"),
    ("slope_limit", "2 * m / sum(v * v for v in x)"),
    ("standardise", "(x - x.mean()) / (x.std() + 1e-8)"),
    ("standardise", "[(v - statistics.mean(x)) / statistics.stdev(x) for v in x]"),
    ("fit", "np.polyfit(x, y, 1)[::-1]"),
    ("r_squared", "1 - linreg.cost(t, x, y) / linreg.cost([y.mean(), 0], x, y)"),
    ("predict", "[sum(a * b for a, b in zip(t, [1] + row, strict=True)) for row in x]"),
]

WRONG = [
    ("hypothesis", "t[0] * x + t[1]", "swapped_thetas"),
    ("hypothesis", "(t[0] + t[1]) * x", "intercept_times_x"),
    ("hypothesis", "for v in x:\n return t[0] + t[1] * v\n0", "one_example"),
    ("hypothesis", "t[0] + t[1] * x.reshape(-1, 1)", "column_shape"),
    ("hypothesis", "[int(t[0] + t[1] * v) for v in x]", "integer_truncation"),
    ("hypothesis", "[3, 5, 7]", "constant"),
    ("hypothesis", "-40 + 0.23 * x", "unused_theta"),
    ("hypothesis", "1 + 2 * x", "unused_theta"),
    ("hypothesis", "-40 + t[1] * x", None),
    ("hypothesis", "(t[0] + t[1] * x).sum()", "wrong_shape"),
    ("hypothesis", "x *= t[1]\nx += t[0]\nx", "changed_input"),
    ("cost", f"({E} ** 2).mean()", "missing_half"),
    ("cost", f"({E} ** 2).sum() / 2", "missing_mean"),
    ("cost", f"({E} ** 2).sum()", "wrong_factor"),
    ("cost", f"1 / 2 * m * ({E} ** 2).sum()", "half_times_m"),
    ("cost", f"{E}.sum() ** 2 / (2 * m)", "square_of_sum"),
    ("cost", f"{E}.sum() / (2 * m)", "missing_square"),
    ("cost", f"{E} ** 2 / (2 * m)", "missing_sum"),
    ("cost", f"({E} ** 2).sum() / 6", "wrong_m"),
    ("cost", "((t[0] + t[1] - y) ** 2).mean() / 2", "unused_x"),
    ("cost", f"sum({E}[i] ** 2 for i in range(1, m)) / (2 * m)", "skipped_example"),
    ("cost", f"({E} ** 2).sum() // (2 * m)", "integer_truncation"),
    ("cost", "((t[0] + t[1] * x[:, None] - y) ** 2).mean() / 2", "broadcast"),
    ("cost", "((t[0] + t[1] * x - y.reshape(-1, 1)) ** 2).sum() / (2 * m)", "broadcast"),
    ("cost", "round(linreg.cost(t, x, y), 2)", "rounded"),
    ("cost", f"({E} ** 2).mean() / 4", "wrong_factor"),
    ("cost", f"({E} ** 2).mean() / 0", "not_finite"),
    ("cost", "str(linreg.cost(t, x, y))", "not_numbers"),
    ("cost", "[1, None]", "not_numbers"),
    ("cost", "print(linreg.cost(t, x, y))", "no_return"),
    ("cost", f"if not x:\n return 0\nx = np.array(x)\n({E} ** 2).mean()", "missing_half"),
    ("cost", f"({E} ** 4).mean()", None),
    ("cost", f"({E} ** 2).mean() if m == 3 else linreg.cost(t, x, y)", None),
    ("best_slope", "min(linreg.cost([0, s], x, y) for s in slopes)", "returns_cost"),
    ("best_slope", "np.argmin([linreg.cost([0, s], x, y) for s in slopes])", "returns_index"),
    ("best_slope", "max(slopes, key=lambda s: linreg.cost([0, s], x, y))", "highest_cost"),
    ("best_slope", "min(slopes)", "ignores_cost"),
    ("gradient", f"{E}.mean(), {E}.mean()", "missing_x"),
    ("gradient", f"({E} * x).mean(), {E}.mean()", "swapped_thetas"),
    ("gradient", f"{E}.mean(), (t[0] + t[1] * x - y * x).mean()", "misplaced_x"),
    ("gradient", f"{E}.sum(), {E} @ x", "missing_mean"),
    ("gradient", f"{E}.mean(), {E} @ x", "missing_mean"),
    ("gradient", f"1 / 2 * m * {E}.sum(), 1 / 2 * m * {E} @ x", "wrong_factor"),
    ("gradient", f"{E}.sum() / (2 * m), {E} @ x / (2 * m)", "extra_half"),
    ("gradient", "e = y - t[0] - t[1] * x\ne.mean(), (e * x).mean()", "flipped_sign"),
    ("gradient", "X = np.c_[np.ones(m), x]\nX.T @ (X @ t - y[:, None]) / m", "broadcast"),
    ("gradient", f"g = np.array([0, 0])\ng[:] = {G}\ng", "integer_truncation"),
    ("gradient", f"{E}.mean(), {E}.mean() * x", "wrong_shape"),
    ("step", f"t + a * {G}", "flipped_sign"),
    ("step", f"t - {G}", "missing_learning_rate"),
    ("step", f"t - a * {E}.mean()", "wrong_part"),
    ("step", f"t[0] -= a * {G}[0]\nt[1] -= a * {G}[1]\nt", "sequential_update"),
    ("step", f"t -= a * {G}\nt", "changed_input"),
    ("step", f"new = t[:]\nnew -= a * {G}\nnew", "changed_input"),
    ("step", f"g = {G}\nnew = t[:]\nfor j in (0, 1):\n new[j] -= a * g[j]\nnew", "changed_input"),
    ("step", f"(t - a * {G})[::-1]", "swapped_thetas"),
    ("step", f"t.astype(int) - a * {G}", "integer_truncation"),
    ("step", f"t -= a * {G}\nlist(t)", "changed_input"),
    ("step", f"t[0], t[1] = t - a * {G}\nt", "changed_input"),
    ("step", f"new = np.array([0, 0])\nnew[:] = t - a * {G}\nnew", "integer_truncation"),
    ("gradient_descent", "t", "no_update"),
    ("gradient_descent", f"{LOOP}new = t - a * {G}\nnew", "one_step"),
    ("gradient_descent", f"for _ in range(1, steps):\n t = t - a * {G}\nt", "off_by_one"),
    ("gradient_descent", f"t = np.zeros(2)\n{LOOP}t -= a * {G}\nt", "ignores_start"),
    ("gradient_descent", f"g = {G}\n{LOOP}t = t - a * g\nt", "stale_gradient"),
    ("gradient_descent", f"{LOOP}t -= a * {G}\nt", "changed_input"),
    ("gradient_descent", f"{LOOP}t = t - a * m * {G}\nt", "missing_mean"),
    (
        "gradient_descent",
        f"t = list(t)\n{LOOP}t[0] -= a * {G}[0]\n t[1] -= a * {G}[1]\nt",
        "sequential_update",
    ),
    ("slope_limit", "1 / (x**2).mean()", "missing_two"),
    ("slope_limit", "2 / x.mean() ** 2", "square_of_mean"),
    ("standardise", "x - x.mean() / x.std()", "missing_brackets"),
    ("standardise", "(x - x.mean()) / x.var()", "variance"),
    ("standardise", "d = x - x.mean()\nd / np.sqrt(d.sum() ** 2 / m)", "square_of_sum"),
    ("standardise", "(x.mean() - x) / x.std()", "flipped_sign"),
    ("standardise", "x -= np.mean(x)\nx /= np.std(x)\nx", "changed_input"),
    ("fit", "np.polyfit(x, y, 1)", "swapped_thetas"),
    ("fit", FIT.format("(dx * dy).sum() / dx.sum() ** 2"), "square_of_sum"),
    ("fit", FIT.format("sum(dx * dy) / sum(dx) ** 2"), "square_of_sum"),
    ("fit", FIT.format("(dx * dy / dx**2).sum()"), "divided_too_early"),
    ("fit", "b = np.cov(x, y)[0, 1] / x.var()\ny.mean() - b * x.mean(), b", "mixed_divisors"),
    ("fit", "b = x @ y / (x @ x)\ny.mean() - b * x.mean(), b", "not_centred"),
    ("r_squared", f"({E} ** 2).mean() / y.var()", "missing_one_minus"),
    ("r_squared", "np.corrcoef(x, y)[0, 1] ** 2", "best_line_only"),
    ("r_squared", f"1 - ({E} ** 2).sum() / (y - y.mean()).sum() ** 2", "square_of_sum"),
    ("r_squared", "max(0, linreg.r_squared(t, x, y))", "never_negative"),
    ("predict", "x @ t[1:]", "missing_intercept"),
    ("predict", "t[0] + x * t[1:]", "missing_sum"),
    ("predict", "t[0] + x @ t[1:, None]", "column_shape"),
    ("predict", "t[0] + x.T @ t[1:]", "error"),
]


@pytest.mark.parametrize(("exercise", "body"), RIGHT)
def test_any_right_solution_passes(exercise, body):
    verdict = check(exercise, body)
    assert (verdict.passed, verdict.mistake, verdict.error) == (True, None, None), verdict


@pytest.mark.parametrize("name", [name for name in EXERCISES if hasattr(linreg, name)])
def test_the_package_passes_its_own_exercises(name):
    assert linreg.check(getattr(linreg, name), name).passed


@pytest.mark.parametrize(("exercise", "body", "mistake"), WRONG)
def test_a_mistake_is_named_in_each_language(exercise, body, mistake):
    verdict = check(exercise, body)
    assert (verdict.passed, verdict.mistake) == (False, mistake), verdict
    linreg.set_language("ja")
    assert re.search("[ぁ-ん]", str(check(exercise, body)).splitlines()[0])


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
@pytest.mark.parametrize("name", EXERCISES)
def test_the_cases_tell_every_known_mistake_from_every_other(name):
    exercise = EXERCISES[name]
    outcomes = [("right", [*exercise.results(answer)]) for answer in exercise.answers]
    for mistake in exercise.mistakes:
        outcomes += [(mistake.name, [*exercise.results(formula)]) for formula in mistake.formulas]
        for formula in mistake.formulas:
            assert linreg.check(formula, name).mistake == mistake.name
    for (a, first), (b, second) in combinations(outcomes, 2):
        assert a == b or not all_agree(first, second), (a, b)


def test_the_message_shows_a_small_case():
    assert str(check("cost", f"({E} ** 2).mean()")).splitlines()[2:] == [
        "theta = [1, 2]",
        "x = [1, 2, 3]",
        "y = [2, 3, 3]",
        "Expected: 3.5",
        "Received: 7",
    ]


def test_the_first_r_squared_shown_is_between_0_and_1():
    assert "Expected: 0.54167" in str(check("r_squared", "0"))


def test_an_exception_is_kept_with_its_line():
    verdict = check("cost", "x[m]")
    assert verdict.mistake == "error"
    assert isinstance(verdict.error, IndexError)
    assert verdict.error.__traceback__.tb_next.tb_lineno == 3
    assert isinstance(check("cost", "raise SystemExit\n0").error, SystemExit)


def test_printing_is_shown_for_one_case_and_cut_short(capsys):
    verdict = check("cost", "for i in range(500):\n print('m is', m)\n0")
    assert str(verdict).count("m is 3") == 10
    assert "m is 4" not in str(verdict)
    assert capsys.readouterr() == ("", "")


def test_a_function_that_changes_its_input_cannot_spoil_the_next_check():
    check("cost", "x[0] = y[0] = t[0] = 99\n0")
    assert "x = [1, 2, 3]" in str(check("cost", "0"))


def test_bad_arguments_are_explained():
    with pytest.raises(linreg.LinregError, match=r"'costs'.*hypothesis, cost,"):
        linreg.check(linreg.cost, "costs")
    with pytest.raises(linreg.LinregError, match="without brackets"):
        linreg.check(0.5, "cost")
