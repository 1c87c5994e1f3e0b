"""A descent driven by the reader's own function, beside the correct one."""

import contextlib
import io
from collections.abc import Callable
from functools import lru_cache
from itertools import product

import numpy as np
from numpy.typing import ArrayLike

from linreg.arrays import Array
from linreg.controls import Point
from linreg.descent import Descent, descend
from linreg.i18n import tr
from linreg.plot.curves import cost_panel
from linreg.plot.figure import Figure, side_by_side
from linreg.plot.given import bowl_of, descent_of, draggable, one_input, one_of
from linreg.plot.landscape import contours
from linreg.plot.notation import pair, shorten
from linreg.plot.readout import formula

EXERCISES = ("gradient", "step", "gradient_descent")


class _NoResultError(Exception):
    """The reader's function gave nothing to draw. The message says why."""


@np.errstate(all="ignore")
def compare(
    function: Callable[..., object],
    exercise: str,
    x: ArrayLike,
    y: ArrayLike,
    correct: Descent,
    start: Point | None = None,
) -> Figure:
    """Repeat a descent with your own function, and draw both. The correct one is dashed.

    A function that fails, or that is not written yet, gets a note in the caption.

    Args:
        function: Your function.
        exercise: Which one it is: `"gradient"`, `"step"` or `"gradient_descent"`.
        x: The inputs, shape (m,).
        y: The targets, shape (m,).
        correct: The result of `gradient_descent` on these data, with a learning rate.
        start: Its start, if that came from `controls.point` and is to be dragged.

    Returns:
        The contours with both paths, and both cost curves.

    Examples:
        >>> import linreg
        >>> x, y = [0, 1, 2, 3], [1, 3, 4, 4]
        >>> correct = linreg.gradient_descent(x, y, 0.1, 5)
        >>> print(str(compare(linreg.step, "step", x, y, correct)).splitlines()[-1])
        ✓ The two paths are the same.
    """
    one_of(exercise, "exercise", EXERCISES)
    descent_of(correct, "correct")
    if start is not None:
        draggable([start], "start")
    xs, ys = one_input(x, y)
    bowl = bowl_of(xs, ys)
    # A `print` left in the function would run at every step and bury the figure.
    with contextlib.redirect_stdout(io.StringIO()):
        path, note = _follow(function, exercise, xs, ys, correct)
    if not note:
        same = np.allclose(path, correct.path, rtol=1e-6, atol=1e-9 * np.abs(correct.path).max())
        note = tr("✓ The two paths are the same.") if same else tr("✗ The two paths differ.")
        if same and not _passes(function, exercise):
            note = tr("✗ The paths match here, but the exercise's check finds a fault.")

    costs = np.nan_to_num(bowl.cost(path), nan=1e308)
    # The J axis must not follow a handle, so it covers every start that can be reached.
    starts = list(product(start.control.x, start.control.y)) if start else correct.path[:1]
    heights = (bowl.lowest / 2, 2 * float(bowl.cost(np.array(starts)).max()) or 1)
    steps = (0, max(len(correct.path) - 1, 1))
    return side_by_side(
        contours(xs, ys, start, path=path, reference=correct.path),
        Figure((cost_panel(costs, None, correct.costs, steps, heights),)),
    ).caption(
        formula(tr("Correct (dashed): {theta}"), theta=pair(correct.theta)),
        formula(tr("Yours (solid): {alpha}"), alpha=pair(path[-1]) if len(path) > 1 else "–"),
        note,
    )


def _follow(
    function: Callable[..., object], exercise: str, x: Array, y: Array, correct: Descent
) -> tuple[Array, str]:
    """Every θ as far as the reader's function gets, and why it gets no further."""
    rate, start, steps = correct.learning_rate, correct.path[0], len(correct.path) - 1
    failures: list[str] = []

    def answer(*arguments: object) -> Array:
        try:
            if not failures:
                return _call(function, *arguments)
        except _NoResultError as reason:
            failures.append(str(reason))
        return np.full(2, np.nan)

    if exercise == "gradient":
        visited = descend(lambda theta: answer(theta, x, y), start, rate, steps)
    elif exercise == "step":  # the whole move, which already has α in it
        visited = descend(lambda theta: theta - answer(theta, x, y, rate), start, 1, steps)
    else:
        visited = [start, *(answer(x, y, rate, n + 1, start) for n in range(steps))]
    path = np.array(visited)
    finite = np.isfinite(path).all(axis=1)
    if finite.all():
        return path, ""
    step = int(finite.argmin())
    failures.append(tr("Your θ is NaN or infinite at step {step}.", step=step))
    return path[:step], failures[0]


@lru_cache(maxsize=4)  # every frame asks again
def _passes(function: Callable[..., object], exercise: str) -> bool:
    from linreg.grading.functions import passes  # slow to import, and no other figure needs it

    return passes(function, exercise)


def _call(function: Callable[..., object], *arguments: object) -> Array:
    """The two numbers that the function returns. It gets copies, since it may change them."""
    from linreg.grading.attempt import call

    try:
        result = call(function, *arguments)
    except Exception as error:
        reason = shorten(f"{type(error).__name__}: {error}", 60)
        raise _NoResultError(tr("Your function stopped with {error}", error=reason)) from error
    if result is None:
        raise _NoResultError(
            tr("Your function returns nothing yet. Finish it, and its path appears.")
        )
    with contextlib.suppress(TypeError, ValueError, OverflowError):
        numbers = np.array(result, dtype=float)
        if numbers.shape == (2,):
            return numbers
    shown = shorten(repr(result), 20)
    raise _NoResultError(tr("Your function must return two numbers, not {result}.", result=shown))
