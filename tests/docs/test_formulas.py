"""The formulas that the course displays agree with linreg."""

import pytest
import sympy

import linreg
from tests.support.maths import package
from tests.support.maths.derivation import split
from tests.support.maths.notation import plain
from tests.support.maths.pages import DISPLAY, PAGES, claims, derivations, displayed, formula_faults

COURSE = [page for page in PAGES if "/api/" not in page]
LANGUAGES = ("ja", "en")


@pytest.mark.parametrize("page", COURSE)
def test_every_displayed_statement_agrees_with_linreg(page):
    if faults := formula_faults(page, displayed(page)):
        pytest.fail("\n".join(faults), pytrace=False)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("page", "beginning"),
    [
        ("line", r"h_\theta(x) ="),
        ("cost", r"J(\theta_0, \theta_1) ="),
        ("gradient", r"\frac{\partial J}{\partial \theta_0} ="),
        ("gradient", r"\frac{\partial J}{\partial \theta_1} ="),
        ("descent", r"\theta_0 := \theta_0 -"),
        ("descent", r"\theta_1 := \theta_1 -"),
        ("learning-rate", r"\alpha < \frac{2}{c}"),
        ("learning-rate", "c ="),
        ("formula", r"\theta_0 ="),
        ("formula", r"\theta_1 ="),
    ],
)
def test_each_final_formula_is_among_those_checked(language, page, beginning):
    found = [plain(formula) for _, formula in claims(displayed(f"{language}/{page}.md"))]
    assert any(formula.startswith(plain(beginning)) for formula in found)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_derivation_of_r_squared_ends_at_linregs(language):
    first = next(derivations(displayed(f"{language}/trust.md")))
    _, sides, _ = split(list(first.values())[-1])
    (known,) = package.settings("trust", 7)
    assert package.close(known.value(sides[-1]), linreg.r_squared(known.theta, known.x, known.y))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_gradient_in_matrix_form_is_linregs(language):
    formulas = DISPLAY.findall(displayed(f"{language}/many-inputs.md"))
    (formula,) = (latex for latex in formulas if plain(r"\frac{1}{m} X") in plain(latex))
    known = package.settings("many-inputs", 7)[0]
    gradient = sympy.Matrix(linreg.gradient(known.theta, known.x, known.y))
    assert package.close(known.value(split(formula)[1][-1]), gradient)
