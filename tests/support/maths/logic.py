"""Decides whether two expressions are equal, and whether two statements say the same."""

import random
from functools import cache

import sympy

from tests.support.maths.meaning import is_data
from tests.support.maths.notation import MathsError

SAMPLES = 6


def equal(a, b, assumptions=()):
    """Whether a = b for all values of the symbols that the assumptions allow."""
    signs = {
        fact.gts: sympy.Dummy(positive=True)
        for fact in assumptions
        if isinstance(fact, sympy.Gt | sympy.Lt) and fact.gts.is_Symbol and fact.lts.is_nonnegative
    }
    difference = _numerator((a - b).xreplace(signs))
    known = [
        _numerator((fact.lhs - fact.rhs).xreplace(signs))
        for fact in assumptions
        if isinstance(fact, sympy.Eq)
    ]
    if known and difference != 0:
        variables = sorted(sympy.Tuple(difference, *known).free_symbols, key=str)
        basis = sympy.groebner(known, *variables, order="grevlex", domain="QQ")
        if basis.exprs == [1]:
            raise MathsError("the assumptions contradict each other")
        difference = basis.reduce(difference)[1]
    if difference.is_polynomial() and difference.free_symbols:
        return difference == 0
    if difference.has(sympy.log):  # taken where each logarithm is defined
        difference = difference.replace(sympy.log, lambda inside: sympy.log(sympy.factor(inside)))
        difference = sympy.expand(sympy.expand_log(difference, force=True))
    if sympy.simplify(difference) == 0:
        return True
    values = (difference.xreplace(at) for at in samples(difference.free_symbols, ()))
    if all(abs(value.evalf(40)) < 1e-30 for value in values):
        raise MathsError("the sides seem equal, but that can't be proved: take a smaller step")
    return False


def equivalent(a, b, assumptions):
    """Whether the statements a and b hold for the same values."""
    if not (a.free_symbols and b.free_symbols):
        raise MathsError("the statement has no unknown in it")
    if isinstance(a, sympy.Eq) and isinstance(b, sympy.Eq):
        return _same_equation(a.lhs - a.rhs, b.lhs - b.rhs, assumptions)
    return _same_solutions(a, b, assumptions)


def _same_equation(a, b, assumptions):
    """a = 0 and b = 0 agree if one is the other times something that is never zero."""
    if equal(a, 0, assumptions) or equal(b, 0, assumptions):
        raise MathsError("the equation always holds, so use `=` steps")
    ratio = sympy.cancel(sympy.together(a / b))
    if equal(a, b, assumptions) or equal(a, -b, assumptions):
        return True
    nonzero = [fact.lhs - fact.rhs for fact in assumptions if isinstance(fact, sympy.Ne)]
    if any(sympy.cancel(ratio * gap**power).is_number for gap in nonzero for power in (1, -1)):
        return True
    # A factor made of the data and of one sign, such as the variance, is zero only for odd data.
    assumed = sympy.Tuple(*assumptions).free_symbols
    if not all(is_data(variable) or variable in assumed for variable in ratio.free_symbols):
        return False
    points = samples(ratio.free_symbols, assumptions, count=40)
    return {sympy.sign(ratio.xreplace(point)) for point in points} in ({1}, {-1})


def _same_solutions(a, b, assumptions):
    """Solve both exactly for each unknown in turn, at sample values of the other symbols."""
    variables = a.free_symbols | b.free_symbols
    unknowns = [variable for variable in variables if not is_data(variable)] or variables
    solvable = False
    for point in samples(variables, assumptions):
        for unknown in unknowns:
            others = {variable: value for variable, value in point.items() if variable != unknown}
            allowed = _solutions(sympy.And(*_inequalities(assumptions)).xreplace(others))
            first, second = (_solutions(side.xreplace(others)) & allowed for side in (a, b))
            if first != second:
                return False
            solvable |= first != sympy.EmptySet
    if not solvable:
        raise MathsError("the statement never holds")
    return True


def samples(variables, assumptions, count=SAMPLES):
    """Rational values, of both signs and many sizes, that meet the assumed inequalities."""
    allowed = sympy.And(*_inequalities(assumptions))
    variables = sorted(variables | allowed.free_symbols, key=str)
    draw = random.Random(0)
    points = []
    for _ in range(200 * count):
        point = {
            variable: sympy.Rational(
                draw.choice((-1, 1)) * draw.randint(1, 997), draw.choice((7, 101, 1009, 10007))
            )
            for variable in variables
        }
        if allowed.xreplace(point):
            points.append(point)
        if len(points) == count:
            return points
    raise MathsError("the assumptions contradict each other")


def _inequalities(assumptions):
    return [fact for fact in assumptions if not isinstance(fact, sympy.Eq)]


@cache
def _solutions(statement):
    if isinstance(statement, sympy.And):
        return sympy.Intersection(*map(_solutions, statement.args))
    if not getattr(statement, "free_symbols", None):
        return sympy.Reals if statement else sympy.EmptySet
    return statement.as_set()


def _numerator(expression):
    return sympy.expand(sympy.numer(sympy.together(expression)))
