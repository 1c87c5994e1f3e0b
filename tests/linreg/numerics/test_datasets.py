import numpy as np
import pytest
from numpy.testing import assert_allclose

import linreg
from linreg import LinregError, datasets


@pytest.mark.parametrize("n", [1, 2, 3, 4])
def test_anscombes_sets_share_their_published_statistics(n):
    line = linreg.fit(*datasets.anscombe(n))
    assert_allclose([*line.theta, line.r2, line.stderr[1]], [3, 0.5, 0.667, 0.118], atol=0.003)


def test_ice_cream_is_in_celsius():
    x, y = datasets.ice_cream()
    assert x.shape == y.shape == (30,)
    assert_allclose([x.mean(), y.mean()], [9.5, 0.359433], rtol=1e-5)


def test_ames_gives_the_columns_asked_for_in_that_order():
    assert datasets.ames().x.shape == (2930,)
    data = datasets.ames("year", "area")
    assert (data.x[0].tolist(), data.y[0]) == ([1960, 1656], 215)
    assert data.x_labels == ("Year built", "Living area (ft²)")
    assert np.median(data.y) == 160


@pytest.mark.parametrize(
    "load", [datasets.houses, datasets.ice_cream, datasets.ames, lambda: datasets.anscombe(1)]
)
def test_changing_a_data_set_does_not_change_the_next_copy(load):
    x, y = load()
    x[:] = y[:] = -99
    assert (load().x != -99).all()
    assert (load().y != -99).all()


def test_labels_follow_the_language():
    linreg.set_language("ja")
    assert datasets.ice_cream().x_label == "気温（°C）"
    assert "Hildreth" in str(datasets.ice_cream())


def test_an_unknown_choice_lists_the_known_ones():
    with pytest.raises(LinregError, match="'area', 'year'"):
        datasets.ames("price")
    with pytest.raises(LinregError, match="1, 2, 3 and 4"):
        datasets.anscombe(0)
