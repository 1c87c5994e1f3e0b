"""Exercises on scaling, the exact formula and R². In the formulas, t is θ."""

from collections.abc import Callable

import numpy as np

from linreg.grading.exercise import (
    Array,
    Exercise,
    Formula,
    Mistake,
    Parts,
    Quantity,
    cases,
)
from linreg.grading.exercises.costs import TO_SQUARES
from linreg.grading.exercises.lines import SQUARE_OF_SUM, SWAPPED_RESULT, errors
from linreg.i18n import translatable
from linreg.least_squares import fit
from linreg.model import r_squared, standardise


def _centred(x: Array) -> Array:
    return x - float(x.mean())


def _squares(x: Array) -> float:
    return float(x @ x)


def _squared_sum(dividing_by: Callable[[Formula], Formula]) -> Mistake:
    """A divisor of 0 or a rounding error, so the way of adding decides what comes out."""
    divisors: list[Formula] = [
        lambda x: _centred(x).sum() ** 2,
        lambda x: sum(_centred(x)) ** 2,
        lambda x: _centred(x).mean() ** 2 * len(x),
    ]
    message = translatable(
        "The divisor is added up and then squared, but the distances from the mean always add up "
        "to 0. Square each one first, and then add."
    )
    return Mistake("square_of_sum", message, *map(dividing_by, divisors))


_X_BAR = Quantity(translatable("the mean of x"), lambda x, *_: x.mean())
_DX = Quantity(translatable("the distances of x from its mean"), lambda x, *_: _centred(x))
_DY = translatable("the distances of y from its mean")
_Y_BAR = translatable("the mean of y")
_X_SPREAD = Quantity(
    translatable("the sum (or mean) of the squared distances of x from its mean"),
    lambda x, *_: _squares(_centred(x)),
    lambda x, *_: x.var(),
    lambda x, *_: x.var(ddof=1),
)

STANDARDISE = Exercise(
    cases("x"),
    [standardise, lambda x: _centred(x) / x.std(ddof=1)],
    [
        Mistake(
            "not_scaled",
            translatable("The mean is now 0. Next, divide by the standard deviation."),
            _centred,
        ),
        Mistake(
            "not_centred",
            translatable("The spread is right, but the mean is not 0. Subtract the mean first."),
            lambda x: x / x.std(),
            lambda x: x / x.std(ddof=1),
        ),
        Mistake(
            "missing_brackets",
            translatable(
                "Only the mean is divided. Put brackets round the difference: (x - mean)."
            ),
            lambda x: x - x.mean() / x.std(),
            lambda x: x - x.mean() / x.std(ddof=1),
        ),
        Mistake(
            "variance",
            translatable("You divide by the variance. The standard deviation is its square root."),
            lambda x: _centred(x) / x.var(),
            lambda x: _centred(x) / x.var(ddof=1),
        ),
        Mistake(
            "missing_mean",
            translatable("The variance lacks its 1/m. Average the squares before taking the root."),
            lambda x: _centred(x) / _squares(_centred(x)) ** 0.5,
        ),
        _squared_sum(lambda divisor: lambda x: _centred(x) / np.sqrt(divisor(x) / len(x))),
        Mistake(
            "min_max",
            translatable("You scale by the range of x. Use its mean and standard deviation."),
            lambda x: (x - x.min()) / np.ptp(x),
            lambda x: _centred(x) / np.ptp(x),
        ),
    ],
    routes=[
        [_X_BAR, _DX],
        [
            _X_SPREAD,
            Quantity(translatable("the standard deviation"), np.std, lambda x: x.std(ddof=1)),
        ],
    ],
)


def _slope(x: Array, y: Array) -> float:
    return float(_centred(x) @ y / _squares(_centred(x)))


def _line_with(slope: Formula) -> Formula:
    """The line through the means, with this formula for its slope."""
    return lambda x, y: [y.mean() - slope(x, y) * x.mean(), slope(x, y)]


FIT = Exercise(
    cases("x", "y"),
    [lambda x, y: fit(x, y).theta],
    [
        Mistake(
            "swapped_thetas",
            SWAPPED_RESULT,
            lambda x, y: fit(x, y).theta[::-1],
        ),
        Mistake(
            "swapped_x_and_y",
            translatable("x and y have changed places. The slope's divisor holds only x."),
            lambda x, y: fit(y, x).theta,
            _line_with(lambda x, y: _slope(y, x)),
        ),
        Mistake(
            "not_centred",
            translatable("The slope needs the distances from the means. Subtract the means first."),
            _line_with(lambda x, y: x @ y / _squares(x)),
            _line_with(lambda x, y: _centred(x) @ y / _squares(x)),
            _line_with(lambda x, y: x @ y / _squares(_centred(x))),
            lambda x, y: [0, x @ y / _squares(x)],
        ),
        _squared_sum(lambda divisor: _line_with(lambda x, y: _centred(x) @ y / divisor(x))),
        Mistake(
            "divided_too_early",
            translatable(
                "You divide for each example and then add. "
                "Add up the top and the bottom separately, and divide once at the end."
            ),
            _line_with(lambda x, y: (_centred(y) / _centred(x)).sum()),
            _line_with(lambda x, y: (_centred(y) / _centred(x)).mean()),
        ),
        Mistake(
            "upside_down",
            translatable("The slope's fraction is upside down. The squares of x go underneath."),
            _line_with(lambda x, y: 1 / _slope(x, y)),
        ),
        Mistake(
            "mixed_divisors",
            translatable(
                "The top and bottom of the slope's fraction are divided by different numbers. "
                "Use two sums or two means. Note that np.cov divides by m − 1, and np.var by m."
            ),
            _line_with(lambda x, y: _slope(x, y) * len(x) / (len(x) - 1)),
            _line_with(lambda x, y: _slope(x, y) * len(x)),
            _line_with(lambda x, y: _slope(x, y) / len(x)),
        ),
        Mistake(
            "wrong_intercept",
            translatable(
                "θ1 is right. For θ0, the line passes through the means: "
                "θ0 is ȳ − θ1 × x̄, with the means of x and y as they were given."
            ),
            lambda x, y: [y.mean(), _slope(x, y)],
            lambda x, y: [0, _slope(x, y)],
            lambda x, y: [y.mean() - x.mean(), _slope(x, y)],
            lambda x, y: [x.mean() - _slope(x, y) * y.mean(), _slope(x, y)],
        ),
    ],
    routes=[
        [_X_BAR, _DX, _X_SPREAD],
        [
            Quantity(_Y_BAR, lambda x, y: y.mean()),
            Quantity(_DY, lambda x, y: _centred(y)),
            Quantity(
                translatable("the sum (or mean) of the products of the distances from the means"),
                lambda x, y: _centred(x) @ y,
                lambda x, y: _centred(x) @ y / len(x),
                lambda x, y: _centred(x) @ y / (len(x) - 1),
            ),
            Quantity("θ1", _slope),
            Quantity("θ0", lambda x, y: _line_with(_slope)(x, y)[0]),
        ],
    ],
    parts=[Parts(("θ0", "θ1"))],
    patience=5,  # it may rightly be done by descent
)


def _unexplained(t: Array, x: Array, y: Array) -> float:
    return 1 - r_squared(t, x, y)


R_SQUARED = Exercise(
    # The shared first line is so poor that its R² of −30.5 would look like a fault.
    [{"theta": [1, 2], "x": [1, 2, 3], "y": [4, 4, 10]}, *cases("theta", "x", "y")[1:]],
    [r_squared],
    [
        Mistake(
            "missing_one_minus",
            translatable("That is the share that the line leaves unexplained. Take it from 1."),
            _unexplained,
        ),
        Mistake(
            "upside_down",
            translatable("The fraction is upside down. The squared residuals go on top."),
            lambda t, x, y: 1 - 1 / _unexplained(t, x, y),
        ),
        Mistake(
            "not_centred",
            translatable("The divisor must measure y from its mean: (y - y.mean())**2."),
            lambda t, x, y: 1 - _squares(errors(t, x, y)) / _squares(y),
        ),
        Mistake(
            "mixed_divisors",
            translatable(
                "The top and bottom of the fraction are divided by different numbers. "
                "Use two sums or two means. Note that J is divided by 2m."
            ),
            lambda t, x, y: 1 - _unexplained(t, x, y) * len(x),
            lambda t, x, y: 1 - _unexplained(t, x, y) / len(x),
            lambda t, x, y: 1 - _unexplained(t, x, y) / 2,
            lambda t, x, y: 1 - _unexplained(t, x, y) / (2 * len(x)),
        ),
        Mistake(
            "square_of_sum",
            SQUARE_OF_SUM,
            lambda t, x, y: 1 - errors(t, x, y).sum() ** 2 / _squares(_centred(y)),
            lambda t, x, y: 1 - errors(t, x, y).sum() ** 2 / _centred(y).sum() ** 2,
        ),
        _squared_sum(lambda divisor: lambda t, x, y: 1 - _squares(errors(t, x, y)) / divisor(y)),
        Mistake(
            "best_line_only",
            translatable(
                "That formula gives R² only for the best line. "
                "For any θ, the top of the fraction is the plain sum of (y − h)²."
            ),
            lambda t, x, y: fit(x, y).r2,
            lambda t, x, y: _squares(t[0] + t[1] * x - y.mean()) / _squares(_centred(y)),
            lambda t, x, y: 1 - errors(t, x, y).var() / y.var(),
        ),
        Mistake(
            "swapped_h_and_y",
            translatable(
                "The divisor measures the spread of the predictions h. "
                "It must measure the spread of y."
            ),
            lambda t, x, y: 1 - _squares(errors(t, x, y)) / _squares(_centred(t[1] * x)),
        ),
        Mistake(
            "never_negative",
            translatable("R² is negative for a line that does worse than the mean. Leave it so."),
            lambda t, x, y: max(0, r_squared(t, x, y)),
            lambda t, x, y: abs(r_squared(t, x, y)),
        ),
    ],
    routes=[
        TO_SQUARES[:-1],
        [
            Quantity(_Y_BAR, lambda t, x, y: y.mean()),
            Quantity(_DY, lambda t, x, y: _centred(y)),
            Quantity(
                translatable("the sum of the squared distances of y from its mean"),
                lambda t, x, y: _squares(_centred(y)),
            ),
            Quantity(translatable("the share that is left unexplained"), _unexplained),
        ],
    ],
    parts=[Parts((translatable("Your result"),)), Parts(("1 − R²",), lambda r2, _: 1 - r2)],
)
