"""The `derivation` fence: one step a line, written `formula :: reason`.

Lines that start with `wrong` make the step above them a gap, which the reader fills by choosing.
"""

import re
import zlib
from string import ascii_uppercase
from typing import NamedTuple

from markdown import Markdown

from linreg.i18n import tr
from sitekit.markdown.fence import fence
from sitekit.markdown.inline import render_inline
from sitekit.markdown.math import typeset
from sitekit.runner.markup import Html, tag


class Step(NamedTuple):
    formula: str  # as written, so a definition still starts with "let "
    reason: str
    slips: tuple["Step", ...] = ()  # the wrong candidates, each with why it is wrong


def parse(body: str) -> list[Step]:
    """The steps of a derivation, in order."""
    steps: list[Step] = []
    for line in filter(str.strip, body.splitlines()):
        formula, _, reason = map(str.strip, line.partition("::"))
        if not (formula and reason):
            raise ValueError(f"expected `formula :: reason`, but got: {line}")
        if not formula.startswith("wrong "):
            steps.append(Step(formula, reason))
        elif len(steps) < 2 or steps[-1].formula.startswith("let "):
            raise ValueError(f"a definition or a first step can't be a gap: {line}")
        else:
            slip = Step(formula.removeprefix("wrong ").strip(), reason)
            steps[-1] = steps[-1]._replace(slips=(*steps[-1].slips, slip))
    return steps


def _candidate(letter: str, step: Step, right: bool) -> Html:
    formula = typeset(step.formula.replace(r"\changed", ""), display=True)  # no giveaway tint
    return tag(
        "div",
        # The whole row takes a tap. Inside a button, MathML would be lost to screen readers.
        tag(
            "div",
            tag("button", letter, type="button"),
            tag("div", Html(formula), class_="lr-formula"),
            class_="lr-candidate__row",
            data_right=right,
        ),
        None if right else tag("template", "✗ ", Html(render_inline(step.reason))),
        tag("p", role="status"),
        class_="lr-candidate",
    )


def _gap(step: Step) -> Html:
    def lot(candidate: Step) -> int:
        """An order that tells nothing, and is the same in every build and language."""
        return zlib.crc32(re.sub(r"\s|\\text\{.*?\}", "", candidate.formula).encode())

    candidates = zip(ascii_uppercase, sorted((step, *step.slips), key=lot), strict=False)
    return tag(
        "fieldset",
        tag("legend", tr("Which line comes next?")),
        *(_candidate(letter, line, line is step) for letter, line in candidates),
        tag("button", tr("Show every step"), type="button", class_="lr-gap__all"),
        class_="lr-gap",
    )


def _row(step: Step) -> Html:
    formula = typeset(step.formula.removeprefix("let "), display=True)
    return tag(
        "li",
        tag("div", Html(formula), class_="lr-formula"),
        tag("div", Html(render_inline(step.reason)), class_="lr-step__reason"),
        _gap(step) if step.slips else None,
        class_="lr-step lr-step--let" if step.formula.startswith("let ") else "lr-step",
        data_gap=bool(step.slips),
    )


@fence
def derivation(body: str, md: Markdown) -> str:
    return tag("div", tag("ol", *map(_row, parse(body))), class_="lr-derivation")
