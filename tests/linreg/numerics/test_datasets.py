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
    "load",
    [
        datasets.houses,
        datasets.ice_cream,
        datasets.ames,
        datasets.japan_ice_cream,
        lambda: datasets.anscombe(1),
    ],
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


def test_japans_ice_cream_gives_its_known_line():
    line = linreg.fit(*datasets.japan_ice_cream())
    expected = [-120.32178, 39.439228, 0.80826, 38.7525, 1.76834]
    assert_allclose([*line.theta, line.r2, *line.stderr], expected, rtol=1e-5)


def test_years_choose_months_in_order_of_time():
    x, y = datasets.japan_ice_cream("year", "month", years=np.array([2014, 2009]))
    assert x.tolist() == [[year, month] for year in (2009, 2014) for month in range(1, 13)]
    assert y[12:].tolist() == datasets.japan_ice_cream(years=2014).y.tolist()


@pytest.mark.parametrize("years", [2008, [], "2014", 2014.5, [2014, 2019], [[2014]]])
def test_years_without_data_are_refused(years):
    with pytest.raises(LinregError, match="from 2009 to 2018"):
        datasets.japan_ice_cream(years=years)
