"""Small real data sets to practise on, each with its units and its source."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from linreg.arrays import Array
from linreg.errors import LinregError
from linreg.i18n import tr, translatable

__all__ = ["Dataset", "ames", "anscombe", "houses", "ice_cream"]

_PRICE = translatable("Price (thousand dollars)")
_AMES_LABELS = {
    "area": translatable("Living area (ft²)"),
    "year": translatable("Year built"),
    "lot": translatable("Lot area (ft²)"),
    "basement": translatable("Basement area (ft²)"),
    "garage": translatable("Garage area (ft²)"),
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
    columns = columns or ("area",)
    for column in columns:
        if not isinstance(column, str) or column not in _AMES_LABELS:
            raise LinregError(
                tr(
                    "The Ames data has no column {column!r}. Choose from {known}.",
                    column=column,
                    known=", ".join(map(repr, _AMES_LABELS)),
                )
            )
    table = _read("ames")
    x = np.column_stack([table[column] for column in columns])
    return Dataset(
        x[:, 0] if len(columns) == 1 else x,
        table["price"] / 1000,
        tuple(tr(_AMES_LABELS[column]) for column in columns),
        tr(_PRICE),
        "D. De Cock (2011), Ames, Iowa: Alternative to the Boston Housing Data as an End of "
        "Semester Regression Project, Journal of Statistics Education 19(3)",
    )


@cache
def _read(name: str) -> dict[str, Array]:
    header, *rows = Path(__file__).with_name(f"{name}.csv").read_text("utf-8").splitlines()
    columns = np.loadtxt(rows, delimiter=",", unpack=True)
    return dict(zip(header.split(","), columns, strict=True))
