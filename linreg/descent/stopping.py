"""When to stop: once the gradient is all but 0, once J has blown up, or when the steps run out.

None of this knows where the minimum is.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from linreg.arrays import Array
from linreg.checks import out_of_range
from linreg.precision import EPSILON, norm
from linreg.quadratic import Quadratic

# Looking takes longer than a step, so it is done after each stretch of steps, for all of them.
FIRST_STRETCH, LONGEST_STRETCH = 32, 16_384
BLOWN_UP = 1e6  # a run ends once its errors have grown this many times over
FLAT = 1e-13  # a gradient this small, in units of the data's spread, counts as 0


def until_it_ends(
    walk: Callable[..., list[Array]], cost: Quadratic, start: Array, most: int, when_flat: bool
) -> tuple[Array, bool]:
    """The path of `walk(theta, steps=…)` up to the step that ends it, and whether it blew up."""
    first_error = norm(cost.errors(start))
    if not np.isfinite(first_error):
        raise out_of_range()
    ceiling = BLOWN_UP * max(first_error, norm(cost.errors(0 * start)))
    parts, left, stretch = [start[None]], most, FIRST_STRETCH
    while left:
        points = np.array(walk(parts[-1][-1], steps=min(stretch, left)))
        blown = ~(abs(cost.errors(points)) <= ceiling).all(axis=1)
        ends = blown | _is_flat(cost, points) if when_flat else blown
        if ends.any():
            last = int(ends.argmax())
            # The step that broke the ceiling is worth seeing, if J there is a number.
            shown = not blown[last] or bool(np.isfinite(cost.cost(points[last])))
            return np.concatenate([*parts, points[1 : last + shown]]), bool(blown[last])
        parts.append(points[1:])
        left, stretch = left - len(parts[-1]), min(8 * stretch, LONGEST_STRETCH)
    return np.concatenate(parts), False


def _is_flat(cost: Quadratic, points: Array) -> Any:
    """For each θ, whether its gradient is tiny, or no more than rounding error."""
    gradients = points @ cost.hessian - cost.mean_xy
    rounding = 4 * EPSILON * (abs(points) @ abs(cost.hessian))
    return (abs(gradients) <= FLAT * cost.y_spread * cost.sizes + rounding).all(axis=1)
