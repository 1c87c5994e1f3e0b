import math

import pytest

from linreg import LinregError, controls


def declare_all():
    return (
        controls.slider("α", 0, 1, 0.5, step=0.1),
        controls.choice("size", ["a", "b", "c"], "b"),
        controls.point("θ", (0, 1), x=(-2, 2), y=(0, 3)),
        controls.player("step", 30, autoplay=True),
    )


def test_outside_the_site_each_control_has_its_starting_value():
    assert declare_all() == declare_all() == (0.5, "b", (0.0, 1.0), 0)


def test_bound_values_are_returned_and_declared():
    with controls.bound({"α": 0.7, "size": 2, "θ": [1, 2], "step": 4}) as declared:
        values = declare_all()
    assert values == (0.7, "c", (1.0, 2.0), 4)
    assert declared == [
        controls.Slider("α", 0, 1, 0.7, 0.1, False),
        controls.Choice("size", ("a", "b", "c"), "c"),
        controls.Draggable("θ", (1, 2), (-2, 2), (0, 3)),
        controls.Player("step", 30, 4, True),
    ]
    assert values[2].control == declared[2]


def test_values_left_over_from_other_code_are_moved_into_range():
    with controls.bound({"α": math.nan, "size": 9, "θ": [-5, 5], "step": 99}):
        assert declare_all() == (0, "c", (-2, 3), 30)


@pytest.mark.parametrize(
    ("dragged", "snapped"),
    [([1.49, 0.99], (1.5, 1)), ([0.31, -0.04], (0.3, 0)), ([math.nan, 9], (-2, 2.98))],
)
def test_a_point_snaps_to_its_step_within_its_range(dragged, snapped):
    with controls.bound({"θ": dragged}) as declared:
        assert controls.point("θ", (0, 1), x=(-2, 2), y=(-1, 2.98), step=0.1) == snapped
    assert declared[0].value == snapped


def test_a_slider_of_whole_numbers_gives_whole_numbers():
    with controls.bound({"n": 3.0, "t": 3.0}):
        assert type(controls.slider("n", 0, 5, 1)) is int
        assert type(controls.slider("t", 0, 5, 1, step=0.5)) is float


def test_the_binding_ends_when_the_cell_fails():
    with pytest.raises(ZeroDivisionError), controls.bound({"α": 1}):
        _ = 1 / 0
    assert controls.slider("α", 0, 1, 0.5) == 0.5


def test_a_label_cannot_be_used_twice():
    with controls.bound({}), pytest.raises(LinregError, match='labelled "α"'):
        declare_all(), declare_all()


@pytest.mark.parametrize(
    "declare",
    [
        lambda: controls.slider("a", 0, 1, 2),
        lambda: controls.slider("a", 1, 0, 0.5),
        lambda: controls.slider("a", 0, math.inf, 1),
        lambda: controls.slider("a", 0, 1, 0.5, step=0),
        lambda: controls.slider("a", 0, 1, 0.5, log=True),
        lambda: controls.choice("a", []),
        lambda: controls.choice("a", [1, 2], 3),
        lambda: controls.point("a", (0, 9), x=(0, 1), y=(0, 1)),
        lambda: controls.point("a", (0, 0, 0), x=(0, 1), y=(0, 1)),
        lambda: controls.point("a", (0, 0), x=(0, 1), y=(0, 1), step=0),
        lambda: controls.player("a", -1),
    ],
)
def test_a_bad_control_is_named(declare):
    with pytest.raises(LinregError, match='"a"'):
        declare()
