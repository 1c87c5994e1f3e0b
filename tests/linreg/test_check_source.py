"""linreg.check, where it can read the function's source, as in a cell or a notebook."""

import linecache
import re
import sys

import numpy as np
import pytest

import linreg
from linreg.grading import functions
from linreg.grading.exercises import EXERCISES

SUPPLIED = {name: getattr(linreg, name) for name in ("hypothesis", "cost", "gradient", "step")}
BOTH = "d0, d1 = gradient(theta, x, y)\n"
LOOP = "theta = start\nfor _ in range(steps):\n "
ERRORS = "e = hypothesis(theta, x) - y\n"
SEARCH = (
    "best, low = 0, {}\nfor s in slopes:\n j = cost([0, s], x, y)\n if j < low:\n  best, low = s, j"
)


@pytest.fixture(autouse=True)
def no_hurry(monkeypatch):
    """So that no result depends on the speed of the machine."""
    monkeypatch.setattr(functions, "_SECONDS", 600)


def run(code, **variables):
    linecache.cache["<cell>"] = (len(code), None, code.splitlines(keepends=True), "<cell>")
    variables |= {"np": np, **SUPPLIED}
    exec(compile(code, "<cell>", "exec"), variables)
    return variables


def written(exercise, body, before="", **variables):
    head = f"def {exercise}({', '.join(EXERCISES[exercise].cases[0])}):\n"
    code = before + head + "".join(f" {line}\n" for line in body.split("\n"))
    return run(code, **variables)[exercise]


def check(exercise, body, **options):
    return linreg.check(written(exercise, body, **options), exercise)


@pytest.mark.parametrize(
    ("exercise", "body", "mistake", "line", "change"),
    [
        (
            "step",
            "new = theta[:]\nfor j in (0, 1):\n"
            " new[j] = theta[j] - learning_rate * gradient(theta, x, y)[j]\nreturn new",
            *("sequential_update", 2, "new = theta.copy()"),
        ),
        (
            "step",
            BOTH + "a = learning_rate\nreturn [theta[0] - a * d0, theta[1] - a * d0]",
            *("unused_name", 4, "theta[1] - a * d1"),
        ),
        (
            "step",
            BOTH + "a = learning_rate\nreturn [theta[0] - a * d0, theta[0] - a * d1]",
            *("index", 4, "theta[1] - a * d1"),
        ),
        (
            "step",
            BOTH + "t0 = theta[0] - 0.1 * d0\nt1 = theta[1] - 0.1 * d1\nreturn [t0, t1]",
            *("literal", 3, "learning_rate * d1"),
        ),
        (
            "step",
            "g = np.clip(gradient(theta, x, y), -1e6, 1e6)\nreturn theta - learning_rate * g",
            *("extra", 2, "g = gradient(theta, x, y)"),
        ),
        (
            "step",
            ERRORS + "return theta + learning_rate * np.array([e.mean(), (e * x).mean()])",
            *("flipped_sign", 3, "theta - learning_rate"),
        ),
        (
            "step",
            "e = y - hypothesis(theta, x)\n"
            "return theta - learning_rate * np.array([e.mean(), (e * x).mean()])",
            *("flipped_sign", 2, "hypothesis(theta, x) - y"),
        ),
        (
            "gradient_descent",
            LOOP + "theta = theta - learning_rate * step(theta, x, y, learning_rate)\nreturn theta",
            *("extra", 4, "theta = step(theta, x, y, learning_rate)"),
        ),
        (
            "gradient_descent",
            LOOP + "new = step(theta, x, y, learning_rate)\n"
            " if cost(new, x, y) > cost(theta, x, y):\n  break\n theta = new\nreturn theta",
            *("extra_line", 5, "learning_rate)\n  theta = new"),
        ),
        (
            "gradient_descent",
            LOOP + "new = step(theta, x, y, learning_rate)\n"
            " if abs(new - theta).max() < 1e-6:\n  return new\n theta = new\nreturn theta",
            *("extra_line", 5, "learning_rate)\n  theta = new"),
        ),
        (
            "gradient_descent",
            "theta = start\ng = 0\nfor _ in range(steps):\n g = g + gradient(theta, x, y)\n"
            " theta = theta - learning_rate * g\nreturn theta",
            *("reset", 3, "range(steps):\n  g = 0"),
        ),
        (
            "gradient_descent",
            LOOP + "theta = step(start, x, y, learning_rate)\nreturn theta",
            *("one_step", 4, "step(theta, x"),
        ),
        (
            "gradient_descent",
            "for step in range(steps):\n start = step(start, x, y, learning_rate)\nreturn start",
            *("error", 2, "for step_number in"),
        ),
        (
            "gradient_descent",
            "t = start\ng = 0\nfor _ in range(steps):\n for i in range(len(x)):\n"
            "  g += gradient(t, x[i : i + 1], y[i : i + 1])\n"
            " t = t - learning_rate * g / len(x)\nreturn t",
            *("reset", 3, "range(steps):\n  g = 0"),
        ),
        ("larger", "if a > b:\n big = a\nbig = b\nreturn big", "line_order", 4, "big = b\n if"),
        (
            "add_up",
            "t = 0\nwhile numbers:\n t += numbers.pop()\nreturn t",
            *("changed_input", 4, "numbers.copy()"),
        ),
        ("slope_cost", "return cost([0, theta1[1]], x, y)", "error", 2, "[0, theta1]"),
        ("rmse", ERRORS + "return (e**2).sum() ** 0.5 / len(x)", "reach", 3, "len(x)) ** 0.5"),
        ("best_slope", SEARCH.format(0) + "\nreturn best", "starting_value", 2, 'float("inf")'),
        ("best_slope", SEARCH.format(1000) + "\nreturn best", "starting_value", 2, 'float("inf")'),
        ("best_slope", SEARCH.format("np.inf") + "\n  return best", "indentation", 7, "\n return"),
        ("gradient", ERRORS + "return [e.mean, (e * x).mean()]", "not_numbers", 3, "[e.mean(),"),
        ("gradient", ERRORS + "return [sum(e), sum(e * x)]", "missing_mean", 3, "x) / len(x)]"),
        ("gradient", ERRORS + "a = e.sum()\nb = e.mean()\nreturn a, b", "several", 3, "(e * x)"),
        ("cost", ERRORS + "return 1 // len(x) * (e @ e) / 2", "operator", 3, "1 / len(x)"),
        ("cost", ERRORS + "return (e @ e) / 2 * len(x)", "half_times_m", 3, "(2 * len(x))"),
        ("cost", ERRORS + "print(e @ e / 2 / len(x))", "no_return", 3, "return e @ e"),
        ("slope_limit", "return 2 / (x*2).mean()", "operator", 2, "(x**2)"),
        ("hypothesis", "θ = theta\nreturn θ(0) + θ(1) * x", "error", 3, "θ[0] + θ[1] * x"),
        ("rmse", ERRORS + "return np.sqrt(e @ e) / len(x)", "reach", 3, "(e @ e / len(x))"),
        (
            "add_up",
            "t, i = 0, 0\nwhile i < len(numbers):\n t += numbers[i]\nreturn t",
            *("endless", 3, "i += 1"),
        ),
    ],
)
def test_the_line_is_pointed_to_and_the_change_held_back(exercise, body, mistake, line, change):
    verdict = check(exercise, body)
    assert (verdict.passed, verdict.mistake, verdict.line) == (False, mistake, line), verdict
    assert f"line {line}" in verdict.message
    assert change in verdict.change
    assert verdict.change not in verdict.message


def test_a_slip_in_a_helper_is_found_and_told_in_japanese():
    linreg.set_language("ja")
    helper = "def sigmoid(z):\n return 1 / (1 + np.exp(z))\n"
    body = "e = sigmoid(theta[0] + theta[1] * x) - y\nreturn [e.mean(), (e * x).mean()]"
    verdict = check("logistic_gradient", body, before=helper)
    assert "2 行目の「z」を見直しましょう。" in verdict.message
    assert "np.exp(-z)" in verdict.change


@pytest.mark.parametrize(
    ("factor", "written"),
    [("-2 * m", "−2m"), ("m * m / 2", "m²/2"), ("1 / (2 * m)", "1/(2m)"), ("m / a", "m/α")],
)
def test_each_component_gets_its_own_factor(factor, written):
    def step(theta, x, y, a):
        return theta - a * linreg.gradient(theta, x, y) * [1, eval(factor, {"m": len(x), "a": a})]

    assert linreg.check(step, "step").message.splitlines()[:2] == [
        "The change in θ0 is right.",
        f"The change in θ1 is always {written} times the right value.",
    ]


def test_the_last_right_quantity_is_told_when_no_small_change_helps():
    verdict = check("rmse", ERRORS + "squares = e**2\nreturn np.ptp(np.cos(squares))")
    assert (verdict.mistake, verdict.line, verdict.change) == ("last_right", None, None)
    assert "“squares” on line 3 is right" in verdict.message
    assert re.search("the sum of the squared errors.* 21", verdict.message)


@pytest.mark.parametrize(
    "body",
    [
        "return theta - learning_rate * gradient(theta, x, y)",
        "new = []\nfor t, d in zip(theta, gradient(theta, x, y)):\n"
        " new.append(t - learning_rate * d)\nreturn new if theta else None",
        "theta -= learning_rate * gradient(theta, x, y)\nreturn theta",
        "return theta - learning_rate * np.clip(gradient(theta, x, y), -1e4, 1e4)",
        "new = theta[:]\nfor j in (0, 1):\n"
        " new[j] = theta[j] - learning_rate * gradient(theta, x, y)[j]\nreturn new",
    ],
)
def test_the_figure_agrees_with_the_verdict(body):
    step = written("step", body)
    x, y = [0, 1, 2, 3], [1, 3, 4, 4]
    figure = linreg.plot.compare(step, "step", x, y, linreg.gradient_descent(x, y, 0.3, 12))
    assert ("✓" in str(figure)) == linreg.check(step, "step").passed


def test_a_value_that_drifts_during_a_loop_is_not_called_right():
    body = "z = x.copy()\nfor i in range(len(z)):\n z[i] = (z[i] - z.mean()) / z.std()\nreturn z"
    assert "is right" not in check("standardise", body).message


def test_changed_copies_leave_the_readers_variables_alone():
    calls = []
    verdict = check("total_price", "calls.append(1)\nreturn price + count", calls=calls)
    assert verdict.change
    with_source, calls = len(calls), []
    linreg.check(lambda price, count: calls.append(1) or price + count, "total_price")
    assert with_source <= len(calls)


def test_code_that_writes_a_file_is_not_run_with_changes(tmp_path):
    body = "with open(path, 'w') as log:\n log.write('x')\nreturn price + count"
    assert check("total_price", body, path=str(tmp_path / "log")).change is None


def test_code_that_builds_large_arrays_is_not_run_with_changes():
    assert check("total_price", "return np.ones(10**4)[0] * price + count").change is None


@pytest.mark.parametrize("name", ["add_up", "predict", "fit"])
@pytest.mark.parametrize("value", ["{}", "[]", "1j", "[1, [2, 3]]", "10**400", "np.nan", "exit()"])
def test_any_odd_result_gets_a_verdict(name, value):
    assert not check(name, f"return {value}", exit=sys.exit).passed


def test_a_change_that_loops_inside_numpy_is_stopped():
    body = "join = np.c_\nreturn (join[np.ones(len(x)), x] @ theta).sum()"  # np.array(join) hangs
    assert check("predict", body).change.endswith("x] @ theta")


def test_a_change_that_puts_a_list_inside_itself_is_stopped():
    body = "out = []\nfor v in x:\n h = theta[1] * v\n out.append(h)\nreturn np.array(out)"
    assert "+ theta[0]" in check("hypothesis", body).change


def test_a_common_slip_is_found_however_slow_the_machine(monkeypatch):
    monkeypatch.setattr(functions, "_SECONDS", 0)
    assert check("step", "return theta + learning_rate * gradient(theta, x, y)").change


def test_a_total_that_outlives_the_call_is_named():
    verdict = check("add_up", "t[0] += sum(numbers)\nreturn t[0]", before="t = [0]\n")
    assert verdict.mistake == "not_repeatable"


def test_source_that_has_been_edited_since_is_not_blamed():
    wrong = run("def total_price(price, count):\n return price + count\n")["total_price"]
    run("def total_price(price, count):\n return price - count\n")
    assert linreg.check(wrong, "total_price").change is None


def test_a_debugger_keeps_its_hook():
    before = sys.gettrace()
    sys.settrace(hook := lambda *_: None)
    try:
        check("larger", "return a")
        assert sys.gettrace() is hook
    finally:
        sys.settrace(before)


def test_a_notebook_folds_the_change_and_shows_code_as_text():
    html = check("larger", "if a<b: return a\nreturn b")._repr_html_()
    shown, folded = html.split("<details>")
    assert "a&lt;b" in shown
    assert "a&gt;b" in folded
