"""Puts a diagnosis into words: what is wrong, where, and a case that shows it."""

import ast
import reprlib
from typing import NamedTuple

import numpy as np

from linreg.grading.attempt import Attempt, as_numbers
from linreg.grading.bound import Endless
from linreg.grading.exercise import Array, arguments
from linreg.grading.program import Program
from linreg.grading.quantities import Trail
from linreg.grading.repair.search import Repair
from linreg.grading.repair.wording import REORDERING
from linreg.grading.symptoms import Finding
from linreg.grading.verdict import Verdict
from linreg.i18n import tr

_MAX_SHOWN = 6


class Pointer(NamedTuple):
    """Where to look."""

    message: str
    line: int | None
    change: str | None = None


def repair(program: Program, found: Repair) -> Pointer:
    pieces: dict[int, list[str]] = {}
    for code, edit in found.steps:
        piece = "" if isinstance(edit.piece, ast.stmt) else code.of(edit.piece)
        pieces.setdefault(edit.piece.lineno, []).append(piece)
    sentences = []
    for number, (piece, *others) in sorted(pieces.items()):
        place, line = _place(program, number), _line(program, number)
        if piece and piece in line and not others:
            sentences += [tr("Look at “{piece}” on {place}:", piece=piece, place=place), line]
        else:
            sentences += [tr("Look at {place}:", place=place), line]
    return Pointer("\n".join(sentences), _own_line(program, min(pieces)), _change(program, found))


def stop(program: Program, number: int) -> Pointer:
    sentence = tr("It stopped on {place}:", place=_place(program, number))
    return Pointer(f"{sentence}\n{_line(program, number)}", None)


def _line(program: Program, number: int) -> str:
    return "    " + program.text.split("\n")[number - 1].strip()


def _change(program: Program, found: Repair) -> str:
    before, after = program.text.split("\n"), found.text.split("\n")
    moves = any(edit.kind in ("indentation", *REORDERING) for _, edit in found.steps)
    if moves or len(before) != len(after):  # which only the lines around can show
        return "\n".join(line for line in after if line.strip() != "pass").rstrip()
    return "\n".join(
        tr("Delete {place}.", place=_place(program, number))
        if new.strip() == "pass"
        else tr("Change {place} to:", place=_place(program, number)) + f"\n    {new.strip()}"
        for number, (old, new) in enumerate(zip(before, after, strict=True), 1)
        if old != new
    )


def trail(program: Program, found: Trail, tried: Attempt) -> Pointer | None:
    sentences = []
    if found.right:
        (number, piece), quantity = found.right
        sentences.append(
            tr(
                "“{piece}” on {place} is right: it gives {quantity}.",
                piece=piece,
                place=_place(program, number),
                quantity=tr(quantity.label),
            )
        )
    if found.lacks:
        value = np.array(found.lacks.formulas[0](*arguments(tried.case)), dtype=float)
        sentences.append(
            tr(
                "No value in your function matches {quantity}, so work on that next. "
                "For the data below, you should get {value}.",
                quantity=tr(found.lacks.label),
                value=_show(value),
            )
        )
    elif found.right:
        sentences.append(tr("Check the way from there to what you return."))
    # No line is given to mark, since the one that is named is right.
    return Pointer("\n".join(sentences), None) if sentences else None


def _place(program: Program, number: int) -> str:
    place = program.places[number - 1]
    if _own_line(program, number):
        return tr("line {line}", line=place.line)
    return tr("line {line} of the cell that defines {name}", line=place.line, name=place.function)


def _own_line(program: Program, number: int) -> int | None:
    place = program.places[number - 1]
    return place.line if place.file == program.places[0].file else None


def failed(finding: Finding, pointer: Pointer | None, tried: Attempt, expected: Array) -> Verdict:
    pointer = pointer or Pointer("", None)
    lines = [text for text in (finding.message, pointer.message) if text]
    if finding.mistake != "no_return":
        lines += ["", *_case(finding, tried, expected)]
    if tried.printed:
        lines += ["", tr("It printed:"), tried.printed]
    error = None if isinstance(tried.error, Endless) else tried.error
    return Verdict(False, "\n".join(lines), finding.mistake, error, pointer.line, pointer.change)


def _case(finding: Finding, tried: Attempt, expected: Array) -> list[str]:
    lines = [f"{name} = {_show(np.array(value), 7, 7)}" for name, value in tried.case.items()]
    # Enough digits to tell the two apart.
    alike = tried.numbers is not None and _show(tried.numbers) == _show(expected)
    digits = 10 if alike and not tried.gives(expected) else 5
    lines.append(tr("Expected: {value}", value=_show(expected, digits)))
    if tried.numbers is not None:
        lines.append(tr("Received: {value}", value=_show(tried.numbers, digits)))
    elif not tried.error:
        lines.append(tr("Received: {value}", value=_show_anything(tried.returned)))
    for name, after in tried.changed.items() if finding.mistake == "changed_input" else ():
        lines.append(tr("{name} afterwards: {value}", name=name, value=_show_anything(after)))
    return lines


def _show_anything(value: object) -> str:
    def part(item: object) -> str:
        if callable(item) and hasattr(item, "__name__"):
            return tr("the function {name} itself", name=item.__name__)
        numbers = as_numbers(item)
        return reprlib.repr(item) if numbers is None else _show(numbers)

    if isinstance(value, list | tuple) and len(value) <= _MAX_SHOWN:
        return f"[{', '.join(map(part, value))}]"
    return part(value)


def _show(array: Array, digits: int = 5, most: int = _MAX_SHOWN) -> str:
    if array.ndim == 0:
        return f"{array + 0:.{digits}g}"  # adding 0 turns -0 into 0
    items = [_show(item, digits) for item in array[:most]]
    return f"[{', '.join(items + ['…'] * (len(array) > most))}]"
