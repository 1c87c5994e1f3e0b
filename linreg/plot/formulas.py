"""The formulas of the course with the current numbers in them, for `Figure.caption`.

Every line is short enough for a phone, and a formula always has the same number of lines.
"""

import math

import numpy as np
from numpy.typing import ArrayLike

from linreg.checks import checked_count
from linreg.descent import Descent
from linreg.i18n import tr
from linreg.least_squares import fit
from linreg.model import cost as cost_at
from linreg.model import gradient as gradient_at
from linreg.model import hypothesis as predict
from linreg.model import step
from linreg.plot.given import bowl_of, descent_of, one_input, reached, two_numbers
from linreg.plot.notation import LARGE, number
from linreg.plot.readout import Line, formula

MOST_TERMS = 4
MOST_DIGITS = 15


def hypothesis(theta: ArrayLike, decimals: int = 2) -> list[Line]:
    """h(x) = θ₀ + θ₁x.

    Where θ₁ needs more decimals to match the precision of θ₀, it gets them. So the formula still
    gives the line's predictions when x is far from 0, as years are.

    Examples:
        >>> print(*hypothesis([1.5, -2]))
        h(x) = 1.50 − 2.00 x
        >>> print(*hypothesis([-596.3, 0.304912]))
        h(x) = −596.30 + 0.30491 x
    """
    theta0, theta1 = two_numbers(theta)
    decimals = min(checked_count(decimals, "decimals", 0), 17)
    digits = min(max(decimals + 1 + math.floor(math.log10(abs(theta0) or 1)), 1), MOST_DIGITS)
    fixed, general = f".{decimals}f", f".{digits}g"
    miss = {spec: abs(float(format(theta1, spec)) - theta1) for spec in (fixed, general)}
    first = fixed if abs(theta0) < LARGE else general
    second = min(miss, key=miss.__getitem__)
    if abs(theta1) >= LARGE:
        second = f".{max(digits, 6)}g"
    template = f"h(x) = {{theta0:{decimals + 3}{first}}} {{theta1:+{second}}} x"
    return formula(template, theta0=theta0, theta1=theta1)


def cost(theta: ArrayLike, x: ArrayLike, y: ArrayLike) -> list[Line]:
    """J at this θ.

    Examples:
        >>> x, y = [0, 1, 2, 3], [1, 3, 4, 4]
        >>> print(*cost([1, 1], x, y))
        θ₀ = 1.00  θ₁ = 1.00  J = 0.250
    """
    theta0, theta1 = two_numbers(theta)
    template = "θ₀ = {theta0:<5.2f}  θ₁ = {theta1:<5.2f}  J = {J:.3f}"
    return formula(template, theta0=theta0, theta1=theta1, J=cost_at(theta, x, y))


def cost_terms(theta: ArrayLike, x: ArrayLike, y: ArrayLike) -> list[Line]:
    r"""J worked out from the errors, with the first four written in full.

    Examples:
        >>> x, y = [0, 1, 2, 3], [1, 3, 4, 4]
        >>> print(*cost_terms([1, 1], x, y), sep="\n")
        h − y = 0.0, −1.0, −1.0, 0.0
        J = (0.00 + 1.00 + 1.00 + 0.00)
           ÷ (2 × 4) = 0.250
    """
    xs, ys = one_input(x, y)
    errors = (predict(theta, xs) - ys)[:MOST_TERMS].tolist()
    numbers = range(len(errors))
    more = ["…"] if len(xs) > MOST_TERMS else []
    return formula(
        f"h − y = {', '.join([f'{{J_{n}:4.1f}}' for n in numbers] + more)}\n"
        f"J = ({' + '.join([f'{{J_square{n}:.2f}}' for n in numbers] + more)})\n"
        "   ÷ (2 × {m}) = {J:.3f}",
        m=len(xs),
        J=cost_at(theta, xs, ys),
        **{f"J_{n}": errors[n] for n in numbers},
        **{f"J_square{n}": errors[n] * errors[n] for n in numbers},
    )


def gradient(theta: ArrayLike, x: ArrayLike, y: ArrayLike) -> list[Line]:
    r"""Both partial derivatives of J.

    Examples:
        >>> x, y = [0, 1, 2, 3], [1, 3, 4, 4]
        >>> print(*gradient([1, 1], x, y), sep="\n")
        ∂J/∂θ₀ = (1/m) Σ (h − y) = −0.50
        ∂J/∂θ₁ = (1/m) Σ (h − y) x = −0.75
    """
    by_theta0, by_theta1 = gradient_at(two_numbers(theta), x, y)
    return formula(
        "∂J/∂θ₀ = (1/m) Σ (h − y) = {theta0:.2f}\n∂J/∂θ₁ = (1/m) Σ (h − y) x = {theta1:.2f}",
        theta0=by_theta0,
        theta1=by_theta1,
    )


def update(theta: ArrayLike, x: ArrayLike, y: ArrayLike, learning_rate: float) -> list[Line]:
    r"""The next step from this θ, for each parameter.

    Examples:
        >>> x, y = [0, 1, 2, 3], [1, 3, 4, 4]
        >>> print(*update([0, 0], x, y, 0.1), sep="\n")
        θ₀ := 0.000 − 0.1 × (−3.00) = 0.300
        θ₁ := 0.000 − 0.1 × (−5.75) = 0.575
    """
    before = two_numbers(theta)
    slopes, after = gradient_at(before, x, y), step(before, x, y, learning_rate)
    return [
        line
        for j, symbol in enumerate(["θ₀", "θ₁"])
        for line in formula(
            f"{symbol} := {{theta{j}:.3f}} − {{alpha}} × ({{slope:.2f}}) = {{theta{j}_new:.3f}}",
            alpha=learning_rate,
            slope=slopes[j],
            **{f"theta{j}": before[j], f"theta{j}_new": after[j]},
        )
    ]


def progress(
    descent: Descent, x: ArrayLike, y: ArrayLike, at: int | None = None, symbol: str = "θ"
) -> list[Line]:
    r"""Where a descent is after `at` steps, against the lowest J that there is.

    Examples:
        >>> import linreg
        >>> x, y = [0, 1, 2, 3], [1, 3, 4, 4]
        >>> run = linreg.gradient_descent(x, y, 0.1, 10)
        >>> print(*progress(run, x, y, at=1), sep="\n")
        α = 0.1
        θ = (0.3, 0.575)
        J = 1.9 (lowest: 0.1)
    """
    at = reached(at, len(descent_of(descent, "descent").costs))
    theta0, theta1 = two_numbers(descent.path[at])
    return formula(
        "α = {alpha}\n{symbol} = ({theta0}, {theta1})\n"
        + tr("J = {J:<5.1f} (lowest: {lowest:.1f})"),
        symbol=symbol,
        alpha=descent.learning_rate,
        theta0=theta0,
        theta1=theta1,
        J=descent.costs[at],
        lowest=bowl_of(*one_input(x, y)).lowest,
    )


def stability(descent: Descent) -> list[Line]:
    r"""The learning rate against its limit, what that means, and where J has got to.

    Examples:
        >>> import linreg
        >>> x, y = [0, 1, 2, 3], [1, 3, 4, 4]
        >>> run = linreg.gradient_descent(x, y, 0.1, 10)
        >>> print(*stability(run), sep="\n")
        α = 0.100 < 0.476 (the limit)
        It descends without overshooting.
        J = 0.196 at step 10
    """
    rate, limit = descent_of(descent, "descent").learning_rate, descent.limit
    if rate >= limit:
        verdict = tr("Each step overshoots further.")
    elif rate > limit / 2:
        verdict = tr("It overshoots, but settles.")
    else:
        verdict = tr("It descends without overshooting.")
    sign = "<" if rate < limit else ">" if rate > limit else "="
    comparison = tr("α = {alpha:.3f} {sign} {limit:.3g} (the limit)")
    return [
        *formula(comparison, alpha=rate, sign=sign, limit=limit),
        *formula(verdict),
        *formula(
            tr("J = {J:.3f} at step {step}"), J=descent.costs[-1], step=len(descent.costs) - 1
        ),
    ]


def exact(x: ArrayLike, y: ArrayLike) -> list[Line]:
    r"""The formula for the best line, worked out from the means.

    Examples:
        >>> x, y = [0, 1, 2, 3], [1, 3, 4, 4]
        >>> print(*exact(x, y), sep="\n")
        θ₁ = Σ(x − x̄)(y − ȳ) / Σ(x − x̄)²
           = 5.00 / 5.00 = 1.00
        θ₀ = ȳ − θ₁x̄
           = 3.00 − 1.00 × 1.50 = 1.50
    """
    xs, ys = one_input(x, y)
    dx, dy = xs - xs.mean(), ys - ys.mean()
    template = "θ₁ = Σ(x − x̄)(y − ȳ) / Σ(x − x̄)²\n   = {top:#.3g} / {bottom:#.3g} = "
    sums = {"top": float(dx @ dy), "bottom": float(dx @ dx)}
    if np.ptp(xs) == 0:
        why = tr("All x are equal.\nNo single line is best.")
        return formula(template + "?\n" + why, **sums)
    theta0, theta1 = fit(xs, ys).theta
    return formula(
        template + "{theta1:.2f}\nθ₀ = ȳ − θ₁x̄\n"
        "   = {y:.2f} − {theta1_factor} × {x} = {theta0:.2f}",
        theta1_factor=_factor(theta1),
        x=_factor(xs.mean()),
        theta0=theta0,
        theta1=theta1,
        y=ys.mean(),
        **sums,
    )


def _factor(value: float) -> str:
    """A number to multiply, in brackets if it is negative."""
    written = number(value, ".2f")
    return f"({written})" if written.startswith("−") else written
