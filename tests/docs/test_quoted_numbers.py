"""Results that the text spells out, as a reader working by hand would, agree with linreg."""

import re

import numpy as np
import pytest
import yaml

import linreg
from linreg.i18n import LANGUAGES
from sitekit.markdown import values
from sitekit.pages import FENCE, chapters, page_file

X, Y = np.array([0, 1, 2, 3]), np.array([1, 3, 4, 4])
HOURS, MARKS = np.array([1, 2, 4, 5]), np.array([3, 2, 6, 9])
THREE = np.array([1, 2, 3])
BEST = linreg.fit(X, Y).theta
ICE = linreg.datasets.japan_ice_cream()
ICE_2018 = linreg.datasets.japan_ice_cream(years=2018)
DX, DY = X - X.mean(), Y - Y.mean()


def errors(theta, x=X, y=Y):
    return linreg.hypothesis(theta, x) - y


def table(*columns):
    return np.column_stack(columns).ravel()


# A page, the id of a heading or a quiz, and numbers that stand there one after another.
QUOTED = [
    ("line", "line", table([1, 2, 3, 4], *(column[[0, 3, 5, 7]] for column in ICE_2018))),
    ("line", "houses", table([1, 2, 3, 4], *linreg.datasets.houses())),
    ("cost", "errors", [*linreg.hypothesis([1, 1], X), *Y, *errors([1, 1])]),
    ("cost", "why-squares", errors([3, 0])),
    ("cost", "cost-line-b", errors(BEST)),
    ("cost", "numpy", [*errors([3, 0]) ** 2, sum(errors([3, 0]) ** 2)]),
    ("cost", "cost-by-hand", [*linreg.hypothesis([0, 2], X), *errors([0, 2])]),
    ("shape", "one-parameter", errors([0, 0], THREE, THREE)),
    ("shape", "contours", BEST),
    ("shape", "shape-parabola-value", errors([0, 4], THREE, THREE)),
    ("gradient", "by-hand", table(X, Y, errors([0, 0]), errors([0, 0]) * X)),
    ("gradient", "arrow", BEST),
    ("gradient", "finite-difference", linreg.gradient([0, 0], X, Y)),
    ("descent", "by-hand", linreg.gradient([0, 0], X, Y)),
    ("descent", "walk", BEST),
    ("descent", "exercise-loop", linreg.gradient_descent(X, Y, 0.1, 1000).theta),
    ("formula", "by-hand", table(DX, DY, DX * DY, DX**2)),
    ("review", "review-cost", [*linreg.hypothesis([1, 1], HOURS), *errors([1, 1], HOURS, MARKS)]),
    ("review", "review-gradient", errors([1, 1], HOURS, MARKS) * HOURS),
    ("review", "review-step", linreg.gradient([1, 1], HOURS, MARKS)),
    ("review", "review-step", 1 + 0.1 * linreg.gradient([1, 1], HOURS, MARKS)),
    ("review", "review-formula", [*HOURS - HOURS.mean(), *MARKS - MARKS.mean()]),
    ("review", "review-r-squared", [*(MARKS - MARKS.mean()) ** 2, 4 * MARKS.var()]),
]


def numbers(text):
    text = values.FIELD.sub("", text).replace("−", "-")
    return [float(found) for found in re.findall(r"-?\d+(?:\.\d+)?", text)]


def passage(page, language, name):
    text = page_file(page, language).read_text("utf-8")
    quiz = re.search(rf"^id: {name}$(.*?)^```", text, re.MULTILINE | re.DOTALL)
    return (quiz or re.search(rf"\{{#{name}[ }}](.*?)^#", text, re.MULTILINE | re.DOTALL))[1]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("page", "name", "results"), QUOTED, ids=[row[1] for row in QUOTED])
def test_worked_numbers_are_those_of_linreg(page, name, results, language):
    written = numbers(passage(page, language, name))
    runs = np.lib.stride_tricks.sliding_window_view(written, len(results))
    assert np.isclose(runs, results).all(axis=1).any(), f"{results} is not in {written}"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("page", [*chapters(), "review"])
def test_the_explanation_of_a_quiz_reaches_its_answer(page, language):
    text = values.substitute(page_file(page, language).read_text("utf-8"), page)
    bodies = [f["body"] for f in FENCE.finditer(text) if re.search("^answer:", f["body"], re.M)]
    assert bodies
    for quiz in map(yaml.safe_load, bodies):
        answer = eval(str(quiz["answer"]), values.names(page))
        fractions = [int(a) / int(b) for a, b in re.findall(r"\$(\d+)/(\d+)\$", quiz["why"])]
        exact_or_rounded = [[answer], [float(f"{answer:.3g}")]]
        assert np.isclose(numbers(quiz["why"]) + fractions, exact_or_rounded).any(), quiz["id"]


def test_the_ice_cream_arrives_at_one_rate_and_diverges_at_the_next():
    arrived = linreg.gradient_descent(*ICE, 0.004, 30_000).theta
    assert list(arrived.round(1)) == list(linreg.fit(*ICE).theta.round(1)) == [-120.3, 39.4]
    assert linreg.gradient_descent(*ICE, 0.005, 30_000).status == "diverged"


def test_the_ice_cream_line_falls_short_in_high_summer():
    above = errors(linreg.fit(*ICE).theta, *ICE)[ICE.x > 30] < 0
    assert above.all()


def test_the_three_points_first_climb_at_the_rate_that_the_text_gives():
    costs = [
        linreg.gradient_descent(THREE, THREE, rate, 8, intercept=False).costs
        for rate in (0.42, 0.43)
    ]
    assert [run[-1] > run[0] for run in costs] == [False, True]


def test_updating_in_turn_is_the_quicker_and_the_more_stable_on_the_practice_points():
    names = values.names("descent")
    steps, together, in_turn = names["steps_needed"], names["together"], names["in_turn"]
    assert (steps(together, 0.1), steps(in_turn, 0.1), steps(in_turn, 0.5)) == (224, 209, 27)
    assert linreg.gradient_descent(X, Y, 0.5, 1000).status == "diverged"


def test_five_standardised_inputs_diverge_at_a_rate_of_one():
    names = values.names("many-inputs")
    x, y = names["five"]
    assert names["five_limit"] == pytest.approx(0.83535, abs=5e-6)
    assert linreg.gradient_descent(linreg.standardise(x), y, 1, 50).status == "diverged"
