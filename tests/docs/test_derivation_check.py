"""The check of derivations accepts right algebra, and refuses wrong or empty algebra."""

import pytest

from tests.support.maths.derivation import StepError, refute, verify
from tests.support.maths.notation import MathsError

ERROR = r"\left(h_\theta(x^{(i)}) - y^{(i)}\right)"
SUM = r"\sum_{i=1}^{m}"
BY_THETA1 = r"\frac{\partial}{\partial \theta_1}"
SQUARES = rf"\frac{{1}}{{m}} {SUM} (x^{{(i)}})^2"

RIGHT = {
    "chain rule": rf"""
        let u = h_\theta(x) - y
        {BY_THETA1} \frac{{1}}{{2}} u^2
        = \frac{{d}}{{du}} \left(\frac12 u^2\right) \cdot \frac{{\partial u}}{{\partial \tone}}
        = u \cdot \changed{{x}}""",
    "sum": rf"""
        let u^{{(i)}} = {ERROR}
        \frac{{\partial J}}{{\partial \theta_1}}
        = {BY_THETA1} \frac{{1}}{{2m}} {SUM} (u^{{(i)}})^2
        = \frac{{1}}{{m}} {SUM} {ERROR} x^{{(i)}}""",
    "numbers": r"""
        let x = (1, 2, 3)
        let y = (1, 2, 3)
        J(0) = \frac{1}{2 \cdot 3} (1 + 4 \brk + 9)
        = \frac{14}{6}
        \approx 2.33""",
    "a derivative at a point": r"""
        let x = (0, 1, 2, 3)
        let y = (1, 3, 4, 4)
        let \theta_0 = 0,\ \theta_1 = 0
        \tone := \tone - 0.1 \frac{\partial J}{\partial \tone}
        = 0.575""",
    "limit": rf"""
        let \alpha > 0
        let c = {SQUARES}
        \lvert 1 - \alpha c \rvert < 1
        \iff -1 < 1 - \alpha c < 1
        \iff \alpha < \frac{{2}}{{c}}""",
    "solving": rf"""
        let \theta_0 = \bar{{y}} - \theta_1 \bar{{x}}
        let S = {SUM} (x^{{(i)}} - \bar{{x}})^2
        \frac{{\partial J}}{{\partial \theta_1}} = 0
        \iff \theta_1 = \frac{{{SUM} (x^{{(i)}} - \bar{{x}}) y^{{(i)}}}}{{S}}""",
    "standardised": rf"""
        let \sigma = \sqrt{{\frac{{1}}{{m}} {SUM} (x^{{(i)}} - \bar{{x}})^2}}
        let z^{{(i)}} = \frac{{x^{{(i)}} - \bar{{x}}}}{{\sigma}}
        \bar{{z}} + {SUM} (z^{{(i)}})^2
        = m""",
    "assumed sums": rf"""
        let \bar{{x}} = 0
        let {SQUARES} = 1
        \frac{{\partial J}}{{\partial \theta_1}}
        = \theta_1 - \frac{{1}}{{m}} {SUM} x^{{(i)}} y^{{(i)}}""",
    "long bars": r"""
        let u = h_\theta(x) - y
        \frac{\partial J}{\partial \theta_1}
        = \overline{u x}
        = \theta_0 \bar{x} + \theta_1 \overline{x^2} - \overline{xy}""",
    "variance": "\\overline{(x - \\bar{x})^2} \n = \\overline{x^2} - \\bar{x}^2",
    "the sigmoid": r"""
        let g = \frac{1}{1 + e^{-z}}
        \frac{\partial}{\partial z} (-y \ln g - (1 - y) \ln (1 - g))
        = g - y""",
    "logarithms": "\\log \\frac{\\exp(a)}{1 + e^{a}} \n = a - \\log (1 + e^{a})",
    "a penalty": r"""
        let n = 2
        \frac{\partial}{\partial \theta_2} \frac{\lambda}{2m} \sum_{j=1}^{n} \theta_j^2
        = \frac{\lambda}{m} \theta_2""",
    "a divisor that is not zero": "let c \\ne 0 \n a c = p \n \\iff a = p / c",
    "a product with a bracket": "a(b + 1)^2 \n = a b^2 + 2ab + a",
}

WRONG = {
    "colour is no bracket": (r"2(a + b) ; = 2 \changed{a + b}", 1, "differ"),
    "braces are no bracket": ("(a + b)^2 ; = {a + b}^2", 1, "differ"),
    "a bar over a square": (r"\overline{x^2} ; = \bar{x}^2", 1, "differ"),
    "the log of a sum": (r"\log (a + b) ; = \log a + \log b", 1, "differ"),
    "true only for m = 2": (rf"{SUM} a ; = 2a", 1, "m = 3"),
    "a term outside its sum": (rf"{SUM} (a + x^{{(i)}}) ; = {SUM} a + x^{{(i)}}", 1, "differ"),
    "a false first line": ("a + a = 3a ; = a + 2a", 0, "differ"),
    "bad rounding": (r"\frac{14}{6} ; \approx 2.34", 1, "round"),
    "rounding written as =": (r"\frac{14}{6} ; = 2.33", 1, "differ"),
    "an unturned inequality": (r"-a < 2 ; \iff a < -2", 1, "equivalent"),
    "a moved boundary": (r"a < 2 ; \iff a \le 2", 1, "equivalent"),
    "a divisor of unknown sign": (r"a c < 2 ; \iff a < \frac{2}{c}", 1, "equivalent"),
    "a lost root": (r"a^2 = a ; \iff a = 1", 1, "equivalent"),
    "a divisor that may be zero": (r"a \bar{x} = \bar{x} ; \iff a = 1", 1, "equivalent"),
    "another cost": (rf"let J = {SUM} {ERROR}^2 ; J ; = 1 J", 0, "differ"),
    "unknown notation": (r"a ; = \sin a", 1, "unknown notation"),
    "an open bracket": ("a ; = (a", 1, "unknown notation"),
    "a step with no relation": ("a ; b", 1, "later ones"),
    "one line": ("a + b", 0, "nothing to check"),
    "definitions alone": ("let a = 1 ; let b = 2", 0, "nothing to check"),
    "a repeated line": (r"a ; = \changed{a}", 0, "nothing to check"),
    "impossible assumptions": (r"let a > 0 ; let a < 0 ; a < 1 ; \iff a < 2", 1, "contradict"),
    "impossible sums": (r"let \bar{x} = 0 ; let \bar{x} = 1 ; a ; = b", 3, "contradict"),
    "two truths": (r"a + a = 2a ; \iff b = b", 1, "always holds"),
    "two falsehoods": (r"a^2 < -1 ; \iff a^2 < -2", 1, "never holds"),
    "division by zero": (r"\frac{1}{0} ; = \frac{2}{0}", 1, "zero"),
    "a circular definition": ("let a = a + 1 ; a ; = 2", 2, "itself"),
}


@pytest.mark.parametrize("name", RIGHT)
def test_right_algebra_passes_and_fails_once_its_last_line_changes(name):
    *lines, last = (line.strip() for line in RIGHT[name].strip().splitlines())
    verify((*lines, last))
    with pytest.raises(StepError) as failure:
        verify((*lines, last + " + 1"))
    assert failure.value.step == len(lines)


@pytest.mark.parametrize("name", WRONG)
def test_wrong_algebra_fails_at_its_line(name):
    text, step, problem = WRONG[name]
    with pytest.raises(StepError, match=problem) as failure:
        verify(tuple(text.split(" ; ")))
    assert failure.value.step == step


SQUARE = ("(a + b)^2", "= a^2 + 2ab + b^2")
SOLVED = ("2a = 6", r"\iff a = 3")


@pytest.mark.parametrize(
    ("lines", "slip"),
    [(SQUARE, "= a^2 + b^2"), (SOLVED, r"\iff a = 4"), ((f"{SUM} a", "= ma"), "= 2a")],
)
def test_a_false_candidate_is_accepted_as_wrong(lines, slip):
    refute(lines, slip)


@pytest.mark.parametrize(
    ("lines", "slip", "problem"),
    [
        (SQUARE, "= (b + a)(a + b)", "it follows"),
        (SOLVED, r"\iff 4a = 12", "it follows"),
        (SQUARE, r"= \sin a", "unknown notation"),
        (SQUARE, "a^2", "must start as"),
    ],
)
def test_a_candidate_that_is_true_or_unreadable_is_refused(lines, slip, problem):
    with pytest.raises(MathsError, match=problem):
        refute(lines, slip)
