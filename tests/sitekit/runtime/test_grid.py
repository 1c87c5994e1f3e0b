"""Which settings of a figure are recorded."""

from linreg import controls
from sitekit.runner.figure import figure_html
from sitekit.runtime import grid
from sitekit.runtime.grid import Axis, Control


def settings(declare, most=100):
    with controls.bound({}) as declared:
        declare()
    return grid.settings(grid.controls_in(figure_html(None, declared)), most)


def test_what_fits_is_recorded_whole_with_the_start_first():
    found = settings(lambda: (controls.choice("c", "pqr", "q"), controls.player("n", 30, 7)))
    assert found[0] == {"c": 1, "n": 7}
    assert {(each["c"], each["n"]) for each in found} == {
        (c, n) for c in range(3) for n in range(31)
    }


def test_two_sliders_share_a_grid_of_their_own_steps():
    found = settings(lambda: (controls.slider("a", -1, 4, 2, 0.1), controls.slider("b", 0, 2, 1)))
    across = sorted({each["a"] for each in found})
    assert len(found) == 3 * len(across) <= 100
    assert across == [tenths / 10 for tenths in range(-10, 41, 2)]


def test_a_logarithmic_slider_gives_values_and_not_exponents():
    found = settings(lambda: controls.slider("α", 0.001, 10, 0.1, log=True), most=5)
    assert found[0] == {"α": 0.1} and all(0.001 <= each["α"] <= 10 for each in found)


def test_many_points_are_moved_one_at_a_time():
    points = [Control(name, [Axis(0, 4, 1, 0.1), Axis(0, 4, 2, 0.1)]) for name in "pqrs"]
    start, *others = grid.settings(points, 200)
    moved = [[name for name in start if each[name] != start[name]] for each in others]
    assert all(len(names) == 1 for names in moved) and len(others) < 200
    assert all(moved.count([name]) >= 30 for name in start)
