"""The slips that notes on this topic make, put into the real pages, fail the checks."""

import re

import pytest

from tests.support.maths.pages import DISPLAY, FENCE, derivation_faults, displayed, formula_faults

SLIPS = {
    "∂θ1 becomes ∂θ0": (r"\\partial (?:\\theta_1|\\tone)", r"\\partial \\theta_0"),
    "∂θ0 becomes ∂θ1": (r"\\partial (?:\\theta_0|\\tzero)", r"\\partial \\theta_1"),
    "the bracket closes after x": (r"((?:\\bigr)?\)\}?) (x\^\{\(i\)\})", r" \2\1"),
    "the bracket closes before y": (r" (- y\^\{\(i\)\})((?:\\bigr)?\))", r"\2 \1"),
    "the x is dropped": (r"(\)\}?) x(?:\^\{\(i\)\}|\b(?!_))", r"\1"),
    "the 2 is dropped": (r"\{2m\}", "{m}"),
    "the update adds": (r"- (\\frac\{\\acol|\\acol)", r"+ \1"),
}
TRIALS = [
    *(("gradient", slip) for slip in SLIPS if slip != "the update adds"),
    ("cost", "the 2 is dropped"),
    ("cost", "the bracket closes before y"),
    ("descent", "the bracket closes after x"),
    ("descent", "the x is dropped"),
    ("descent", "the update adds"),
    ("trust", "the bracket closes before y"),
]


def in_a_formula(text, position):
    line = text[text.rfind("\n", 0, position) + 1 : position]
    in_reason = "::" in line or line.lstrip().startswith("wrong ")
    blocks = (*FENCE.finditer(text), *DISPLAY.finditer(text))
    return not in_reason and any(block.start() < position < block.end() for block in blocks)


def faults(page, text):
    return derivation_faults(page, text) + formula_faults(page, text)


@pytest.mark.parametrize("language", ["ja", "en"])
@pytest.mark.parametrize(("name", "slip"), TRIALS)
def test_the_slip_is_caught_wherever_it_is_made(language, name, slip):
    page, (pattern, replacement) = f"{language}/{name}.md", SLIPS[slip]
    text = displayed(page)
    assert not faults(page, text)
    places = [match for match in re.finditer(pattern, text) if in_a_formula(text, match.start())]
    assert places
    for match in places:
        slipped = text[: match.start()] + match.expand(replacement) + text[match.end() :]
        fault, *_ = faults(page, slipped)
        assert fault.startswith(f"docs/{page}:")
        assert "unknown notation" not in fault  # It must fail for its meaning.
