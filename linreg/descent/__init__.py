"""Gradient descent: start somewhere, and keep stepping downhill."""

from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from linreg.arrays import Array, as_examples, as_numbers, column_names
from linreg.checks import as_theta, checked_count, checked_rate, out_of_range
from linreg.descent.ending import Ending
from linreg.descent.gradients import Gradient, batch_limit, checked_gradient, on_batches
from linreg.descent.result import Descent
from linreg.descent.stopping import until_it_ends
from linreg.descent.units import Units
from linreg.errors import LinregError
from linreg.i18n import tr
from linreg.quadratic import Quadratic

__all__ = ["Descent", "descend", "gradient_descent"]

DEFAULT_STEPS = 100_000
DEFAULT_SLOW_STEPS = 1_000  # for minibatches and the reader's gradient, which read the data
MAX_PATH_NUMBERS = 20_000_000


def descend(
    gradient: Callable[[Array], Array],
    theta: Array,
    alpha: float | Array,
    steps: int,
) -> list[Array]:
    """Every θ of a walk downhill, from the start on."""
    path = [theta]
    for _ in range(steps):
        theta = theta - alpha * gradient(theta)
        path.append(theta)
    return path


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
            that diverges ends early. By default it ends when the gradient is all but 0, or after
            100,000 steps (1,000 with `batch_size` or `gradient`).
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
    names, flat = column_names(x), gradient is not None and as_numbers(x, "x").ndim == 1
    x, y = as_examples(x, y)
    intercept, (m, n) = bool(intercept), x.shape
    start = np.zeros(n + intercept) if start is None else as_theta(start, n + intercept, "start")
    batch = m if batch_size is None else min(checked_count(batch_size, "batch_size", 1), m)
    seed = checked_count(seed, "seed", 0)
    reads_data = batch < m or gradient is not None
    most = _most_steps(steps, len(start), reads_data)

    units = Units(x, y, intercept, names, standardise=learning_rate is None)
    x, theta = units.inputs(x), units.inward(start)
    cost = Quadratic(x, y, intercept)
    safe = batch_limit(x, batch, cost.limit, intercept)
    alpha = float(f"{safe / 2:.12g}") if learning_rate is None else checked_rate(learning_rate)

    def ours() -> Callable[[Array], Array]:
        # On all the data, the means give the same gradient as the examples, and far sooner.
        return cost.gradient if batch == m else on_batches(None, x, y, intercept, batch, seed)

    if gradient is None:
        slope = ours()
    else:
        slope = on_batches(checked_gradient(gradient, flat), x, y, intercept, batch, seed)
    # NumPy multiplies two arrays more quickly than a number and an array.
    walk = partial(descend, slope, alpha=np.full(len(theta), alpha))
    path, blew_up = until_it_ends(walk, cost, theta, most, when_flat=steps is None)

    thetas = units.outward(path)
    thetas[0] = start
    if not np.isfinite(thetas[-1]).all():
        raise out_of_range()
    right = None if gradient is None else descend(ours(), theta, alpha, min(len(path) - 1, 3))
    ending = Ending(cost, units, path, blew_up, alpha, safe if batch < m else None, right)
    return Descent(
        thetas, cost.cost(path), ending.status, alpha, cost.limit, ending.written, ending.advice
    )


def _most_steps(steps: int | None, size: int, reads_data: bool) -> int:
    most = MAX_PATH_NUMBERS // size
    if steps is None:
        return min(DEFAULT_SLOW_STEPS if reads_data else DEFAULT_STEPS, most)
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
