"""Inputs that a reader can move: sliders, choices, dragged points and a player.

Each call returns the control's current value. In a script or a notebook that is its starting
value. On the site the whole cell runs again, inside `bound`, whenever something moves.
"""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence, Sized
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from numbers import Real
from typing import Any, TypeVar

from linreg.errors import LinregError
from linreg.i18n import tr

__all__ = ["choice", "player", "point", "slider"]

Option = TypeVar("Option")
Pair = tuple[float, float]


@dataclass(frozen=True)
class Slider:
    """A declared slider. A `step` of None allows any value."""

    label: str
    low: float
    high: float
    value: float
    step: float | None
    log: bool


@dataclass(frozen=True)
class Choice:
    """A declared choice. `value` is the chosen option itself."""

    label: str
    options: tuple[object, ...]
    value: object


@dataclass(frozen=True)
class Draggable:
    """A declared point, with the range (low, high) of each coordinate. A `step` of 0 is none."""

    label: str
    value: Pair
    x: Pair
    y: Pair
    step: float = 0


@dataclass(frozen=True)
class Player:
    """A declared player, whose frames run from 0 to `last`."""

    label: str
    last: int
    value: int
    autoplay: bool


Control = Slider | Choice | Draggable | Player


class Point(tuple[float, float]):
    """Two coordinates that remember their control, so that a figure can give them a handle."""

    control: Draggable


_binding: ContextVar[tuple[Mapping[str, Any], list[Control]]] = ContextVar("binding")


@contextmanager
def bound(values: Mapping[str, Any]) -> Iterator[list[Control]]:
    """Give controls their values, by label, and collect the controls that the block declares.

    A value is a number for a slider or a player, an option's index for a choice, and [x, y] for
    a point. One that is out of range is moved into it.
    """
    declared: list[Control] = []
    token = _binding.set((values, declared))
    try:
        yield declared
    finally:
        _binding.reset(token)


def slider(
    label: str, low: float, high: float, value: float, step: float | None = None, log: bool = False
) -> float:
    """A number chosen with a slider.

    Args:
        label: The name shown beside the slider.
        low: The smallest value.
        high: The largest value.
        value: The starting value.
        step: The gap between neighbouring values.
        log: Whether equal distances along the slider multiply the value equally.

    Returns:
        The current value: an `int` if every number given is one.

    Examples:
        >>> slider("θ₁", -1, 3, 0.5, step=0.1)
        0.5
    """
    _check_range(label, low, high, value)
    if (log and low <= 0) or (step is not None and not _is_step(step)):
        message = tr(
            '"{label}" needs a step above 0, and with log=True a lowest value above 0.', label=label
        )
        raise LinregError(message)
    current = _clamp(_moved(label, value), low, high)
    if all(isinstance(number, int) for number in (low, high, value, step or 1)):
        current, step = round(current), step or 1
    _declare(Slider(label, low, high, current, step, log))
    return current


def choice(label: str, options: Iterable[Option], value: Option | None = None) -> Option:
    """One of several options.

    Args:
        label: The name shown beside the options.
        options: What there is to choose from.
        value: The starting option. The default is the first.

    Returns:
        The chosen option.

    Examples:
        >>> choice("batch size", [1, 10, 100], 10)
        10
    """
    listed = tuple(options) if isinstance(options, Iterable) else ()
    try:
        start = listed.index(listed[0] if value is None else value)
    except (IndexError, ValueError):
        raise LinregError(tr('"{label}" must start at one of its options.', label=label)) from None
    index = _moved(label, start)
    chosen = listed[round(_clamp(index, 0, len(listed) - 1))]
    _declare(Choice(label, listed, chosen))
    return chosen


def point(label: str, value: Sequence[float], x: Pair, y: Pair, step: float | None = None) -> Point:
    """A point to drag. Pass it to a figure, which draws its handle.

    Args:
        label: The name of the handle, which screen readers speak.
        value: The starting position.
        x: The range (low, high) of the first coordinate.
        y: The range (low, high) of the second coordinate.
        step: Both coordinates snap to multiples of this. By default they move freely.

    Returns:
        The current position, as a tuple of two floats.

    Examples:
        >>> point("θ", (0, 1), x=(-2, 2), y=(-2, 2))
        (0.0, 1.0)
    """
    if not all(isinstance(pair, Sized) and len(pair) == 2 for pair in (value, x, y)):
        raise LinregError(tr('"{label}" needs two numbers each for value, x and y.', label=label))
    _check_range(label, *x, value[0])
    _check_range(label, *y, value[1])
    if step is not None and not _is_step(step):
        raise LinregError(tr('"{label}" needs a step above 0.', label=label))
    across, up = _moved(label, value)
    current = Point((_snap(across, *x, step), _snap(up, *y, step)))
    current.control = Draggable(label, _pair(current), _pair(x), _pair(y), float(step or 0))
    _declare(current.control)
    return current


def player(label: str, last: int, value: int = 0, autoplay: bool = False) -> int:
    """A frame number, with buttons to play, pause and step.

    Args:
        label: The name shown beside the player.
        last: The number of the last frame. The first is 0.
        value: The starting frame.
        autoplay: Whether to play at once, unless the reader prefers reduced motion.

    Returns:
        The current frame.

    Examples:
        >>> player("step", 30)
        0
    """
    _check_range(label, 0, last, value)
    current = round(_clamp(_moved(label, value), 0, last))
    _declare(Player(label, int(last), current, autoplay))
    return current


def _check_range(label: str, low: float, high: float, value: float) -> None:
    numbers = all(isinstance(number, Real) for number in (low, high, value))
    if not (numbers and low <= value <= high and math.isfinite(high - low)):
        message = tr(
            '"{label}" must start within a finite range, but it starts at {value} '
            "and runs from {low} to {high}.",
            label=label,
            value=value,
            low=low,
            high=high,
        )
        raise LinregError(message)


def _is_step(step: object) -> bool:
    return isinstance(step, Real) and 0 < float(step) < math.inf


def _pair(numbers: Sequence[float]) -> Pair:
    return float(numbers[0]), float(numbers[1])


def _clamp(value: float, low: float, high: float) -> float:
    return float(min(max(low, value), high))


def _snap(value: float, low: float, high: float, step: float | None) -> float:
    value = _clamp(value, low, high)
    if step is None:
        return value
    multiple = round(value / step) * step
    return _clamp(float(f"{multiple:.15g}"), low, high)  # 3 × 0.1 is not quite 0.3


def _moved(label: str, start: Any) -> Any:
    """Where the reader has moved the control to, or else its start."""
    if not isinstance(label, str):
        message = tr("A control needs its label first, in quotes, not {label!r}.", label=label)
        raise LinregError(message)
    values, _ = _binding.get(({}, []))
    return values.get(label, start)


def _declare(control: Control) -> None:
    _, declared = _binding.get(({}, []))
    if any(other.label == control.label for other in declared):
        message = tr(
            'Two controls are labelled "{label}". Give each its own label.', label=control.label
        )
        raise LinregError(message)
    declared.append(control)
