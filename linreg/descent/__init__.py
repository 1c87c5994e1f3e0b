"""Gradient descent: start somewhere, and keep stepping downhill."""

import math
from itertools import repeat

import numpy as np
from numpy.typing import ArrayLike

from linreg.arrays import Array, as_examples, column_names
from linreg.bowl import Bowl
from linreg.checks import as_theta, checked_count, checked_rate, out_of_range
from linreg.descent.advice import advice
from linreg.descent.result import Descent, Status
from linreg.descent.terrain import Standardised, Terrain
from linreg.descent.walks import (
    Gradient,
    Walk,
    batch_gradient,
    by_doubling,
    one_by_one,
    shuffled_batches,
)
from linreg.errors import LinregError
from linreg.i18n import tr
from linreg.precision import length
from linreg.solve.unique import solve_uniquely

__all__ = ["Descent", "gradient_descent"]

DEFAULT_STEPS = 100_000
DEFAULT_LOOP_STEPS = 1_000  # for minibatches and the reader's gradient, which go one by one
MAX_PATH_NUMBERS = 20_000_000
ARRIVED = 1e-7  # a run has converged if no parameter is further than this from its best
SETTLED = 1e-11  # with no `steps` it goes on to here, so that every printed digit is right
BLOWN_UP = 1e6  # a run ends once its errors have grown this many times over


def gradient_descent(
    x: ArrayLike,
    y: ArrayLike,
    learning_rate: float | None = None,
    steps: int | None = None,
    start: ArrayLike | None = None,
    *,
    intercept: bool = True,
    batch_size: int | None = None,
    seed: int = 0,
    gradient: Gradient | None = None,
) -> Descent:
    r"""Walk downhill on the cost J, one simultaneous update after another.

    $$\theta_j := \theta_j - \alpha \frac{\partial J}{\partial \theta_j}$$

    With a learning rate, this is the textbook algorithm on the data as given. Without one, it
    standardises the inputs, picks a stable α, and answers in the data's own units.

    Args:
        x: The inputs, shape (m,) or (m, n).
        y: The targets, shape (m,).
        learning_rate: The learning rate α, above 0.
        steps: How many steps to take: up to 10 million with one input, fewer with more. A run
            that diverges ends early. By default it ends at the minimum, or after 100,000 steps
            (1,000 with `batch_size` or `gradient`).
        start: The θ to start from. By default, zeros.
        intercept: With `False` the line passes through the origin, and θ has no θ0.
        batch_size: How many examples each step looks at. By default, all of them.
        seed: Fixes the order in which examples are put into batches.
        gradient: Your own `gradient(theta, x, y)`, to use in place of linreg's.

    Returns:
        The run: its last θ, its whole path, the cost along it, and how it ended.

    Raises:
        LinregError: If a value is missing, or if no learning rate is given and no one line is
            best.

    Examples:
        >>> import linreg
        >>> x, y = [0, 1, 2, 3], [1, 3, 4, 4]
        >>> run = linreg.gradient_descent(x, y, 0.1, 1000)
        >>> run.status, run.theta
        ('converged', array([1.5, 1. ]))
        >>> linreg.gradient_descent(x, y, 0.5, 1000).status
        'diverged'
    """
    inputs, targets = as_examples(x, y)
    intercept, m = bool(intercept), len(targets)
    size = inputs.shape[1] + intercept
    theta = np.zeros(size) if start is None else as_theta(start, size, "start")
    batch = m if batch_size is None else min(checked_count(batch_size, "batch_size", 1), m)
    seed = checked_count(seed, "seed", 0)
    looped = batch < m or gradient is not None
    most = _most_steps(steps, size, looped)

    with np.errstate(all="ignore"):  # overflow is how a run diverges, and is tested for
        if learning_rate is None:
            solution = solve_uniquely(inputs, targets, intercept, column_names(x))
            terrain: Terrain = Standardised(Bowl.around(solution, intercept))
        else:
            learning_rate = checked_rate(learning_rate)
            terrain = Terrain(Bowl(x, y, intercept))
        limit = batch_limit = terrain.limit
        if looped:
            data = terrain.inputs(inputs)
            batch_limit = _batch_limit(data, batch, limit, intercept)
        alpha = learning_rate or batch_limit / 2

        if looped:
            walk = one_by_one(
                terrain,
                alpha,
                gradient or batch_gradient(intercept),
                data[:, 0] if np.ndim(x) == 1 else data,
                targets.astype(np.float64, copy=False),
                shuffled_batches(m, batch, seed) if batch < m else repeat(slice(None)),
            )
        else:
            walk = by_doubling(terrain, alpha)
        points, blew_up = _follow(walk, terrain, terrain.point(theta), most, steps is None)
        path = terrain.thetas(points)
        path[0] = theta
        if not np.isfinite(path[-1]).all():
            raise out_of_range()
        gaps = terrain.gaps(points)
        costs = terrain.bowl.lowest + np.einsum("ij,ij->i", gaps, gaps) / 2
        rising = len(gaps) > 1 and length(gaps[-1]) > length(gaps[-2]) * (1 + 1e-12)

    status: Status = "stopped"
    if not blew_up and terrain.bowl.distance(path[-1]) <= ARRIVED:
        status = "converged"
    elif blew_up or (rising and alpha > limit):
        status = "diverged"
    reason = advice(status, terrain, alpha, batch_limit if batch < m else None, bool(gradient))
    return Descent(path, costs, status, alpha, limit, reason)


def _most_steps(steps: int | None, size: int, looped: bool) -> int:
    most = MAX_PATH_NUMBERS // size
    if steps is None:
        return min(DEFAULT_LOOP_STEPS if looped else DEFAULT_STEPS, most)
    steps = checked_count(steps, "steps", 0)
    if steps > most:
        raise LinregError(
            tr(
                "steps can be at most {most:,} here, because every step is kept. "
                "If that is too few, leave out learning_rate or use linreg.fit.",
                most=most,
            )
        )
    return steps


def _batch_limit(x: Array, batch: int, limit: float, intercept: bool) -> float:
    """A learning rate below which batches are stable on average.

    A batch's curvature lies between that of the whole data and that of its steepest example.
    """
    m = len(x)
    if batch == m:
        return limit
    steepest = np.einsum("ij,ij->i", x, x).max() + intercept
    share = (m - batch) / (batch * (m - 1))
    return float(2 / (share * steepest + (1 - share) * 2 / np.float64(limit)))


def _follow(
    walk: Walk, terrain: Terrain, start: Array, most: int, until_settled: bool
) -> tuple[Array, bool]:
    """The points of a run, and whether it blew up."""
    bowl = terrain.bowl
    ceiling = BLOWN_UP * math.hypot(*terrain.gaps(start), *bowl.target, bowl.misfit)
    stretches = [start[None]]
    taken, count = 0, 16
    while taken < most:
        if until_settled and bowl.distance(terrain.thetas(stretches[-1][-1:]))[0] <= SETTLED:
            break
        # Each stretch sets out from a fresh gradient, so rounding errors die away.
        points = walk(stretches[-1][-1], min(count, most - taken))
        taken, count = taken + len(points), min(4 * count, 16_384)
        within = np.abs(terrain.gaps(points)) <= ceiling
        if not within.all():
            last = int(within.all(axis=1).argmin())
            # The step that broke the ceiling is worth seeing, if J there is a number.
            showable = bool(np.isfinite(bowl.cost(terrain.thetas(points[last : last + 1]))[0]))
            return np.concatenate([*stretches, points[: last + showable]]), True
        if until_settled:
            settled = bowl.distance(terrain.thetas(points)) <= SETTLED
            if settled.any():
                points = points[: settled.argmax() + 1]
        stretches.append(points)
    return np.concatenate(stretches), False
