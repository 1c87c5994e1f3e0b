"""What `fit` and descent with no learning rate accept, and how they refuse the rest."""

from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import linreg
from linreg import LinregError

X, Y = [0, 1, 2, 3], [1, 3, 4, 4]


@pytest.fixture(params=[linreg.fit, linreg.gradient_descent])
def solver(request):
    return request.param


@pytest.fixture(params=[1, 40], ids=["few rows", "many rows"])
def repeated(request):
    """Few rows go straight to exact arithmetic, and many try floats first."""
    return lambda values: np.concatenate([np.asarray(values)] * request.param)


def test_columns_of_very_different_sizes(solver, repeated):
    x = [[1e7, 1], [2e7, 3], [3e7, 2], [4e7, 5], [5e7, 4]]
    theta = solver(repeated(x), repeated([25, 55, 55, 95, 95])).theta
    assert_allclose(theta, [5, 1e-6, 10], rtol=1e-9)


@pytest.mark.parametrize(
    ("start", "dtype"),
    [
        (1_700_000_000, np.int32),
        (1_700_000_000, float),
        (10**15, float),
        (1_700_000_000 * 10**9, np.int64),
        (-(2**63), np.int64),
        (2**64 - 181, np.uint64),
        (10**18, object),
    ],
)
def test_times_far_from_zero(solver, repeated, start, dtype):
    x = np.array([start + 60 * k for k in range(4)], dtype=dtype)
    theta = solver(repeated(x), repeated([1, 2, 3, 4])).theta
    assert_allclose(theta, [1 - start / 60, 1 / 60], rtol=1e-14)


def test_long_whole_numbers_beside_floats_keep_their_digits(solver):
    x = [[10**18 + k, other] for k, other in enumerate([0.5, 0.0, 2.5, 1.0])]
    assert_allclose(solver(x, [2, 3, 16, 13]).theta[1:], [3, 4], rtol=1e-9)


def test_long_whole_numbers_keep_their_digits_among_many_inputs_and_rows(solver):
    generator = np.random.default_rng(0)
    x = generator.integers(10**9, size=(3000, 2), dtype=np.int64)
    y = x @ [2, 3] + generator.integers(10**8, size=3000)
    assert_allclose(solver(x + 2**62, y + 2**62).theta[1:], linreg.fit(x, y).theta[1:], rtol=1e-10)


def test_long_whole_targets_keep_their_digits(solver, repeated):
    y = np.array(Y, dtype=np.int64) + 2**62
    assert solver(repeated(X), repeated(y)).theta[1] == pytest.approx(1, rel=1e-14)


@pytest.mark.parametrize(
    ("x_unit", "y_unit"),
    [(1e200, 1), (1e-200, 1), (1, 1e200), (1, 1e-200), (1e200, 1e200), (1e-300, 1e-300)],
)
def test_huge_and_tiny_units(solver, repeated, x_unit, y_unit):
    theta = solver(repeated(X) * x_unit, repeated(Y) * y_unit).theta
    assert_allclose(theta, [1.5 * y_unit, y_unit / x_unit], rtol=1e-14)


@pytest.mark.parametrize("unit", [1e200, 1e-200])
def test_a_slope_that_no_float_holds_is_refused(solver, repeated, unit):
    with pytest.raises(LinregError, match="too large or too small"):
        solver(repeated(X) * unit, repeated(Y) / unit)


def test_one_vast_value_does_not_drown_the_rest(repeated):
    theta = linreg.fit(repeated([1, 2, 3, 1e30]), repeated([2, 3, 4, 1e30])).theta
    assert_allclose(theta, [1, 1], rtol=1e-14)


@pytest.mark.parametrize("value", [0, 0.1, 1e200])
def test_a_constant_y_is_a_flat_line(repeated, value):
    x, y = repeated(X), repeated([value] * 4)
    assert_array_equal(linreg.fit(x, y).theta, [value, 0])
    assert_allclose(linreg.gradient_descent(x, y).theta, [value, 0], atol=1e-15 * value)


@pytest.mark.parametrize(
    "x", [[0.1, 0.1, 0.1], [0, 0, 0], [0.3, 0.3, 0.1 + 0.2], [1e200] * 3, [10**40 + 1] * 3]
)
def test_a_constant_x_has_no_best_line(solver, repeated, x):
    with pytest.raises(LinregError, match="No one line is best: every value of x is the same"):
        solver(repeated(x), repeated([1, 2, 3]))


def test_a_constant_column_is_named(solver, repeated):
    x = [[1, 0.1], [2, 0.1], [4, 0.1]]
    with pytest.raises(LinregError, match=r"every value of column 2 \(index 1\) is the same"):
        solver(repeated(x), repeated([1, 2, 3]))


def test_a_column_of_ones_is_not_needed(solver):
    with pytest.raises(LinregError, match="adds the column of ones itself"):
        solver([[1, 0], [1, 1], [1, 2], [1, 3]], Y)


@pytest.mark.parametrize(("x", "y"), [([1], [2]), (1, 2), ([[1, 2], [3, 5]], [1, 2])])
def test_too_few_examples(solver, x, y):
    with pytest.raises(LinregError, match="parameters need at least"):
        solver(x, y)


@pytest.mark.parametrize("dtype", [np.float64, np.float32])
@pytest.mark.parametrize(("factor", "shift"), [(2, 0), (0.1, 0), (1.8, 32), (1e-20, 0), (1, 1e5)])
def test_a_column_made_from_another_is_named(solver, repeated, factor, shift, dtype):
    first = np.array([1.1, 2.7, 3.3, 4.9, 7.3], dtype=dtype)
    x = np.column_stack([first, dtype([1, 0, 4, 2, 2]), first * factor + shift])
    with pytest.raises(LinregError, match=r"column 3 \(index 2\) can be .* column 1 \(index 0\),"):
        solver(repeated(x), repeated([1, 2, 3, 5, 4]))


@pytest.mark.parametrize("shift", [32, 1e4, 1e6])
@pytest.mark.parametrize("m", [12, 5000])
def test_float32_columns_stay_redundant_beside_columns_of_other_types(solver, m, shift):
    generator = np.random.default_rng(0)
    celsius = generator.uniform(0, 35, m).astype(np.float32)
    x = np.column_stack([celsius, celsius * 1.8 + shift, generator.integers(9, size=m)])
    assert x.dtype == np.float64
    with pytest.raises(LinregError, match=r"column 2 \(index 1\) can be calculated from column 1"):
        solver(x, generator.normal(size=m))


def test_short_numbers_are_not_taken_for_float32():
    year = np.arange(2001.0, 2007)
    assert linreg.fit(linreg.powers(year, 2), (year - 2000) ** 2).theta[2] == 1


def test_categories_that_add_up_to_one_are_all_named():
    x = np.eye(3, dtype=bool)[[0, 1, 2, 0, 1]]
    with pytest.raises(LinregError, match='"c" can be calculated from column "a" and column "b"'):
        linreg.fit(x, [1, 2, 3, 4, 5], names=["a", "b", "c"])


@pytest.mark.parametrize("bad", [np.nan, np.inf, -np.inf])
def test_a_value_that_is_not_finite_is_located(solver, repeated, bad):
    with pytest.raises(LinregError, match=r"Row 2 \(index 1\) of y must be a finite number"):
        solver(repeated(X), repeated([2, bad, 6, 8]))
    with pytest.raises(LinregError, match=r"Row 3 \(index 2\) of x, column 2"):
        solver(repeated([[1, 1], [2, 0], [3, bad], [4, 4]]), repeated(Y))


@pytest.mark.parametrize("n", [1, 3])
def test_a_nan_in_the_last_of_many_blocks_is_found(solver, n):
    x = np.random.default_rng(0).normal(size=(25_001, n))
    y = x[:, 0] + 1
    x[-1, -1] = np.nan
    with pytest.raises(LinregError, match="Row 25001"):
        solver(x, y)


def test_masked_values_are_refused(solver):
    with pytest.raises(LinregError, match=r"Row 4 \(index 3\) of y is masked"):
        solver([1, 2, 3, 4], np.ma.masked_equal([2, 4, 6, -999], -999))
    with pytest.raises(LinregError, match=r"Row 4 \(index 3\) of x is masked"):
        solver(list(np.ma.masked_equal([[1], [2], [3], [-999]], -999)), Y)


@pytest.mark.parametrize(
    "convert",
    [
        tuple,
        np.ma.array,
        lambda values: np.array(values)[:, None],
        lambda values: [Fraction(value) for value in values],
        lambda values: [Decimal(value) for value in values],
        *[np.dtype(code).type for code in "bBhiqQefdg"],
        lambda values: np.array(values, dtype=">f8"),
        lambda values: np.array(values, dtype=object),
    ],
)
@pytest.mark.parametrize("copies", [1, 40])
def test_any_real_numbers_will_do(solver, convert, copies):
    assert_allclose(solver(convert(X * copies), convert(Y * copies)).theta, [1.5, 1], rtol=1e-14)


def test_bools_count_as_0_and_1(solver, repeated):
    assert_allclose(solver(repeated([False, False, True, True]), repeated(Y)).theta, [2, 2])


@pytest.mark.parametrize(
    ("x", "y", "message"),
    [
        ([0, 1, "2", 3], Y, r"Row 3 \(index 2\) of x must be a real number, but it is '2'"),
        (X, [1, None, 4, 4], r"Row 2 \(index 1\) of y must be a real number, but it is None"),
        (X, [1, 3, 4, 4j], r"Row 4 \(index 3\) of y must be a real number"),
        (X, np.array(Y, dtype=complex), "must be a real number"),
        (X, [1, 3, 4, 10**400], "Row 4 .* must be a finite number"),
        ("0123", Y, "x must be a real number"),
        (set(X), Y, "x must be a real number"),
        (iter(X), Y, "x must be a real number"),
        (None, Y, "x must be a real number"),
        (np.array(X, dtype="datetime64[D]"), Y, "dates or times"),
        ([[1, 2], [3], [4, 5], [6, 7]], Y, "rows of x differ in length"),
        ([], [], "x is empty"),
        (np.empty((4, 0)), Y, "x is empty"),
        (X, [], "x has 4 and y has 0"),
        (X, Y[:3], "x has 4 and y has 3"),
        ([X], Y, "x has 1 and y has 4"),
        (X, [Y], r"y must have shape \(m,\), but its shape is \(1, 4\)"),
        (np.ones((4, 2, 2)), Y, r"its shape is \(4, 2, 2\)"),
    ],
)
def test_bad_input_is_explained_in_both_languages(solver, x, y, message):
    with pytest.raises(LinregError, match=message):
        solver(x, y)
    linreg.set_language("ja")
    with pytest.raises(LinregError, match="ください。"):
        solver(x, y)


@pytest.mark.parametrize("n", [1, 2])
def test_inputs_are_never_written_to(solver, repeated, n):
    x, y = repeated([[0.0, 1], [1, 0], [2, 5], [3, 1]])[:, :n], repeated([1.0, 3, 4, 4])
    x.flags.writeable = y.flags.writeable = False
    assert_allclose(linreg.gradient(solver(x, y).theta, x, y), 0, atol=1e-9)


@pytest.mark.host
class TestPandas:
    @pytest.fixture
    def table(self):
        import pandas as pd

        columns = {"size": [0.0, 1, 2, 3], "new": [True, False, False, True], "price": Y}
        return pd.DataFrame(columns, index=[7, 5, 9, 1])

    def test_series_and_frames_of_any_numeric_type(self, solver, table):
        for frame in (table, table.convert_dtypes()):
            assert_allclose(solver(frame["size"], frame[["price"]]).theta, [1.5, 1])
            assert_allclose(solver(frame[["size", "new"]], frame["price"]).theta, [2, 1, -1])

    def test_errors_use_the_column_names(self, solver, table):
        table["double"] = 2 * table["size"]
        with pytest.raises(LinregError, match='"double" can be calculated from column "size"'):
            solver(table[["size", "double"]], table["price"])
        table["city"] = "Ames"
        with pytest.raises(LinregError, match='column "city" must be a real number'):
            solver(table[["size", "city"]], table["price"])

    @pytest.mark.parametrize("columns", ["size", ["size"], ["size", "new"]])
    def test_a_missing_value_is_located(self, solver, table, columns):
        table = table.convert_dtypes()
        table.loc[9, "size"] = None
        with pytest.raises(LinregError, match=r"Row 3 \(index 2\) of x"):
            solver(table[columns], table["price"])

    def test_rows_in_another_order_are_refused(self, solver, table):
        with pytest.raises(LinregError, match="different pandas indexes"):
            solver(table["size"], table["price"].sort_index())

    def test_nanosecond_times_beside_floats_keep_their_digits(self, solver, table):
        table["time"] = [10**18 + k for k in X]
        table["new"] = table["new"].astype(float)
        assert_allclose(solver(table[["time", "new"]], table["price"]).theta[1:], [1, -1])

    def test_one_input_is_matched_by_name_too(self, table):
        for fitted in (table[["size"]], table["size"]):
            line = linreg.fit(fitted, table["price"])
            for x in (table, table["size"], table["size"].rename(None), table["size"].to_numpy()):
                assert line.predict(x).tolist() == [1.5, 2.5, 3.5, 4.5]
            assert_array_equal(line.predict(table.iloc[1]), np.float64(2.5), strict=True)
            for other in (table[["price"]], table["price"], table[["new", "price"]].iloc[0]):
                with pytest.raises(LinregError, match="fitted to the columns"):
                    line.predict(other)

    def test_predictions_match_columns_by_name(self, table):
        line = linreg.fit(table[["size", "new"]], table["price"])
        assert_allclose(line.predict(table[["price", "new", "size"]]), Y)
        assert line.predict(table[["new", "size"]].iloc[1]) == 3
        with pytest.raises(LinregError, match="fitted to the columns"):
            line.predict(table[["size", "price"]])
