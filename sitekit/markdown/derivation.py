"""The `derivation` fence: one step a line, written `formula :: reason`."""

from typing import NamedTuple

from markdown import Markdown

from sitekit.markdown.fence import fence
from sitekit.markdown.inline import render_inline
from sitekit.markdown.math import typeset


class Step(NamedTuple):
    formula: str  # as written, so a definition still starts with "let "
    reason: str


def parse(body: str) -> list[Step]:
    """The steps of a derivation, in order."""
    steps = []
    for line in filter(str.strip, body.splitlines()):
        formula, _, reason = map(str.strip, line.partition("::"))
        if not (formula and reason):
            raise ValueError(f"expected `formula :: reason`, but got: {line}")
        steps.append(Step(formula, reason))
    return steps


def _row(step: Step) -> str:
    kind = "lr-step lr-step--let" if step.formula.startswith("let ") else "lr-step"
    formula = typeset(step.formula.removeprefix("let "), display=True)
    return (
        f'<li class="{kind}"><div class="lr-formula">{formula}</div>'
        f'<div class="lr-step__reason">{render_inline(step.reason)}</div></li>'
    )


@fence
def derivation(body: str, md: Markdown) -> str:
    return f'<div class="lr-derivation"><ol>{"".join(map(_row, parse(body)))}</ol></div>'
