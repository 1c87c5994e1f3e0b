"""Works out which mistake explains a function's wrong answers.

A mistake is named only if it accounts for what came back in every case.
"""

from collections.abc import Iterable, Iterator

import numpy as np

from linreg.grading.exercise import TRUNCATED, Array, Exercise, Formula, arguments
from linreg.i18n import tr

Finding = tuple[str | None, str]  # the mistake's id, and the message
TOLERANCE = 1e-6


def results(formula: Formula, exercise: Exercise) -> Iterator[Array]:
    """One case at a time, since the first rules out most mistakes."""
    return (np.array(formula(*arguments(case)), dtype=float) for case in exercise.cases)


def agree(received: Array, expected: Array) -> bool:
    """Whether they differ by no more than another order of arithmetic would explain."""
    if received.shape != expected.shape:
        return received.size == 1 and expected.ndim == 0 and agree(received.reshape(()), expected)
    if not np.isfinite(expected).all():  # Some mistakes make descent diverge.
        return not np.isfinite(received).all()
    return bool((np.abs(received - expected) <= TOLERANCE * np.abs(expected).max() + 1e-12).all())


def all_agree(received: Iterable[Array], expected: Iterable[Array]) -> bool:
    return all(map(agree, received, expected))


def diagnose(exercise: Exercise, received: list[Array], expected: list[Array]) -> Finding:
    fitting = [
        mistake
        for mistake in exercise.mistakes
        if any(all_agree(received, results(formula, exercise)) for formula in mistake.formulas)
    ]
    if len(fitting) == 1:
        return fitting[0].name, tr(fitting[0].message)
    if np.isfinite(received[0]).all() and all_agree(received, [received[0]] * len(received)):
        return "constant", tr(
            "Your function gives the same answer whatever it is given. "
            "Work the answer out from its arguments."
        )
    for got, wanted in zip(received, expected, strict=True):
        if got.shape != wanted.shape and not (got.size == 1 and wanted.ndim == 0):
            return _wrong_shape(received, expected, got, wanted)
    return _wrong_values(received, expected)


def _wrong_shape(
    received: list[Array], expected: list[Array], got: Array, wanted: Array
) -> Finding:
    if all_agree(received, [answer.reshape(-1, 1) for answer in expected]):
        return "column_shape", tr(
            "The numbers are right, but their shape is {got} and should be {wanted}. "
            "Arithmetic between a column and a flat array silently makes a whole table. "
            "Flatten the result with .ravel().",
            got=got.shape,
            wanted=wanted.shape,
        )
    return "wrong_shape", tr(
        "Your function should return {wanted}, but it returns {got}.",
        wanted=_in_words(wanted),
        got=_in_words(got),
    )


def _in_words(array: Array) -> str:
    if array.ndim == 0:
        return tr("a single number")
    if array.ndim == 1:
        return tr("a list or array of length {length}", length=len(array))
    return tr("an array of shape {shape}", shape=array.shape)


def _wrong_values(received: list[Array], expected: list[Array]) -> Finding:
    got, wanted = (np.concatenate([a.ravel() for a in side]) for side in (received, expected))
    if not np.isfinite(got).all():
        return "not_finite", tr(
            "The result holds nan or inf. Look for a division by zero, "
            "the root of a negative number, or a value that grows without end."
        )
    if (got == np.round(got)).all() and (np.abs(got - wanted) < 1).all():
        return "integer_truncation", tr(TRUNCATED)
    if any(np.allclose(got, wanted.round(places), rtol=0, atol=1e-12) for places in range(1, 7)):
        return "rounded", tr("The result is rounded. Return it with all its digits.")
    factor = got @ wanted / (wanted @ wanted)
    if all_agree(received, [-answer for answer in expected]):
        return "flipped_sign", tr("The size is right, but the sign is the wrong way round.")
    if all_agree(received, [factor * answer for answer in expected]):
        return "wrong_factor", tr(
            "Your result is always {factor:.6g} times the right one. Check the constants.",
            factor=factor,
        )
    if any(map(agree, received, expected)):
        return None, tr(
            "Your function is right for some data, but not for all. "
            "What is different about this case?"
        )
    return None, tr("Not yet. Work this case by hand, and print the values along the way.")
