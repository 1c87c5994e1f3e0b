"""How a finished run ended, and what to try. Only this part of descent looks at the minimum."""

import math

import numpy as np

from linreg.arrays import Array
from linreg.descent.result import Status
from linreg.descent.units import Units
from linreg.i18n import tr
from linreg.precision import EPSILON, norm
from linreg.quadratic import Quadratic
from linreg.writing import digits_needed

# A valley whose curvatures differ by more than this takes thousands of steps at any α.
NARROW = 1e3


class Ending:
    """The verdict on a path.

    `batch_limit` is None for a run on the whole data. `right_start` is given for a run on the
    reader's gradient: the first steps that linreg's would have taken.
    """

    def __init__(
        self,
        cost: Quadratic,
        units: Units,
        path: Array,
        blew_up: bool,
        alpha: float,
        batch_limit: float | None,
        right_start: list[Array] | None,
    ) -> None:
        self._cost, self._units, self._alpha, self._batch_limit = cost, units, alpha, batch_limit
        self._other_gradient = right_start is not None and (
            (len(right_start) == 1 and blew_up) or _differ(path, np.array(right_start), cost)
        )
        self.status: Status = "stopped"
        if not blew_up and is_at_minimum(cost, path[-1]):
            self.status = "converged"
        elif blew_up or self._is_running_away(path):
            self.status = "diverged"

    def _is_running_away(self, path: Array) -> bool:
        heights = norm(self._cost.errors(path[-3:]), axis=1)
        rising = len(path) > 1 and heights[-1] > heights[-2] * (1 + 1e-12)
        if self._other_gradient:  # which may have a resting place of its own, higher up
            moves = norm(np.diff(path[-3:], axis=0), axis=1)
            return bool(rising and moves[-1] >= moves[0] * (1 - 1e-12))
        return bool(rising and self._alpha > self._cost.limit)

    def written(self, theta: Array) -> str:
        """θ, in the data's own units, as it stands in a message."""
        units, cost = self._units, self._cost
        x_reach = abs(units.mean) + units.sigma * cost.sizes[cost.intercept :]
        with np.errstate(all="ignore"):
            spread = max(cost.y_spread, norm(cost.errors(units.inward(theta))))
        reach = np.append([1.0] * cost.intercept, x_reach)
        digits = digits_needed(theta, reach, spread)
        shown = np.where(abs(theta) * reach < 1e-10 * cost.y_spread, 0.0, theta)  # not 4.4e-16
        return "(" + ", ".join(f"{value:.{digits}g}" for value in shown) + ")"

    def advice(self) -> str:
        """The cause and the repair."""
        alpha, limit, batch_limit = self._alpha, self._cost.limit, self._batch_limit
        if self.status == "converged":
            return ""
        if limit == 0:
            return tr(
                "x is so large that no floating-point α is small enough. "
                "Standardise x, or leave out learning_rate."
            )
        if math.isclose(alpha, limit, rel_tol=1e-12):
            return tr(
                "α = {alpha:.6g} is exactly at the limit, where θ swings from side to side for "
                "ever. Try α = {safe:.2g}.",
                alpha=alpha,
                safe=limit / 2,
            )
        if alpha > limit:
            return tr(
                "α = {alpha:.6g} is too large: descent on this data is stable only for "
                "α < {limit:.6g}. Try α = {safe:.2g}.",
                alpha=alpha,
                limit=limit,
                safe=(batch_limit or limit) / 2,
            )
        if self.status == "diverged" and batch_limit and not self._other_gradient:
            return tr(
                "A small batch can be steeper than the whole data, so it needs a smaller α. "
                "Try α = {safe:.2g}.",
                safe=min(alpha, batch_limit) / 2,
            )
        minimum = tr(
            "The minimum is J = {lowest:.6g}, at θ = {best}.",
            lowest=self._cost.lowest,
            best=self.written(self._units.outward(self._cost.best)),
        )
        return f"{minimum}\n{self._why_not_there()}"

    def _why_not_there(self) -> str:
        if self._other_gradient or self.status == "diverged":
            return tr(
                "These steps do not follow the gradient of J, so check the gradient function "
                "and its sign."
            )
        as_it_is, standardised = self._cost.condition_numbers()
        if as_it_is > NARROW and standardised > NARROW:
            return tr(
                "The inputs are nearly dependent on each other, which makes J a long, narrow "
                "valley. Leave one of them out, or use linreg.fit."
            )
        if as_it_is > NARROW:
            return tr(
                "J is a long, narrow valley here, so every stable α is slow. "
                "Standardise x, or leave out learning_rate."
            )
        if self._batch_limit:
            return tr(
                "Each batch pulls θ its own way, so θ wanders round the minimum. "
                "More steps with a smaller α or larger batches come closer."
            )
        # Far below the limit θ creeps, and just below it θ swings. In between, α is as good as any.
        limit = self._cost.limit
        if 0.25 < self._alpha / limit < 0.99:
            return tr("Take more steps.")
        return tr("Take more steps, or a learning rate nearer to {safe:.2g}.", safe=limit / 2)


def is_at_minimum(cost: Quadratic, theta: Array) -> bool:
    """Whether both θ and J have arrived. Along a narrow valley, J does so long before θ."""
    best = cost.nearest_minimum(theta)
    # A parameter whose best value is near 0 is measured by its effect on the predictions.
    near = abs(theta - best) <= 1e-7 * np.maximum(abs(best), cost.y_spread / cost.spreads)
    errors = cost.errors(best)
    excess, scatter = norm(cost.errors(theta) - errors), norm(errors[cost.intercept :])
    # J must be right to the six digits that are printed, unless its minimum is 0.
    exact_fit = scatter <= 1e-11 * cost.y_spread
    allowed = 1e-7 * cost.y_spread if exact_fit else max(1e-3 * scatter, 1e-11 * cost.y_spread)
    return bool(near.all() and excess <= allowed + 8 * EPSILON * abs(best).dot(cost.sizes))


def _differ(path: Array, right: Array, cost: Quadratic) -> bool:
    apart = abs(path[: len(right)] - right) * cost.sizes
    moved, size = (abs(values) * cost.sizes for values in (right - right[0], right))
    return bool(apart.max() > 1e-4 * moved.max() + 1e-12 * size.max())
