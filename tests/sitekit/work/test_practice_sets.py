"""Practice problems: fixed by their word, right, friendly, and diagnosed."""

import re
import zlib
from fractions import Fraction
from statistics import mean

import pytest

import linreg
from sitekit.runner.practice import answer
from sitekit.runner.practice.sets import TOPICS, problem_set

WORDS = [f"class {number}" for number in range(12)]


def numbers(problem):
    """The numbers that a reader is given, by name."""
    stated = re.findall(r"(θ₀|θ₁|α|x)\s=\s(−?\d+(?:\.\d+)?)", problem.question)
    found = {name: Fraction(value.replace("−", "-")) for name, value in stated}
    return found | {f"{name}s": [Fraction(n) for n in row] for name, row in problem.given.items()}


def of_topic(topic):
    return [problem for word in WORDS for problem in problem_set(word, [topic]).values()]


def by_hand(topic, given):
    xs, ys = given.get("xs"), given.get("ys")
    if topic == "prediction":
        return [given["θ₀"] + given["θ₁"] * given["x"]]
    if topic == "limit":
        return [2 / mean(x * x for x in xs)]
    variance = mean(x * x for x in xs) - mean(xs) ** 2
    if topic == "standardise":
        return [variance**0.5, (given["x"] - mean(xs)) / variance**0.5]
    slope = (mean(x * y for x, y in zip(xs, ys, strict=True)) - mean(xs) * mean(ys)) / variance
    best = [slope, mean(ys) - slope * mean(xs)]
    if topic == "line":
        return best
    errors = [given["θ₀"] + given["θ₁"] * x - y for x, y in zip(xs, ys, strict=True)]
    if topic == "cost":
        return [mean(e * e for e in errors) / 2]
    if topic == "r2":
        assert best == [given["θ₁"], given["θ₀"]]
        return [1 - sum(e * e for e in errors) / sum((y - mean(ys)) ** 2 for y in ys)]
    slopes = [mean(errors), mean(e * x for e, x in zip(errors, xs, strict=True))]
    if topic == "gradient":
        return slopes
    assert given["α"] < linreg.learning_rate_limit([float(x) for x in xs])
    return [given["θ₀"] - given["α"] * slopes[0], given["θ₁"] - given["α"] * slopes[1]]


@pytest.mark.parametrize("topic", TOPICS)
def test_answers_follow_from_what_the_reader_is_given(topic):
    for problem in of_topic(topic):
        expected = [float(value) for value in by_hand(topic, numbers(problem))]
        assert [part.value for part in problem.parts] == pytest.approx(expected, abs=1e-12)
        if topic not in ("limit", "r2"):  # those two are fractions
            assert expected == pytest.approx([round(value, 3) for value in expected], abs=1e-12)


@pytest.mark.parametrize("topic", TOPICS)
def test_the_arithmetic_of_each_worked_line_is_true(topic):
    for problem in of_topic(topic):
        lines = [
            re.search(r"= ([-\d(√][^=,]*) [=≈] (\S+)$", s.replace("−", "-")) for s in problem.steps
        ]
        assert lines[-1]
        for sum_, result in (line.groups() for line in lines if line):
            python = re.sub(r"√(\d+)", r"\1**0.5", sum_).replace("×", "*").replace("÷", "/")
            assert linreg.check_number(result, eval(python)).passed, problem.steps


def test_a_word_gives_the_problems_that_it_always_has():
    """Printed keys depend on these. Never change them."""
    cost = problem_set("3年b組", [])["cost/1/3年b組"]
    assert numbers(cost) == {"θ₀": 2, "θ₁": 3, "xs": [0, 2, 3, 5], "ys": [2, 11, 14, 19]}
    fingerprints = {
        topic: zlib.crc32(
            repr([sorted(numbers(problem).items()) for problem in of_topic(topic)]).encode()
        )
        for topic in TOPICS
    }
    assert fingerprints == {
        "prediction": 3686013026,
        "cost": 1990535113,
        "gradient": 1483527731,
        "update": 938118332,
        "limit": 420999088,
        "standardise": 3782733270,
        "line": 3315073296,
        "r2": 3483384723,
    }


def test_a_word_is_the_same_however_it_is_typed():
    assert answer("　３年Ｂ組 ", []) == answer("3年b組", [])
    assert answer("3年a組", [])["html"] != answer("3年b組", [])["html"]


def test_eight_different_problems_are_shared_among_the_topics():
    chosen = problem_set("a", ["r2", "unknown", "cost", "line"])
    assert [task.split("/")[0] for task in chosen] == ["cost"] * 3 + ["line"] * 3 + ["r2"] * 2
    assert chosen["cost/1/a"].steps == problem_set("a", [])["cost/1/a"].steps
    assert len({p.parts[0].value for p in problem_set("a", ["limit"]).values()}) == 8


@pytest.mark.parametrize(
    ("number", "typed", "advice"),
    [
        (1, ["3"], "Not quite"),
        (1, ["2"], "Now add θ₀"),
        (2, ["2.5"], "J is half of it"),
        (2, ["10"], "divide it by 2m"),
        (3, ["0.75", "0.75"], "multiply each error by its own x"),
        (3, ["-3/4", "-11/4"], "h − y, not y − h"),
        (5, ["1/25"], "twice as large"),
        (6, ["16", "-0.25"], "That is the variance"),
        (6, ["4.47", "-0.25"], "not by m − 1"),
        (7, ["-1.2", "1.4"], "don't add it"),
        (8, ["0.333"], "Subtract it from 1"),
    ],
)
def test_a_slip_is_named(number, typed, advice):
    verdict = answer("start", [], number, typed)
    assert not verdict["passed"]
    assert advice in verdict["message"]


def test_updating_one_parameter_after_the_other_is_named():
    problem = problem_set("start", [])["update/1/start"]
    given = numbers(problem)
    theta0, _ = by_hand("update", given)
    _, theta1 = by_hand("update", given | {"θ₀": theta0})
    assert "new value" in answer("start", [], 4, [str(theta0), str(theta1)])["message"]


def test_a_word_stays_text():
    assert "<i>" not in answer('"><i>', [])["html"]
