"""What is drawn is read back out of the SVG and compared with the mathematics."""

import math
import re
from xml.etree import ElementTree

import numpy as np
import pytest

import linreg
from linreg import LinregError, controls, plot
from linreg.plot import formulas
from linreg.plot.axis import LONGEST_TICK, Axis, span
from linreg.plot.comparison import EXERCISES
from linreg.plot.notation import number
from linreg.plot.panel import HEIGHT, WIDTH

X, Y = [0, 1, 2, 3], [1, 3, 4, 4]
SVG = "{http://www.w3.org/2000/svg}"


def numbers(text):
    return [float(found) for found in re.findall(r"-?\d+\.?\d*", text)]


def outlines(panel, colour, attribute="stroke"):
    paths = ElementTree.fromstring(panel.svg()).iter(SVG + "path")
    return [path.get("d") for path in paths if colour in path.get(attribute, "")]


def to_data(panel, across, down):
    left, right, top, bottom = panel.extent
    return np.array([left + across / WIDTH * (right - left), top + down / HEIGHT * (bottom - top)])


def assert_drawable(figure):
    for panel in figure.panels:
        for path in ElementTree.fromstring(panel.svg()).iter(SVG + "path"):
            assert not re.search("nan|inf", path.get("d"))
            assert max(map(abs, numbers(path.get("d"))), default=0) < 1e6


def test_the_line_and_the_points_are_where_the_axes_say():
    (panel,) = plot.scatter(X, Y, [-3, 4]).panels
    for end in np.reshape(numbers(outlines(panel, "lr-line")[0]), (-1, 2)):
        x, y = to_data(panel, *end)
        assert y == pytest.approx(-3 + 4 * x, abs=0.01)
    dots = np.reshape(numbers(outlines(panel, "lr-data")[0]), (-1, 3))[:, :2]
    drawn = [to_data(panel, *dot) for dot in dots]
    np.testing.assert_allclose(drawn, np.transpose([X, Y]), atol=0.01)


def test_the_axes_through_the_origin_are_drawn_darker_than_the_grid():
    (panel,) = plot.scatter([-1, 3], [-2, 5]).panels
    (axes,) = outlines(panel, "currentColor")
    across, down = re.search(r"M(\S+) \d+V\d+M\d+ (\S+)H\d+$", axes).groups()
    assert to_data(panel, float(across), float(down)) == pytest.approx((0, 0), abs=0.01)


def test_squares_are_square_and_as_tall_as_the_errors():
    (panel,) = plot.scatter(X, Y, [2, 0], errors="squares", x_range=(-50, 50)).panels
    squares = [numbers(outline) for outline in outlines(panel, "lr-error", "fill")]
    assert len(squares) == len(X)
    for (across, point, line, width, _), y in zip(squares, Y, strict=True):
        assert abs(width) == pytest.approx(abs(line - point), abs=0.15)
        height = to_data(panel, across, line)[1] - to_data(panel, across, point)[1]
        assert height == pytest.approx(2 - y, abs=0.01)


@pytest.mark.parametrize(("x", "y"), [(X, Y), tuple(linreg.datasets.houses())])
def test_j_is_constant_along_the_contour_through_theta(x, y):
    theta = 1.5 * linreg.fit(x, y).theta
    (panel,) = plot.contours(x, y, theta).panels
    arcs = np.reshape(numbers(outlines(panel, "lr-error")[-1])[2:], (4, 7))
    heights = [linreg.cost(to_data(panel, *arc[-2:]), x, y) for arc in arcs]
    assert heights == pytest.approx([linreg.cost(theta, x, y)] * 4, rel=0.01)


@pytest.mark.parametrize("theta", [(0, 0), (3, 0.2), (1, 2), (-1, 2)])
def test_the_gradient_is_drawn_uphill_at_right_angles_to_the_contour(theta):
    (panel,) = plot.contours(X, Y, theta, arrow=True, x_range=(-2, 5), y_range=(-1, 5)).panels
    tail, tip = np.reshape(numbers(outlines(panel, "currentColor")[-1]), (2, 2))
    along = (tip - tail) / math.dist(tip, tail)

    def rise(direction):
        ahead, behind = (to_data(panel, *tail + sign * direction) for sign in (0.1, -0.1))
        return linreg.cost(ahead, X, Y) - linreg.cost(behind, X, Y)

    assert abs(rise(along[::-1] * (1, -1))) < 0.03 * rise(along)


def test_a_handle_maps_back_to_its_point():
    theta = controls.point("θ", (3, -0.5), x=(-2, 5), y=(-1, 3))
    for figure in (plot.contours(X, Y, theta, arrow=True), plot.scatter(X, Y, handles=[theta])):
        (panel,) = figure.panels
        (handle,) = panel.handles
        assert handle.label == "θ"
        assert to_data(panel, handle.left * WIDTH, handle.top * HEIGHT) == pytest.approx(theta)


@pytest.mark.parametrize("rate", [0.5, 10, 1e70, 1e300])
def test_a_diverging_run_is_drawable_and_says_so(rate):
    run = linreg.gradient_descent(X, Y, rate, 5000)
    figure = plot.side_by_side(
        plot.contours(X, Y, path=run.path),
        plot.scatter(X, Y, run.theta, errors="squares"),
        plot.cost_curve(run),
        plot.cost_curve(run, y_range=(0.1, 100)),
    )
    assert_drawable(figure)
    assert all("diverges</text>" in panel.svg() for panel in figure.panels[2:])


@pytest.mark.parametrize("theta", [(1e300, 1e300), (-1e300, 0), (0, 1e12), (1e308, -1e308)])
def test_a_line_may_be_far_out_of_sight(theta):
    assert_drawable(plot.scatter(X, Y, theta, errors="squares"))
    assert_drawable(plot.contours(X, Y, theta, x_range=(0, 3), y_range=(0, 3)))


@pytest.mark.parametrize("offset", [0, -3.5, 1.7e9, 1.7e18, -1e-7])
@pytest.mark.parametrize("width", [0, 1e-200, 1e-9, 0.03, 1, 180, 7e4, 3e11, 1e200])
def test_ticks_are_few_short_distinct_and_mean_what_the_title_says(offset, width):
    axis = Axis("t", *span([offset, offset + width]))
    ticks, title = axis.ticks(5)
    assert 2 <= len(set(ticks.values())) == len(ticks) <= 5
    assert max(map(len, ticks.values())) <= LONGEST_TICK

    def read(text):
        return float(
            text.translate(str.maketrans("−⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "--0123456789")).replace("×10", "e")
        )

    sign, origin, unit = re.fullmatch(r"t(?: ([−+]) (\S+))?(?: \((\S+)\))?", title).groups()
    for value, label in ticks.items():
        meant = read(label + (unit or "")) - read((sign or "") + (origin or "0"))
        assert meant == pytest.approx(value, rel=0, abs=0.02 * (axis.high - axis.low))


@pytest.mark.parametrize(
    ("x", "y"), [([5], [5]), ([0, 0], [0, 0]), ([1e-200, 2e-200], [1e200, 3e200])]
)
def test_odd_data_are_drawn(x, y):
    assert_drawable(plot.side_by_side(plot.scatter(x, y, [0, 1]), plot.residuals(x, y, [0, 1])))


def test_timestamps_and_perfect_fits_are_drawn():
    for x in (1.7e9 + np.array([0, 60, 120, 180]), np.arange(4.0)):
        y = [1, 2, 3, 4]
        run = linreg.gradient_descent(x, y)
        figures = plot.contours(x, y, path=run.path), plot.cost_curve(run), plot.surface(x, y)
        assert_drawable(plot.side_by_side(*figures, plot.residuals(x, y, run.theta)))


def test_a_description_tells_close_values_apart():
    assert "(1700000000, 1), (1700000060, 2)" in str(plot.scatter([1.7e9, 1.7e9 + 60], [1, 2]))


def test_many_rows_give_a_small_picture_that_keeps_the_outlier():
    x = np.random.default_rng(0).normal(size=200_000)
    y = 2 * x
    x[77], y[77] = 3, -7
    (panel,) = plot.scatter(x, y).panels
    assert len(panel.svg()) < 20_000
    dots = np.reshape(numbers("".join(outlines(panel, "lr-data"))), (-1, 3))
    assert min(math.dist(to_data(panel, *dot[:2]), (3, -7)) for dot in dots) < 0.3


def test_residuals_of_many_inputs_stand_against_the_prediction():
    figure = plot.residuals([[1, 2], [3, 5]], [4, 9], [0, 1, 1])
    assert str(figure).endswith("prediction h. The points are (3, 1), (8, 1).")


@pytest.mark.parametrize(
    "label",
    ['</text><script>"&{x}', "a\x00\x1b\n\ud800\uffffb", "気温" * 5000, "", 7],
    ids=range(5),
)
def test_labels_stay_text(label, tmp_path):
    figure = plot.scatter(X, Y, None, label, label).caption(str(label)[:99])
    for name in ("figure.svg", "figure.html"):
        figure.save(tmp_path / name)
        assert "<script" not in (tmp_path / name).read_text("utf-8")
    image = ElementTree.parse(tmp_path / "figure.svg").getroot()
    assert len(figure.panels[0].svg()) < 5000
    if "script" in str(label):
        assert label in image.itertext()


def test_a_saved_image_needs_nothing_from_the_site(tmp_path):
    plot.scatter(X, Y, [1, 1]).caption(formulas.hypothesis([1, 1])).save(tmp_path / "a.SVG")
    saved = (tmp_path / "a.SVG").read_text("utf-8")
    assert "var(" not in saved
    assert "h(x) = 1.00 + 1.00 x" in "".join(ElementTree.fromstring(saved).itertext())


@pytest.mark.parametrize(
    ("draw", "cause"),
    [
        (lambda: plot.scatter(X, Y[:3]), "3"),
        (lambda: plot.scatter(X, [1, math.nan, 2, 3]), "(?i)nan"),
        (lambda: plot.scatter([[1, 2], [3, 4]], [1, 2]), "one input"),
        (lambda: plot.scatter(X, Y, [1, 2, 3]), "shape"),
        (lambda: plot.scatter(X, Y, errors="circles"), "circles"),
        (lambda: plot.scatter(X, Y, x_range=(3, 0)), "from 3 to 0"),
        (lambda: plot.scatter(X, Y).save("figure.png"), "figure.png"),
        (lambda: plot.contours(X, Y, path=[1, 2, 3]), "path"),
        (lambda: plot.cost_curve([3, 2, 1]), "gradient_descent"),
        (lambda: plot.cost_curve(linreg.gradient_descent(X, [1e200, 3, 4, 4])), "too large"),
        (lambda: plot.curve(lambda t: [1, 2], (0, 1)), "for each"),
        (lambda: plot.side_by_side([plot.scatter(X, Y)]), "commas"),
        (lambda: plot.formula("{J}"), "{J}"),
    ],
)
def test_bad_input_names_its_cause(draw, cause):
    with pytest.raises(LinregError, match=cause):
        draw()


def test_numbers_are_written_as_in_a_textbook():
    written = [number(-0.001, ".2f"), number(-2.5e300, ".2f"), number(49541.6), number(1e-7)]
    assert written == ["0.00", "−2.5×10³⁰⁰", "49540", "1×10⁻⁷"]


def caption(lines):
    return ["".join(span.text for span in line).strip() for line in lines]


def test_formulas_show_the_working():
    assert caption(formulas.update([0, 0], X, Y, 0.1)) == [
        "θ₀ := 0.000 − 0.1 × (−3.00) = 0.300",
        "θ₁ := 0.000 − 0.1 × (−5.75) = 0.575",
    ]
    assert caption(formulas.cost_terms([1, 1], X, Y)) == [
        "h − y = 0.0, −1.0, −1.0, 0.0",
        "J = (0.00 + 1.00 + 1.00 + 0.00)",
        "÷ (2 × 4) = 0.250",
    ]
    assert caption(formulas.exact(X, Y))[1::2] == [
        "= 5.00 / 5.00 = 1.00",
        "= 3.00 − 1.00 × 1.50 = 1.50",
    ]


def test_a_symbol_and_its_number_share_a_colour():
    html = plot.scatter(X, Y).caption(plot.formula("the θ₁ is {theta1}", theta1=2)).readout_html()
    assert re.findall(r"--lr-(\w+)[^>]*>(.)", html) == [("theta1", "θ"), ("theta1", "2")]
    assert plot.scatter(X, Y).readout_html() == ""


@pytest.mark.parametrize("exercise", EXERCISES)
def test_the_readers_function_cannot_spoil_the_correct_path_or_the_data(exercise):
    def overwrites_its_arguments(*given):
        result = getattr(linreg, exercise)(*given)
        for array in given:
            if isinstance(array, np.ndarray):
                array[:] = 99
        return getattr(result, "theta", result)

    x, y = np.array(X, dtype=float), np.array(Y, dtype=float)
    correct = linreg.gradient_descent(x, y, 0.3, 10)
    path = correct.path.tolist()
    figure = plot.compare(overwrites_its_arguments, exercise, x, y, correct)
    assert "The paths match" in caption(figure.lines)[-1]
    assert (x.tolist(), y.tolist(), correct.path.tolist()) == (X, Y, path)


def changes_its_arguments(theta, x, y, rate):
    print("debugging")
    theta -= rate * linreg.gradient(theta, x, y)
    x[:] = y[:] = 0
    return theta


@pytest.mark.parametrize(
    ("function", "exercise", "note"),
    [
        (linreg.gradient, "gradient", "✓"),
        (changes_its_arguments, "step", "The paths match here, but"),
        (lambda *given: linreg.gradient_descent(*given).theta, "gradient_descent", "✓"),
        (lambda *given: -linreg.gradient(*given), "gradient", "✗"),
        (lambda theta, *_: 1e150 * (theta + 1), "step", "infinite at step 3"),
        (lambda *_: [math.nan, 0], "gradient", "NaN or infinite at step 1"),
        (lambda *_: None, "step", "nothing yet"),
        (lambda *_: 1 / 0, "step", "ZeroDivisionError"),
        (lambda: 0, "step", "TypeError"),
        (lambda *_: [1, 2, 3], "step", "two numbers, not [1, 2, 3]"),
        (lambda *_: [1, [2]], "step", "two numbers"),
        (lambda *_: "<b>", "step", "two numbers"),
    ],
)
def test_any_function_of_the_reader_gives_a_figure_and_a_note(function, exercise, note, capsys):
    figure = plot.compare(function, exercise, X, Y, linreg.gradient_descent(X, Y, 0.3, 10))
    assert note in caption(figure.lines)[-1]
    assert_drawable(figure)
    assert capsys.readouterr().out == ""
