"""The fit to the chosen columns, and the numbers that the page reports about it."""

import math
from functools import cached_property

import numpy as np

import linreg
from linreg import plot
from linreg.arrays import Array
from linreg.i18n import tr
from linreg.plot.notation import number
from linreg.plot.panel import HEIGHT, WIDTH
from linreg.tables import Selection, fit_figure
from linreg.tables.wording import excerpt
from linreg.writing import MOST_DIGITS, digits_needed

_LARGEST = 1e100
_HELD_OUT = 5  # every fifth row, which falls on each month, quarter and day of the week in turn


class Analysis:
    """A curve is fitted to the powers of x less a round `centre`, which keeps them apart."""

    def __init__(self, data: Selection, degree: int) -> None:
        self.data = data
        self.one_input = data.x.ndim == 1
        self.degree = degree if self.one_input else 1
        self.columns = np.atleast_2d(data.x.T)
        self._check()
        low, high = float(self.columns[0].min()), float(self.columns[0].max())
        self.centre = round((low + high) / 2, -math.floor(math.log10((high - low) / 2)))
        self.inputs = self._terms(data.x)
        self.fit = data.fit() if self.degree == 1 else linreg.fit(self.inputs, data.y)
        self.predictions = data.y - self.fit.residuals
        h = self.fit.theta if self.degree == 1 else self.predict
        self.figure = fit_figure(data, h)

    def _check(self) -> None:
        data = self.data
        sizes = np.maximum(np.abs(self.columns).max(axis=0), np.abs(data.y))
        if sizes.max() > _LARGEST ** (1 / self.degree):
            raise linreg.LinregError(
                tr(
                    "Row {row} has a number larger than {largest} in size, and J would overflow. "
                    "Use larger units, or empty the cell if it stands for a missing value.",
                    row=data.rows[sizes.argmax()],
                    largest=number(_LARGEST ** (1 / self.degree)),
                )
            )
        for label, values in zip(data.x_labels, self.columns, strict=True):
            if np.ptp(values) < 1 / _LARGEST:
                raise linreg.LinregError(
                    tr(
                        'A line needs at least two different values of x, but "{column}" has only '
                        "{value}. Choose another column for x.",
                        column=excerpt(label),
                        value=in_full(values[0]),
                    )
                )
        if self.degree > 1 and np.count_nonzero(np.diff(np.sort(data.x))) < self.degree:
            message = tr(
                "A curve of degree {degree} needs at least {count} different values of x. "
                "Choose a lower degree.",
                degree=self.degree,
                count=self.degree + 1,
            )
            raise linreg.LinregError(message)

    def _terms(self, x: Array) -> Array:
        return x if self.degree == 1 else linreg.powers(x - self.centre, self.degree)

    def predict(self, x: Array) -> Array:
        return self.fit.predict(self._terms(x))

    @cached_property
    def rmse(self) -> float:
        return _root_mean_square(self.fit.residuals)

    @cached_property
    def held_out_rmse(self) -> float | None:
        """Of a fit to the other rows, or None if those are too few to fit."""
        held, y = np.arange(len(self.data.y)) % _HELD_OUT == _HELD_OUT - 1, self.data.y
        if held.sum() < 2:
            return None
        try:
            trained = linreg.fit(self.inputs[~held], y[~held])
        except linreg.LinregError:
            return None
        return _root_mean_square(y[held] - trained.predict(self.inputs[held]))

    @cached_property
    def thetas(self) -> list[str]:
        """With the digits that it takes to get the same predictions from them."""
        reach = np.append(1, np.abs(self.inputs).max(axis=0))
        digits = digits_needed(self.fit.theta, reach, float(self.data.y.std()))
        return [number(value, f".{min(digits, MOST_DIGITS)}g") for value in self.fit.theta]

    @cached_property
    def symbols(self) -> list[str]:
        """What θ1, θ2, … multiply."""
        if not self.one_input:
            return [f"x{subscript(j)}" for j in range(1, len(self.columns) + 1)]
        sign = "−" if self.centre > 0 else "+"
        x = f"(x {sign} {in_full(abs(self.centre))})" if self.degree > 1 and self.centre else "x"
        return [x + power for power in ["", *"²³⁴⁵⁶"][: self.degree]]

    @property
    def formula(self) -> str:
        # A term stays on one line.
        terms = (f"{t} {s}" for t, s in zip(self.thetas[1:], self.symbols, strict=True))
        signed = ("− " + term[1:] if term[0] == "−" else "+ " + term for term in terms)
        return " ".join(["h(x) =", self.thetas[0], *(t.replace(" ", "\u00a0") for t in signed)])

    def _points(self) -> list[tuple[Array, Array]]:
        """Those of each picture."""
        if self.one_input:
            return [(self.data.x, self.data.y), (self.data.x, self.fit.residuals)]
        return [(self.predictions, self.fit.residuals)]

    def nearest(self, picture: int, across: float, down: float) -> int:
        """The example nearest to a place given in fractions of a picture's width and height."""
        picture = min(picture, len(self.figure.panels) - 1)
        places = self.figure.panels[picture].place(*self._points()[picture])
        return int(np.hypot(*(places - (across * WIDTH, down * HEIGHT)).T).argmin())

    def marked(self, example: int) -> plot.Figure:
        """The figure with a ring round one example."""
        pictures = zip(self.figure.panels, self._points(), strict=True)
        return plot.side_by_side(
            *(
                plot.Figure((panel,)).points([x[example]], [y[example]], style="ring")
                for panel, (x, y) in pictures
            )
        )


def _root_mean_square(misses: Array) -> float:
    return float(np.sqrt(np.mean(misses**2)))


def subscript(j: int) -> str:
    return "".join("₀₁₂₃₄₅₆₇₈₉"[int(digit)] for digit in str(j))


def in_full(value: float) -> str:
    return number(value, ".12g")
