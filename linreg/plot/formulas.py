"""The formulas of the course with the current numbers in them, for `Figure.caption`.

Every line is short enough for a phone, and a formula always has the same number of lines.
"""

import numpy as np
from numpy.typing import ArrayLike

import linreg
from linreg.descent import Descent
from linreg.i18n import tr
from linreg.plot.given import bowl_of, one_input, reached, two_numbers
from linreg.plot.readout import Line, formula

MOST_TERMS = 4


def hypothesis(theta: ArrayLike, decimals: int = 2) -> list[Line]:
    """h(x) = θ₀ + θ₁x."""
    theta0, theta1 = two_numbers(theta)
    template = f"h(x) = {{theta0:{decimals + 3}.{decimals}f}} {{theta1:+.{decimals}f}} x"
    return formula(template, theta0=theta0, theta1=theta1)


def cost(theta: ArrayLike, x: ArrayLike, y: ArrayLike) -> list[Line]:
    """J at this θ."""
    theta0, theta1 = two_numbers(theta)
    template = "θ₀ = {theta0:<5.2f}  θ₁ = {theta1:<5.2f}  J = {J:.3f}"
    return formula(template, theta0=theta0, theta1=theta1, J=linreg.cost(theta, x, y))


def cost_terms(theta: ArrayLike, x: ArrayLike, y: ArrayLike) -> list[Line]:
    """J worked out from the errors, with the first four written in full."""
    xs, ys = one_input(x, y)
    errors = (linreg.hypothesis(theta, xs) - ys)[:MOST_TERMS].tolist()
    numbers = range(len(errors))
    more = ["…"] if len(xs) > MOST_TERMS else []
    return formula(
        f"h − y = {', '.join([f'{{J_{n}:4.1f}}' for n in numbers] + more)}\n"
        f"J = ({' + '.join([f'{{J_square{n}:.2f}}' for n in numbers] + more)})\n"
        "   ÷ (2 × {m}) = {J:.3f}",
        m=len(xs),
        J=linreg.cost(theta, xs, ys),
        **{f"J_{n}": errors[n] for n in numbers},
        **{f"J_square{n}": errors[n] * errors[n] for n in numbers},
    )


def gradient(theta: ArrayLike, x: ArrayLike, y: ArrayLike) -> list[Line]:
    """Both partial derivatives of J."""
    by_theta0, by_theta1 = linreg.gradient(two_numbers(theta), x, y)
    return formula(
        "∂J/∂θ₀ = (1/m) Σ (h − y) = {theta0:.2f}\n∂J/∂θ₁ = (1/m) Σ (h − y) x = {theta1:.2f}",
        theta0=by_theta0,
        theta1=by_theta1,
    )


def update(theta: ArrayLike, x: ArrayLike, y: ArrayLike, learning_rate: float) -> list[Line]:
    """The next step from this θ, for each parameter."""
    before = two_numbers(theta)
    slopes, after = linreg.gradient(before, x, y), linreg.step(before, x, y, learning_rate)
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


def progress(descent: Descent, x: ArrayLike, y: ArrayLike, at: int | None = None) -> list[Line]:
    """Where a descent is after `at` steps, against the lowest J that there is."""
    at = reached(at, len(descent.costs))
    theta0, theta1 = two_numbers(descent.path[at])
    return formula(
        "α = {alpha}\nθ = ({theta0}, {theta1})\n" + tr("J = {J:<5.1f} (lowest: {lowest:.1f})"),
        alpha=descent.learning_rate,
        theta0=theta0,
        theta1=theta1,
        J=descent.costs[at],
        lowest=bowl_of(*one_input(x, y)).lowest,
    )


def stability(descent: Descent) -> list[Line]:
    """The learning rate against its limit, what that means, and where J has got to."""
    rate, limit = descent.learning_rate, descent.limit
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
    """The formula for the best line, worked out from the means."""
    xs, ys = one_input(x, y)
    dx, dy = xs - xs.mean(), ys - ys.mean()
    template = "θ₁ = Σ(x − x̄)(y − ȳ) / Σ(x − x̄)²\n   = {top:#.3g} / {bottom:#.3g} = "
    sums = {"top": float(dx @ dy), "bottom": float(dx @ dx)}
    if np.ptp(xs) == 0:
        why = tr("All x are equal.\nNo single line is best.")
        return formula(template + "?\n" + why, **sums)
    theta0, theta1 = linreg.fit(xs, ys).theta
    return formula(
        template + "{theta1:.2f}\nθ₀ = ȳ − θ₁x̄\n"
        "   = {y:.2f} − ({theta1:.2f})({x:.2f}) = {theta0:.2f}",
        theta0=theta0,
        theta1=theta1,
        x=xs.mean(),
        y=ys.mean(),
        **sums,
    )
