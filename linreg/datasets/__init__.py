"""Small real data sets to practise on, each with its units and its source."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from numbers import Real
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from linreg.arrays import Array
from linreg.errors import LinregError
from linreg.i18n import tr, translatable

__all__ = ["Dataset", "ames", "anscombe", "houses", "ice_cream", "japan_ice_cream"]

_PRICE = translatable("Price (thousand dollars)")
_AMES_LABELS = {
    "area": translatable("Living area (ft²)"),
    "year": translatable("Year built"),
    "lot": translatable("Lot area (ft²)"),
    "basement": translatable("Basement area (ft²)"),
    "garage": translatable("Garage area (ft²)"),
}
_JAPAN_LABELS = {
    "high": translatable("Daily high (°C)"),
    "hot_days": translatable("Hot days"),
    "rain": translatable("Rainfall (mm)"),
    "humidity": translatable("Humidity (%)"),
    "month": translatable("Month"),
    "year": translatable("Year"),
}


@dataclass(frozen=True, eq=False, repr=False)
class Dataset:
    """Examples with their labels. It unpacks as `x, y = dataset`.

    Attributes:
        x: The inputs, shape (m,) for one input and (m, n) for several.
        y: The targets, shape (m,).
        x_labels: The name and unit of each input.
        y_label: The name and unit of the target.
        source: Who collected or published the data.
    """

    x: Array
    y: Array
    x_labels: tuple[str, ...]
    y_label: str
    source: str

    @property
    def x_label(self) -> str:
        """The name and unit of the input, or of all the inputs joined by commas."""
        return ", ".join(self.x_labels)

    def __iter__(self) -> Iterator[Array]:
        return iter((self.x, self.y))

    def __repr__(self) -> str:
        return f"x: {self.x_label}\ny: {self.y_label}\nm = {len(self.y)}\n{self.source}"


def houses() -> Dataset:
    """The sizes and prices of four houses, from Andrew Ng's machine learning course.

    Returns:
        x in square feet and y in thousands of dollars, each of shape (4,).

    Examples:
        >>> import linreg
        >>> x, y = linreg.datasets.houses()
        >>> y
        array([460., 232., 315., 178.])
    """
    return Dataset(
        np.array([2104.0, 1416.0, 1534.0, 852.0]),
        np.array([460.0, 232.0, 315.0, 178.0]),
        (tr(_AMES_LABELS["area"]),),
        tr(_PRICE),
        "Andrew Ng, Machine Learning (Stanford University, Coursera)",
    )


def japan_ice_cream(*columns: str, years: int | Iterable[int] | None = None) -> Dataset:
    """Tokyo's weather and Japan's spending on ice cream, in the 120 months of 2009 to 2018.

    Args:
        *columns: The inputs to use, from `"high"` (the month's mean daily high in °C),
            `"hot_days"` (days with a mean of 25 °C or more), `"rain"` (mm), `"humidity"` (%),
            `"month"` and `"year"`. By default, `"high"` alone.
        years: One year or several. By default, all ten.

    Returns:
        x of shape (m,) for one column or (m, n) for several, and y in yen for a household of two
        or more people. The months are in order of time.

    Examples:
        >>> import linreg
        >>> x, y = linreg.datasets.japan_ice_cream(years=2009)
        >>> print(len(y), x[0], y[0])
        12 10.2 351.0
    """
    table = _read("japan_ice_cream")
    x, labels = _inputs(table, columns or ("high",), _JAPAN_LABELS)
    rows = _in_years(table["year"], years)
    return Dataset(
        x[rows],
        table["spending"][rows],
        labels,
        tr("Ice cream spending (yen)"),
        tr(
            "Made by processing the Family Income and Expenditure Survey (Statistics Bureau of "
            "Japan) and observations of the Japan Meteorological Agency"
        ),
    )


def ice_cream() -> Dataset:
    """Temperature and ice cream eaten in the United States, in 30 four-week periods of 1951–53.

    Returns:
        x in °C and y in US pints (473 mL) a person, each of shape (30,).

    Examples:
        >>> import linreg
        >>> x, y = linreg.datasets.ice_cream()
        >>> print(x[0], y[0])
        5.0 0.386
    """
    table = _read("ice_cream")
    return Dataset(
        (table["fahrenheit"] - 32) * 5 / 9,
        table["pints"].copy(),
        (tr("Temperature (°C)"),),
        tr("Ice cream (pints a person)"),
        "C. Hildreth and J. Y. Lu (1960), Demand Relations with Autocorrelated Disturbances, "
        "Michigan State University",
    )


def anscombe(n: int) -> Dataset:
    """One of Anscombe's four data sets, which look nothing alike and share one best line.

    Args:
        n: Which of them: 1, 2, 3 or 4.

    Returns:
        x and y, each of shape (11,). They were made up, and have no units.

    Examples:
        >>> import linreg
        >>> linreg.fit(*linreg.datasets.anscombe(2)).theta.round(2)
        array([3. , 0.5])
    """
    if n not in (1, 2, 3, 4):
        raise LinregError(tr("Anscombe's data sets are 1, 2, 3 and 4, but n is {n!r}.", n=n))
    table = _read("anscombe")
    return Dataset(
        table[f"x{int(n)}"].copy(),
        table[f"y{int(n)}"].copy(),
        ("x",),
        "y",
        "F. J. Anscombe (1973), Graphs in Statistical Analysis, The American Statistician 27",
    )


def ames(*columns: str) -> Dataset:
    """The prices of 2,930 houses sold in Ames, Iowa, from 2006 to 2010.

    Args:
        *columns: The inputs to use, from `"area"` (living area), `"year"` (year built), `"lot"`,
            `"basement"` and `"garage"`. Areas are in square feet. By default, `"area"` alone.

    Returns:
        x of shape (2930,) for one column or (2930, n) for several, and y in thousands of dollars.

    Examples:
        >>> import linreg
        >>> x, y = linreg.datasets.ames("area", "year")
        >>> x.shape
        (2930, 2)
    """
    table = _read("ames")
    x, labels = _inputs(table, columns or ("area",), _AMES_LABELS)
    return Dataset(
        x,
        table["price"] / 1000,
        labels,
        tr(_PRICE),
        "D. De Cock (2011), Ames, Iowa: Alternative to the Boston Housing Data as an End of "
        "Semester Regression Project, Journal of Statistics Education 19(3)",
    )


def _inputs(
    table: dict[str, Array], columns: tuple[str, ...], labels: dict[str, str]
) -> tuple[Array, tuple[str, ...]]:
    """The chosen columns as x, and their labels."""
    for column in columns:
        if not isinstance(column, str) or column not in labels:
            message = tr(
                "This data set has no column {column!r}. Choose from {known}.",
                column=column,
                known=", ".join(map(repr, labels)),
            )
            raise LinregError(message)
    x = np.column_stack([table[column] for column in columns])
    return x[:, 0] if len(columns) == 1 else x, tuple(tr(labels[column]) for column in columns)


def _in_years(known: Array, years: int | Iterable[int] | None) -> NDArray[np.bool_]:
    """Which rows fall in these years."""
    if years is None:
        return np.full(len(known), True)
    chosen = list(years) if isinstance(years, Iterable) else [years]
    if not chosen or not all(isinstance(year, Real) and year in known for year in chosen):
        message = tr(
            "years must be one or more whole years from {first:.0f} to {last:.0f}, "
            "but it is {years!r}.",
            first=known.min(),
            last=known.max(),
            years=years,
        )
        raise LinregError(message)
    return np.isin(known, chosen)


@cache
def _read(name: str) -> dict[str, Array]:
    header, *rows = Path(__file__).with_name(f"{name}.csv").read_text("utf-8").splitlines()
    columns = np.loadtxt(rows, delimiter=",", unpack=True)
    return dict(zip(header.split(","), columns, strict=True))
