"""Finds the parts of a result that are a simple multiple of the right ones."""

from collections.abc import Callable
from itertools import product

import numpy as np

from linreg.grading.attempt import Attempt
from linreg.grading.exercise import Array, Case, Exercise, Parts, agree, arguments
from linreg.grading.symptoms import Finding
from linreg.i18n import tr, translatable

# What goes above and below the line of a factor, and its value for m examples.
_IN_M: list[tuple[str, str, Callable[[float], float]]] = [
    ("", "", lambda _: 1),
    ("m", "", lambda m: m),
    ("", "m", lambda m: 1 / m),
    ("m²", "", lambda m: m * m),
    ("", "m²", lambda m: 1 / m**2),
    ("√m", "", lambda m: m**0.5),
    ("", "√m", lambda m: m**-0.5),
    ("m", "(m − 1)", lambda m: m / (m - 1)),
    ("(m − 1)", "m", lambda m: (m - 1) / m),
    ("√m", "√(m − 1)", lambda m: (m / (m - 1)) ** 0.5),
]
_SYMBOLS = {"learning_rate": "α", "penalty": "λ"}
_ADVICE = {
    "−1": ("flipped_sign", translatable("Check the signs, and the order of each subtraction.")),
    "m": ("missing_mean", translatable("Is a division by m missing?")),
    "1/m": ("divided_twice", translatable("Is something divided by m twice?")),
    "1/α": ("missing_learning_rate", translatable("Is the learning rate missing?")),
}
_FAMILIAR = np.array([1, 2, 0.5, 4, 0.25])


def explain(exercise: Exercise, run: Callable[[Case], Attempt]) -> Finding | None:
    """A sentence for each part, from the split that explains the most."""
    found = [(parts, _factors(exercise, parts, run)) for parts in exercise.parts]
    # A split in which every part is right has missed the fault.
    telling = [(parts, each) for parts, each in found if any(each) and set(each) != {"1"}]
    if not telling:
        return None
    parts, each = max(telling, key=lambda split: sum(map(bool, split[1])) / len(split[1]))
    sentences = [
        _sentence(tr(label), factor) for label, factor in zip(parts.labels, each, strict=True)
    ]
    wrong = set(each) - {"1"}
    mistake = "wrong_factor" if any(wrong) else "wrong_part"
    if len(wrong) == 1 and (advice := _ADVICE.get(wrong.pop() or "")):
        mistake = advice[0]
        sentences.append(tr(advice[1]))
    return Finding(mistake, "\n".join(sentences))


def nearness(exercise: Exercise, tried: Attempt, expected: Array) -> float:
    """From one case alone: 1 if every part is right, and half as much for a familiar multiple."""
    assert tried.numbers is not None
    sizes = np.outer(_FAMILIAR, [size for _, _, (size,) in _candidates([tried.case])])

    def score(ratio: float) -> float:
        return 1 if abs(ratio - 1) < 1e-6 else (abs(sizes - abs(ratio)) < 1e-6 * sizes).any() / 2

    splits = (_ratios(parts, tried.case, tried.numbers, expected) for parts in exercise.parts)
    return max((sum(map(score, ratios)) / len(ratios) for ratios in splits), default=0)


def _sentence(part: str, factor: str | None) -> str:
    if factor is None:
        return tr("{part} is not right yet.", part=part)
    if factor == "1":
        return tr("{part} is right.", part=part)
    if factor == "0":
        return tr("{part} is always 0.", part=part)
    return tr("{part} is always {factor} times the right value.", part=part, factor=factor)


def _factors(exercise: Exercise, parts: Parts, run: Callable[[Case], Attempt]) -> list[str | None]:
    cases, rows = [case | parts.given for case in exercise.cases], []
    for case in cases:
        got = run(case).numbers
        expected = np.array(exercise.answers[0](*arguments(case)), dtype=float)
        if got is None or got.size != expected.size or (expected.ndim and got.ndim > 1):
            return []
        rows.append(_ratios(parts, case, got.reshape(expected.shape), expected))
    return [_named(np.array(column, dtype=float), cases) for column in zip(*rows, strict=True)]


def _ratios(parts: Parts, case: Case, got: Array, expected: Array) -> list[float]:
    """For each part, the number that turns the right values into the reader's.

    It is infinite if no number does, and NaN if any would, because both are 0.
    """
    shape = (len(parts.labels), -1)
    split = (np.reshape(parts.split(result, case), shape) for result in (got, expected))
    ratios = []
    for own, right in zip(*split, strict=True):
        ratio = float(own @ right / (right @ right))
        fits = np.isfinite(ratio) and agree(own, ratio * right)
        ratios.append(ratio if fits else np.inf if own.any() or right.any() else np.nan)
    return ratios


def _candidates(cases: list[Case]) -> list[tuple[str, str, list[float]]]:
    """Each product of a function of m with α or λ or its inverse, and its value in each case."""
    others = [("", "", "", 0)]
    for name in _SYMBOLS.keys() & cases[0].keys():
        others += [(_SYMBOLS[name], "", name, 1), ("", _SYMBOLS[name], name, -1)]
    return [
        (
            above + also_above,
            below + also_below,
            [
                in_m(np.float64(len(case.get("x", ".")))) * case.get(name, 1) ** power
                for case in cases
            ],
        )
        for (also_above, also_below, name, power), (above, below, in_m) in product(
            others, _IN_M if "x" in cases[0] else _IN_M[:1]
        )
    ]


def _named(ratios: Array, cases: list[Case]) -> str | None:
    """The one factor that gives all these ratios, written like −2m or 1/(2α)."""
    known = ~np.isnan(ratios)
    if not known.any() or np.isinf(ratios).any():
        return None
    if (np.abs(ratios[known]) < 1e-9).all():
        return "0"
    for above, below, values in _candidates(cases):
        constants = (ratios / values)[known]
        if np.allclose(constants, constants[0], rtol=1e-5, atol=0):
            return _written(float(constants[0]), above, below)
    return None


def _written(constant: float, above: str, below: str) -> str:
    size = abs(constant)
    inverted = size < 1 and abs(1 / size - round(1 / size)) < 1e-4
    number = f"{1 / size if inverted else size:.5g}"
    number = "" if number == "1" else number
    top, bottom = (above, number + below) if inverted else (number + above, below)
    if len(bottom) > 1 and bottom not in ("m²", "√m", "(m − 1)", "√(m − 1)", number):
        bottom = f"({bottom})"
    return "−" * (constant < 0) + (top or "1") + (f"/{bottom}" if bottom else "")
