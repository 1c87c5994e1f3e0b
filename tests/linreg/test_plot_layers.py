"""Curves, layers and charts, and what any figure does with an argument of the wrong kind."""

import contextlib
import inspect
import math
import re

import numpy as np
import pytest

import linreg
from linreg import LinregError, controls, plot
from linreg.plot import formulas
from tests.linreg.test_plot import X, Y, assert_drawable, numbers, outlines, to_data

RUN = linreg.gradient_descent(X, Y, 0.1, 5)


def drawn(panel, outline):
    return np.array([to_data(panel, *at) for at in np.reshape(numbers(outline), (-1, 2))])


@pytest.mark.parametrize("function", [np.sin, math.sin, lambda t: t if t > 1 else 1, lambda _: 2])
def test_a_function_of_one_number_or_of_an_array_is_drawn_where_it_lies(function):
    for figure, colour in [
        (plot.scatter(X, Y, function), "lr-line"),
        (plot.scatter(X, Y).line(function), "lr-line"),
        (plot.curve(function, (0, 3), [1, 2]), "lr-error"),
    ]:
        (panel,) = figure.panels
        x, y = drawn(panel, outlines(panel, colour)[0]).T
        assert y == pytest.approx(list(map(function, x)), abs=0.01)


def test_a_curve_is_left_out_where_it_has_no_value():
    (panel,) = plot.scatter(X, Y).line(lambda t: math.sqrt((t - 1) * (t - 2))).panels
    (outline,) = outlines(panel, "lr-line")
    assert outline.count("M") == 2
    assert not any(1.01 < x < 1.99 for x, _ in drawn(panel, outline))


def test_residuals_of_a_curve():
    assert str(plot.residuals([1, 2], [2, 3], lambda x: x**2)).endswith("(1, 1), (2, −1).")


def test_a_layer_leaves_the_first_figure_as_it_was():
    first = plot.scatter(X, Y).caption("note")
    before = first.svg()
    more = first.line([0, 1], "<a>").points([1], [2], "b", "ring").band([0, 1], [1, 1], "c")
    assert first.svg() == before
    assert re.findall(r">(&lt;a&gt;|b|c)</text>", more.svg()) == ["&lt;a&gt;", "b", "c"]
    assert str(more).endswith("c: At x = 1.5, a band runs from 1.5 to 2.5.\nnote")


def test_rows_of_theta_give_a_line_each():
    thetas = [[1, 1], [2, 0.5], [4, -1]]
    (panel,) = plot.scatter(X, Y).line(thetas, style="faint").panels
    segments = drawn(panel, "".join(outlines(panel, "lr-line"))).reshape(3, 2, 2)
    for theta, segment in zip(thetas, segments, strict=True):
        assert linreg.fit(*segment.T).theta == pytest.approx(theta, abs=0.01)


def test_the_bars_of_a_histogram_are_as_tall_as_their_counts():
    (panel,) = plot.histogram([0.5, 2.5, 2.6, 2.7, 3.5, 3.6], bins=4, x_range=(0, 4)).panels
    bars = np.reshape(numbers(outlines(panel, "lr-line", "fill")[0]), (-1, 5))
    tops = [to_data(panel, left, top) for left, _, top, _, _ in bars]
    np.testing.assert_allclose(tops, [(0, 1), (2, 3), (3, 2)], atol=0.01)


def test_each_series_passes_through_its_values():
    (panel,) = plot.series(X, {"a": Y, "b": X}).panels
    for colour, values in (("lr-line", Y), ("lr-error", X)):
        np.testing.assert_allclose(
            drawn(panel, outlines(panel, colour)[0]).T, [X, values], atol=0.01
        )


def test_a_range_may_be_an_array_or_leave_one_end_open():
    (usual,) = plot.scatter(X, Y).panels
    (panel,) = plot.scatter(X, Y, x_range=np.array([0, 5]), y_range=(0, None)).panels
    assert (panel.x.low, panel.x.high, panel.y.low, panel.y.high) == (0, 5, 0, usual.y.high)


def test_a_caption_prints_whatever_it_is_given():
    line = plot.formula("J = {J:d}, {theta}", J=2, theta=[1, 2])
    figure = plot.scatter(X, Y).caption(3.2, [1, 2], "a\nb", line, line[0])
    assert list(map(str, figure.lines)) == ["3.2", "[1, 2]", "a", "b", *["J = 2, [1, 2]"] * 2]


def test_show_uses_a_notebooks_display_and_otherwise_prints(monkeypatch, capsys):
    figure, shown = plot.scatter(X, Y), []
    figure.show()
    assert capsys.readouterr().out == f"{figure}\n"
    monkeypatch.setattr("builtins.display", shown.append, raising=False)
    figure.show()
    assert shown == [figure]


FIGURE = plot.scatter(X, Y)
CALLS = [
    (plot.scatter, X, Y, [1, 1]),
    (plot.residuals, X, Y, [1, 1]),
    (plot.curve, np.sin, (0, 1)),
    (plot.parabola, X, Y, 1),
    (plot.contours, X, Y, [1, 1]),
    (plot.surface, X, Y),
    (plot.cost_curve, RUN),
    (plot.histogram, Y),
    (plot.series, X, {"y": Y}),
    (plot.compare, linreg.step, "step", X, Y, RUN),
    (plot.formula, "J"),
    (FIGURE.line, [1, 1]),
    (FIGURE.points, X, Y),
    (FIGURE.band, [0, 1], [1, 1]),
    (formulas.hypothesis, [1, 1]),
    (formulas.cost, [1, 1], X, Y),
    (formulas.cost_terms, [1, 1], X, Y),
    (formulas.gradient, [1, 1], X, Y),
    (formulas.update, [1, 1], X, Y, 0.1),
    (formulas.progress, RUN, X, Y),
    (formulas.stability, RUN),
    (formulas.exact, X, Y),
    (controls.slider, "a", 0, 1, 0),
    (controls.choice, "a", [1, 2]),
    (controls.point, "a", (0, 0), (0, 1), (0, 1)),
    (controls.player, "a", 3),
]
ODD = [
    None,
    "a{",
    3.2,
    -1,
    math.nan,
    [],
    (0, None),
    (1, math.inf),
    np.array([0, 5]),
    [[1, 2]],
    {},
    len,
]


@pytest.mark.parametrize("call", CALLS, ids=lambda call: call[0].__qualname__)
def test_any_argument_gives_a_figure_or_our_own_error(call):
    function, *given = call
    signature = inspect.signature(function)
    for name, parameter in signature.parameters.items():
        is_flag = isinstance(parameter.default, bool)
        for odd in [] if is_flag or parameter.kind is parameter.VAR_KEYWORD else ODD:
            bound = signature.bind(*given)
            bound.arguments[name] = odd
            with contextlib.suppress(LinregError):
                result = function(*bound.args, **bound.kwargs)
                if isinstance(result, plot.Figure):
                    assert_drawable(result)


@pytest.mark.parametrize(
    ("first", "gap"), [(0, 1), (2009, 1), (1.7e9, 60), (1.7e9, 86400), (0, 1e-7)]
)
def test_a_printed_line_gives_its_predictions(first, gap):
    x = first + gap * np.arange(4)
    best = linreg.fit(x, [1.1, 1.3, 1.9, 2.03])
    typed = str(*formulas.hypothesis(best.theta)).removeprefix("h(x) = ").replace(" x", " * x")
    typed = typed.translate(str.maketrans("−⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "--0123456789")).replace("×10", "e")
    assert eval(typed) == pytest.approx(best.predict(x), abs=0.03)


def test_a_curve_that_is_out_of_sight_is_pointed_to():
    figure = plot.scatter(X, Y, lambda x: x**2 - 100)
    assert "beyond the edge" in str(figure)
    assert outlines(figure.panels[0], "lr-line", "fill")
