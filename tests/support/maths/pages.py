"""Finds the mathematics in a page, as it is displayed."""

import re

from sitekit.markdown import derivation, values
from sitekit.paths import DOCS
from tests.support.maths import package
from tests.support.maths.derivation import StepError, refute, verify
from tests.support.maths.notation import MathsError

PAGES = [
    page.relative_to(DOCS).as_posix()
    for language in ("ja", "en")
    for page in sorted((DOCS / language).rglob("*.md"))
]
OPENING = re.compile(r"(?:```|~~~)[ {.]*derivation")
FENCE = re.compile(r"^ *```derivation *\n(.*?)^ *``` *$", re.MULTILINE | re.DOTALL)
WRONG = re.compile(r" *wrong ")

DISPLAY = re.compile(r"\$\$(.+?)\$\$", re.DOTALL)
OUTSIDE_MATRIX = r"(?!(?:(?!\\begin)[\s\S])*\\end)"
NOTHING_CLAIMED = re.compile(r"(?:(?!\\approx|\\[lg]eq?\b)[^=<>])*")


def displayed(page):
    """The Markdown of a page such as "en/cost.md", with its numbers filled in."""
    name = page.partition("/")[2].removesuffix(".md")
    return values.substitute((DOCS / page).read_text("utf-8"), name)


def line_number(text, offset):
    return text.count("\n", 0, offset) + 1


def derivations(text):
    """Each derivation, as a dictionary from line number to formula, without its wrong lines."""
    for steps in _steps(text):
        yield {number: step.formula for number, step in steps.items()}


def _steps(text):
    fences = list(FENCE.finditer(text))
    if len(fences) != len(OPENING.findall(text)):
        raise MathsError("a derivation fence is not closed, or not written as ```derivation")
    for fence in fences:
        lines = enumerate(fence[1].splitlines(), line_number(text, fence.start(1)))
        numbers = [number for number, line in lines if line.strip() and not WRONG.match(line)]
        steps = derivation.parse(fence[1])
        if not steps:
            raise MathsError(f"the derivation at line {line_number(text, fence.start())} is empty")
        yield dict(zip(numbers, steps, strict=True))


def statements(text):
    """Each equation or inequality between $$ signs, with the line where its formula begins."""
    for display in DISPLAY.finditer(text):
        latex = re.sub(r"\\(?:begin|end)\{(?:aligned|gathered)\}|(?<=\\\\)\[\w+\]", "", display[1])
        # A row ends at \\ outside a matrix, unless the next one carries on from it.
        rows = re.split(r"\\\\(?!\s*&\s*[-+=])" + OUTSIDE_MATRIX + r"|,\s*\\q?quad", latex)
        for row in rows:
            if not NOTHING_CLAIMED.fullmatch(row):
                joined = re.sub(r"(?:\\\\|&)" + OUTSIDE_MATRIX, "", row)
                yield line_number(text, display.start()), " ".join(joined.split()).rstrip(".,")


def derivation_faults(page, text):
    """One message, with the page and line, for each derivation that does not hold."""
    faults = []
    for steps in _steps(text):
        formulas = tuple(step.formula for step in steps.values())
        try:
            verify(formulas)
        except StepError as error:
            number = list(steps)[error.step]
            faults.append(f"docs/{page}:{number}: {formulas[error.step]}\n    {str(error)[:400]}")
            continue
        for place, (number, step) in enumerate(steps.items()):
            for below, slip in enumerate(step.slips, 1):
                try:
                    refute(formulas[: place + 1], slip.formula)
                except MathsError as error:
                    faults.append(f"docs/{page}:{number + below}: {slip.formula}\n    {error}")
    return faults


def claims(text):
    """The $$ statements, and what derivations say of the course's own symbols."""
    yield from statements(text)
    for formulas in derivations(text):
        number, last = list(formulas.items())[-1]
        if last.startswith(r"\iff"):
            yield number, last.removeprefix(r"\iff")
        for number, formula in formulas.items():
            if re.match(r"let [cp] = .*\\sum", formula):
                yield number, formula.removeprefix("let")


def formula_faults(page, text):
    """One message, with the page and line, for each claim that linreg does not bear out."""
    faults = []
    for number, formula in claims(text):
        try:
            if not package.holds(formula, page.partition("/")[2].removesuffix(".md")):
                raise MathsError("linreg gives another value")
        except MathsError as error:
            faults.append(f"docs/{page}:{number}: {formula}\n    {error}")
    return faults
