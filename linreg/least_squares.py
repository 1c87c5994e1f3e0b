"""The best line, found directly, and what can be said about it."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from linreg.arrays import Array, Names, as_examples, column_names, finite_floats
from linreg.checks import as_rows
from linreg.errors import LinregError
from linreg.i18n import tr
from linreg.precision import minus
from linreg.solve import solve
from linreg.solve.solution import Solution
from linreg.writing import MOST_DIGITS, digits_needed


class Fit:
    """The least squares line that `fit` found. Print it for a summary.

    Attributes:
        theta: The best parameters `[θ0, θ1, …]`. Without an intercept there is no θ0.
        m: The number of examples.
        intercept: Whether the line has a θ0.
        names: The name of each input, or `None`.
    """

    def __init__(self, solution: Solution, intercept: bool, names: Names) -> None:
        self._solution = solution
        self.theta: Array = solution.theta
        self.m: int = len(solution.residuals)
        self.intercept: bool = intercept
        self.names: tuple[str, ...] | None = names

    @property
    def residuals(self) -> Array:
        """`y − h(x)` for each example, shape (m,)."""
        return self._solution.residuals

    @property
    def r2(self) -> float:
        """R², the share of the variation in y that the line explains; NaN if y never varies.

        Without an intercept, variation is measured from 0 instead of from the mean of y.
        """
        explained = self._solution.explained
        total = math.hypot(explained, self._solution.rmse)
        return (explained / total) ** 2 if total else math.nan

    @property
    def stderr(self) -> Array:
        """The standard error of each parameter; NaN with only as many examples as parameters."""
        spare = self.m - len(self.theta)
        scatter = self._solution.rmse / math.sqrt(spare) if spare else math.nan
        return scatter * self._solution.unit_errors

    def predict(self, x: ArrayLike) -> Array:
        """Predict y for new inputs.

        Args:
            x: The inputs, shape (m,) or (m, n). A single example may be one number, or one row
                of n inputs. The columns of a DataFrame are matched by name.

        Returns:
            The predictions, shape (m,), or one number for a single example.

        Examples:
            >>> import linreg
            >>> linreg.fit([0, 1, 2, 3], [1, 3, 4, 4]).predict([4, 5])
            array([5.5, 6.5])
        """
        slopes = self.theta[self.intercept :]
        rows = as_rows(self._in_order(x), len(slopes))
        if rows.shape[-1] != len(slopes):
            raise LinregError(
                tr(
                    "This line was fitted to {n} input(s), but x has shape {shape}. "
                    "Give each example as a row of {n} number(s).",
                    n=len(slopes),
                    shape=np.shape(x),
                )
            )
        finite_floats(rows, "x")
        predictions: Array = self._solution.level + minus(rows, self._solution.origin) @ slopes
        return predictions

    def _in_order(self, x: Any) -> Any:
        """A DataFrame, or one of its rows or columns, with the inputs in their fitted order."""
        if not (self.names and hasattr(x, "iloc")):
            return x
        if x.ndim == 1 and len(self.names) == 1:
            # A Series is a row if its index names the input, and otherwise a column.
            if self.names[0] in x.index:
                return x[self.names[0]]
            if x.name is None:
                return x
            x = x.to_frame()
        labels = tuple(map(str, x.axes[-1]))
        if labels == self.names:
            return x
        if any(labels.count(name) != 1 for name in self.names):
            raise LinregError(
                tr(
                    "This line was fitted to the columns {names}, but x has {labels}. "
                    "Use the same names, or pass x.to_numpy() to match them by position.",
                    names=list(self.names),
                    labels=list(labels),
                )
            )
        return x.take([labels.index(name) for name in self.names], axis=x.ndim - 1)

    def __repr__(self) -> str:
        n = len(self.theta) - self.intercept
        inputs = ["x"] if n == 1 else [f"x{j + 1}" for j in range(n)]
        solution = self._solution
        reach = np.append([1.0] * self.intercept, abs(solution.origin) + 3 * solution.x_spreads)
        digits = digits_needed(self.theta, reach, math.hypot(solution.explained, solution.rmse))
        values, symbols = self.theta.copy(), [""] * self.intercept + inputs
        if digits > MOST_DIGITS and self.intercept:  # θ0 + θ1·x would cancel to nothing
            values[0] = solution.level
            symbols[1:] = map(_measured_from, inputs, solution.origin)
        terms = zip(values, symbols, strict=True)
        formula = " + ".join(f"{value:.{digits}g} {symbol}".strip() for value, symbol in terms)
        lines = ["h(x) = " + formula.replace("+ -", "- ")]
        if self.names:
            lines += [f"{symbol}: {name}" for symbol, name in zip(inputs, self.names, strict=True)]
        for j, (value, error) in enumerate(zip(self.theta, self.stderr, strict=True)):
            lines.append(
                tr(
                    "θ{j} = {value} (standard error {error})",
                    j=j + (not self.intercept),
                    value=f"{value:.{digits}g}",
                    error=_or_undefined(error),
                )
            )
        r2 = _or_undefined(self.r2)
        lines.append(f"R² = {r2}" if self.intercept else tr("R² = {r2} (about y = 0)", r2=r2))
        lines.append(f"m = {self.m}")
        return "\n".join(lines)


def _measured_from(symbol: str, origin: float) -> str:
    return f"({symbol} + {-(int(origin) if origin.is_integer() else origin)})"


def _or_undefined(value: float) -> str:
    return tr("not defined") if math.isnan(value) else f"{value:.4g}"


def fit(
    x: ArrayLike, y: ArrayLike, intercept: bool = True, *, names: Sequence[str] | None = None
) -> Fit:
    r"""Find the line with the lowest cost J directly, with no descent.

    With one input, θ1 is the covariance of x and y divided by the variance of x. In general it
    solves the normal equation, where X is x with a column of ones in front:

    $$X^\top X \theta = X^\top y$$

    Where floating-point arithmetic would lose digits, it calculates exactly instead.

    Args:
        x: The inputs, shape (m,) or (m, n).
        y: The targets, shape (m,).
        intercept: With `False` the line passes through the origin, and θ has no θ0.
        names: A name for each input, used in the summary and in errors. A DataFrame supplies
            its own.

    Returns:
        The line, with its residuals, R² and standard errors.

    Raises:
        LinregError: If a value is missing, or no one line is best: there are too few examples,
            an input never varies, or one input can be calculated from the others.

    Examples:
        >>> import linreg
        >>> line = linreg.fit([0, 1, 2, 3], [1, 3, 4, 4])
        >>> line.theta
        array([1.5, 1. ])
        >>> print(line)
        h(x) = 1.5 + 1 x
        θ0 = 1.5 (standard error 0.5916)
        θ1 = 1 (standard error 0.3162)
        R² = 0.8333
        m = 4
    """
    inputs, targets = as_examples(x, y)
    labels = column_names(x) if names is None else _as_names(names, inputs.shape[1])
    intercept = bool(intercept)
    return Fit(solve(inputs, targets, intercept, labels), intercept, labels)


def _as_names(names: Sequence[str], n: int) -> tuple[str, ...]:
    labels = (names,) if isinstance(names, str) else tuple(map(str, names))
    if len(labels) != n:
        raise LinregError(
            tr(
                "names must have one name for each of the {n} column(s) of x, but it has {count}.",
                n=n,
                count=len(labels),
            )
        )
    return labels
