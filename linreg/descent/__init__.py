"""Gradient descent: start somewhere, and keep stepping downhill."""

from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from linreg.arrays import Array, as_examples, column_names
from linreg.bowl import Bowl
from linreg.checks import as_theta, checked_count, checked_rate, out_of_range
from linreg.descent.advice import advice
from linreg.descent.batches import Gradient, batch_gradient, batch_limit, batches, readers_gradient
from linreg.descent.result import Descent, Status
from linreg.descent.terrain import Standardised, Terrain
from linreg.descent.walks import by_doubling, follow, one_by_one
from linreg.errors import LinregError
from linreg.i18n import tr
from linreg.precision import length
from linreg.solve import solve
from linreg.solve.unique import solve_uniquely

__all__ = ["Descent", "gradient_descent"]

DEFAULT_STEPS = 100_000
DEFAULT_LOOP_STEPS = 1_000  # for minibatches and the reader's gradient, which go one by one
MAX_PATH_NUMBERS = 20_000_000
ARRIVED = 1e-7  # a run has converged if no parameter is further than this from its best


@np.errstate(all="ignore")  # overflow is how a run diverges, and is tested for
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
    alpha = None if learning_rate is None else checked_rate(learning_rate)

    solver, kind = (solve_uniquely, Standardised) if alpha is None else (solve, Terrain)
    bowl = Bowl.around(solver(inputs, targets, intercept, column_names(x)), intercept)
    terrain = kind(bowl)
    stable = terrain.limit
    if looped:
        data, targets = terrain.inputs(inputs), targets.astype(np.float64, copy=False)
        stable = batch_limit(data, batch, terrain.limit, intercept)
        alpha = alpha or stable / 2
        slope = (
            batch_gradient(data, targets, intercept)
            if gradient is None
            else readers_gradient(gradient, data[:, 0] if np.ndim(x) == 1 else data, targets)
        )
        walk = one_by_one(terrain, alpha, slope, batches(m, batch, seed))
    else:
        alpha = alpha or stable / 2
        walk = by_doubling(terrain, alpha)

    points, blew_up = follow(walk, terrain, terrain.point(theta), most, steps is None)
    path, gaps = terrain.thetas(points), terrain.gaps(points)
    path[0] = theta
    if not np.isfinite(path[-1]).all():
        raise out_of_range()
    status: Status = "diverged" if blew_up else _status(bowl, path[-1], gaps, alpha > terrain.limit)
    explain = partial(advice, status, terrain, alpha, stable if batch < m else None, bool(gradient))
    return Descent(path, bowl.height(gaps), status, alpha, terrain.limit, explain)


def _status(bowl: Bowl, theta: Array, gaps: Array, unstable: bool) -> Status:
    if bowl.distance(theta) <= ARRIVED:
        return "converged"
    rising = len(gaps) > 1 and length(gaps[-1]) > length(gaps[-2]) * (1 + 1e-12)
    return "diverged" if unstable and rising else "stopped"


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
