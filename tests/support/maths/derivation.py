"""Verifies a derivation, line by line."""

import re
from functools import cache
from itertools import pairwise

import sympy

from tests.support.maths import logic
from tests.support.maths.meaning import Scope
from tests.support.maths.notation import MathsError, plain, read

SIZES = (2, 3)
RELATIONS = {
    "=": sympy.Eq,
    "<": sympy.Lt,
    ">": sympy.Gt,
    r"\le ": sympy.Le,
    r"\ge ": sympy.Ge,
    r"\ne ": sympy.Ne,
}
IFF, APPROX = r"\iff ", r"\approx "


class StepError(MathsError):
    """What is wrong, and on which line of the derivation, from 0."""

    def __init__(self, step, problem):
        super().__init__(problem)
        self.step = step


class Untrue(MathsError):
    """A line has a meaning, and it does not follow."""


@cache
def refute(formulas, slip):
    """Raise MathsError unless `slip` is readable and false in place of the last of these lines."""
    if split(slip)[0] != split(formulas[-1])[0]:
        raise MathsError("a wrong line must start as the right one does")
    for reader in _readers(formulas):
        for formula in formulas[:-1]:
            reader.follow(formula)
        try:
            reader.follow(slip)
        except Untrue:
            return
    raise MathsError("this line is marked wrong, but it follows")


def _readers(formulas):
    solving = any(IFF.strip() in formula for formula in formulas)
    return (Reader(Scope.of(m, i), solving) for m in SIZES for i in (1, m))


@cache
def verify(formulas):
    """Raise StepError unless every line of this tuple follows from the lines before it."""
    for reader in _readers(formulas):
        for step, formula in enumerate(formulas):
            try:
                reader.follow(formula)
            except MathsError as error:
                raise StepError(step, str(error)) from None
        if not reader.checked:
            raise StepError(0, "no line follows from another, so there is nothing to check")


def split(formula):
    """A line's leading relation or None, its sides, and the relations between them."""
    lead, *rest = read(formula).children
    return lead, rest[::2], rest[1::2]


class Reader:
    """Follows the lines in order, holding what has been said so far."""

    def __init__(self, scope, solving):
        self.scope = scope
        self.solving = solving  # Then the first line is a condition, and not a claim.
        self.assumptions = []
        self.statement = None  # the sides and relations that the next \iff speaks of
        self.last = None  # the side that the next = speaks of
        self.checked = 0

    def follow(self, formula):
        if formula.startswith("let "):
            for part in re.split(r",\s*\\(?:q?quad|[ ;,])", formula.removeprefix("let ")):
                self.let(*split(part))
            return
        lead, sides, relations = split(formula)
        if (lead is None) != (self.last is None):
            raise MathsError(r"the first step stands alone; later ones start with = or \iff")
        if lead == IFF or (lead is None and self.solving and relations):
            self.restate(sides, relations)
        elif lead:
            self.chain([self.last, *sides], [lead, *relations])
        elif relations[:1] == [":="]:  # What stands before := only names the result.
            self.chain(sides[1:], relations[1:])
        else:
            self.chain(sides, relations)
        self.last = sides[-1]

    def chain(self, sides, relations):
        for (before, after), relation in zip(pairwise(sides), relations, strict=True):
            a, b = self.scope.value(before), self.scope.value(after)
            if relation == APPROX:
                self.check_rounding(a, b, after)
            elif relation != "=":
                self.check_order(self.relate(relation, a, b))
            elif not logic.equal(a, b, self.assumptions):
                m = self.scope.lookup("m")
                raise Untrue(f"the sides differ: with m = {m}, {a} is not {b}")
            self.checked += before != after

    def check_rounding(self, exact, shown, tree):
        digits = next(tree.scan_values(lambda token: token and token.type == "NUMBER"), None)
        if not (digits and exact.is_number and shown.is_number):
            raise MathsError(r"\approx needs a number on each side")
        # The ratio is the power of ten in a number such as 8.4 × 10⁻⁷.
        scale = abs(shown / sympy.Rational(str(digits))) if shown else 1
        if abs(exact - shown) > scale * sympy.Rational(1, 2 * 10 ** len(digits.partition(".")[2])):
            raise Untrue(f"{exact.evalf(10)} does not round to {shown.evalf(10)}")

    def check_order(self, claim):
        if claim.func(claim.lhs, claim.rhs) is not sympy.true:
            raise Untrue(f"{claim} does not always hold")

    def restate(self, sides, relations):
        if relations[-1:] == [APPROX]:
            self.chain(sides[-2:], relations[-1:])
            sides, relations = sides[:-1], relations[:-1]
        if not relations:
            raise MathsError(r"\iff needs an equation or an inequality")
        if self.last is not None:
            if self.statement is None:
                raise MathsError(r"\iff needs an equation or an inequality before it")
            before, after = self.claim(*self.statement), self.claim(sides, relations)
            if not logic.equivalent(before, after, self.assumptions):
                raise Untrue(
                    f"{before} is not equivalent to {after}. A divisor that could be zero "
                    r"needs a `let` to define it, or to say that it is > 0 or \ne 0."
                )
            self.checked += self.statement != (sides, relations)
        self.statement = sides, relations

    def claim(self, sides, relations):
        pairs = pairwise(map(self.scope.value, sides))
        return sympy.And(
            *(self.relate(sign, *pair) for pair, sign in zip(pairs, relations, strict=True))
        )

    def relate(self, relation, a, b):
        if relation not in RELATIONS:
            raise MathsError(f"{relation} can't stand here")
        return RELATIONS[relation](a, b, evaluate=False)

    def let(self, lead, sides, relations):
        if lead or not relations:
            raise MathsError("`let` needs a definition or an assumption")
        left, right = sides[:2]
        if relations[0] == "=" and self.define(left, right):
            self.chain(sides[1:], relations[1:])
        else:
            self.assume(sides, relations)

    def define(self, left, right):
        """Take `left = right` as a definition, if left is something that can be defined."""
        if left.data == "brackets" and right.data == "brackets" and len(left.children) > 1:
            pairs = zip(left.children, right.children, strict=True)
            return all(self.define(*pair) for pair in pairs)
        if left.data not in ("variable", "call"):
            return False
        name, *rest = left.children
        name = str(name)
        if name == "J" and any(right.find_data("total")):
            self.chain([left, right], ["="])  # The cost may be recalled, but not changed.
        elif left.data == "call":
            if any(argument.data != "variable" for argument in rest):
                return False
            parameters = [str(argument.children[0]) for argument in rest]
            self.scope = self.scope.define_function(name, parameters, right)
        elif right.data == "brackets" and len(right.children) > 1:
            self.fix_data(name, right.children)
        elif name in ("m", "i"):
            self.scope = self.scope.bind(name, self.scope.value(right))
        else:
            index = "i" if rest == [plain("^{(i)}")] else self.scope.position(*rest)
            self.scope = self.scope.define(name, right, index)
        return True

    def fix_data(self, name, entries):
        m = len(entries)
        fixed = {index for _, index in self.scope.definitions if isinstance(index, int)}
        if name not in ("x", "y") or (fixed and max(fixed) != m):
            raise MathsError("only x and y can be lists, and they must be as long as each other")
        self.scope = self.scope.bind("m", m).bind("i", min(m, self.scope.lookup("i")))
        for index, entry in enumerate(entries, 1):
            self.scope = self.scope.define(name, entry, index)

    def assume(self, sides, relations):
        for fact in sympy.And.make_args(self.claim(sides, relations)):
            gap = (fact.lhs - fact.rhs).expand()
            if gap.free_symbols:
                self.assumptions.append(fact)
            elif not fact.func(gap, 0):
                raise MathsError(f"{fact} is false")
        logic.samples(set(), self.assumptions)  # fails if nothing meets them all
