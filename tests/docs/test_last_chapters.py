"""What the chapters on curves, certainty and networks say, against what their cells compute."""

import re
from itertools import product
from xml.etree import ElementTree

import numpy as np
import pytest

import linreg
from linreg.i18n import add_catalogue
from sitekit.paths import CELLS, DOCS
from tests.docs.test_figures import extremes
from tests.support.cells import names_after, run

CLASSIFIER = ("beyond/loop", "beyond/logistic")
NETWORK = (*CLASSIFIER, "beyond/network", "beyond/nudge")
ABOVE = {"beyond_logistic": CLASSIFIER, "beyond_network": NETWORK}
FIGURES = [
    file.stem
    for file in sorted((CELLS / "figures").glob("*.py"))
    if file.stem.startswith(("curves_", "certainty_", "beyond_"))
]


def frame(name, values=None):
    """A figure's variables, with the figure itself and its controls."""
    names = names_after(*ABOVE.get(name, ()))
    names["figure"], names["declared"] = run(f"figures/{name}", names, values)
    return names


def captioned(name, values):
    """The numbers that end the lines of the caption."""
    return [
        float(str(line).split()[-1].lstrip("±"))
        for line in frame(name, values)["figure"].lines
        if str(line)[-1].isdigit()
    ]


@pytest.mark.parametrize("name", FIGURES)
def test_a_figure_moves_between_still_axes_and_has_no_english_in_japanese(name):
    add_catalogue(DOCS / "locale")
    linreg.set_language("ja")
    declared = frame(name)["declared"]
    labels = [control.label for control in declared]
    settings = list(product(*map(extremes, declared)))
    drawn = [frame(name, dict(zip(labels, values, strict=True)))["figure"] for values in settings]
    assert len({str(figure) for figure in drawn}) > 1
    assert len({tuple(panel.axes() for panel in figure.panels) for figure in drawn}) == 1
    for figure in drawn:
        assert not re.search(r"\b(nan|inf)\b", figure.svg())
        assert not re.findall(
            "[a-z]{3,}", " ".join(ElementTree.fromstring(figure.svg()).itertext())
        )


@pytest.mark.parametrize(("degree", "rmses"), [(1, [122, 150]), (2, [62, 101]), (9, [35, 1828])])
def test_training_error_falls_while_the_other_years_error_turns_up(degree, rmses):
    assert captioned("curves_degree", {"degree": degree}) == rmses
    known = frame("curves_degree")
    assert [round(known[curve][degree - 1]) for curve in ("seen", "unseen")] == rmses


def test_the_best_degree_is_3_and_degree_9_misses_most_beyond_its_data():
    known = frame("curves_degree", {"degree": 9})
    assert np.all(np.diff(known["seen"]) < 0) and np.argmin(known["unseen"]) + 1 == 3
    x, train = known["x"], known["train"]
    squares = (known["h"](x) - known["y"]) ** 2
    assert squares[(x < x[train].min()) | (x > x[train].max())].sum() > 0.9 * squares.sum()


@pytest.mark.parametrize(("degree", "rmse"), [(1, 144.27), (2, 95.22), (9, 88.79)])
def test_rmse_on_all_the_months(degree, rmse):
    x, y = linreg.datasets.japan_ice_cream()
    table = linreg.powers(x, degree)
    assert round(linreg.rmse(linreg.fit(table, y).theta, table, y), 2) == rmse


def test_the_parabola_worked_by_hand_is_the_fitted_one():
    theta = names_after("curves/parabola")["best"].theta
    assert [round(theta[0]), *theta[1:].round(1)] == [746, -57.5, 2.4]


def test_the_best_penalty_is_where_the_text_says():
    penalties = np.logspace(-7, 3, 21)
    unseen = [captioned("curves_penalty", {"λ": penalty})[1] for penalty in penalties]
    assert penalties[np.argmin(unseen)] == pytest.approx(0.1)


def test_the_test_error_is_the_larger_because_spending_grew():
    known = names_after("curves/parabola", "curves/test_once")
    d = known["best"]
    assert known["last"] > known["lowest"]
    table, y = known["part"](known["test"], d)
    assert np.mean(y - linreg.hypothesis(known["theta"], table)) > known["last"] / 2


@pytest.mark.parametrize(("m", "spread"), [(0, 6.9), (1, 3.4), (2, 1.7)])
def test_the_spread_of_slopes_is_the_standard_error_and_halves_with_4_times_the_data(m, spread):
    known = frame("certainty_samples", {"redraws": 200, "m": m})
    fits = [linreg.fit(known["x"], y) for y in known["ys"]]
    np.testing.assert_allclose(known["lines"], [best.theta for best in fits])
    assert round(known["slopes"].std(), 1) == spread
    assert np.mean([best.stderr[1] for best in fits]) == pytest.approx(spread, rel=0.05)


def test_the_bands_are_those_of_the_covariance_matrix():
    known = frame("certainty_bands", {"m": 30})
    _, covariance = np.polyfit(known["x"], known["y"], 1, cov=True)
    assert known["line_doubt"](35) == pytest.approx(2 * np.sqrt([35, 1] @ covariance @ [35, 1]))
    assert captioned("certainty_bands", {"m": 500}) == [13, 300]


def test_squares_win_under_bell_shaped_noise_and_lose_to_a_few_outliers():
    squares, absolute = captioned("certainty_squares", {"outliers (%)": 0})
    assert absolute / squares == pytest.approx(1.25, abs=0.03)
    squares, absolute = captioned("certainty_squares", {"outliers (%)": 2})
    assert absolute < squares


def test_resampling_comes_close_to_the_standard_error():
    known = names_after("certainty/summary", "certainty/resample")
    assert np.std(known["slopes"]) == pytest.approx(1.76834, rel=0.05)


def test_the_loop_is_the_readers_own_letter_for_letter():
    answer, reused = (
        (CELLS / f"{cell}.py").read_text("utf-8").partition("def gradient_descent")[2]
        for cell in ("exercises/gradient_descent_solution", "beyond/loop")
    )
    assert answer == reused != ""


def test_the_classifier_walks_down_the_cross_entropy_to_a_border_near_25_degrees():
    known = frame("beyond_logistic", {"step": 100})
    x, y, theta = known["x"], known["y"], known["theta"]

    def cost(t):
        s = t[0] + t[1] * x
        return np.mean(np.logaddexp(0, s) - y * s)

    slopes = [(cost(theta + nudge) - cost(theta - nudge)) / 2e-6 for nudge in 1e-6 * np.eye(2)]
    assert known["gradient"](theta, x, y) == pytest.approx(slopes, rel=1e-5)
    assert known["h"](25) < 0.5 < known["h"](26)


def test_nudging_the_network_prints_the_same_numbers_as_its_gradient():
    known = names_after(*NETWORK)
    gradient = known["gradient"](known["start"], known["x"], known["y"])
    assert repr(known["slopes"].round(4)) == repr(gradient.round(4))


def test_the_start_decides_what_the_network_learns():
    a, b, c, zero = (
        frame("beyond_network", {"steps (×5)": 60, "starting values": n}) for n in range(4)
    )
    rmses = [np.sqrt(np.mean(known["errors"] ** 2)) for known in (a, b, c, zero)]
    assert rmses == pytest.approx([69, 114, 241, 293], abs=1)
    assert np.ptp(zero["theta"], axis=1) == pytest.approx([0, 0, 0], abs=1e-9)


def test_momentum_reaches_the_bottom_unless_there_is_too_much():
    costs = {beta: captioned("beyond_momentum", {"β": beta}) for beta in (0, 0.8, 0.85, 0.95)}
    assert costs[0][0] == costs[0][1] > 0.45
    assert costs[0.95][0] > 0.2
    assert min(theta[0] for theta in frame("beyond_momentum", {"β": 0.95})["path"]) < -1.5
    assert [costs[0.8][0], costs[0.85][0]] == pytest.approx([0.125, 0.125], abs=0.01)
