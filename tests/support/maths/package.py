"""Compares a displayed formula with linreg, which supplies the value of each symbol."""

import re
from dataclasses import dataclass, field, replace
from functools import cache

import numpy as np
import sympy

import linreg
from tests.support.cells import names_after
from tests.support.maths.derivation import split
from tests.support.maths.meaning import ALPHA, H, Scope, tree_of
from tests.support.maths.notation import MathsError, plain

RATE = 0.07


@dataclass(frozen=True)
class Setting(Scope):
    """Data and parameters, where h, J and the derivatives of J are whatever linreg says."""

    theta: np.ndarray = None
    x: np.ndarray = None
    y: np.ndarray = None
    slopes: dict = field(default_factory=dict)  # by the names of a cost and a parameter

    def name(self, values):
        """The setting with more symbols, each a number, or a list with one for each example."""
        for latex, value in values.items():
            entries = enumerate(value, 1) if isinstance(value, list) else [(None, value)]
            for index, entry in entries:
                self = self.bind(plain(latex), entry, index)
        return self

    def parameters(self, letter, values, slopes, cost="J"):
        names = [rf"{letter}_{j}" for j in range(len(values))]
        keys = [(plain(cost), plain(name)) for name in names]
        slopes = {**self.slopes, **dict(zip(keys, slopes, strict=True))}
        return replace(self, slopes=slopes).name(dict(zip(names, values, strict=True)))

    def call(self, name, *arguments):
        if name == "J":
            theta = [float(self.value(argument)) for argument in arguments]
            return sympy.Float(linreg.cost([0, *theta][-len(self.theta) :], self.x, self.y))
        if name == "g":  # the chapter's own code, since linreg has no sigmoid
            return sympy.Float(
                names_after("beyond/loop", "beyond/logistic")["g"](float(self.value(*arguments)))
            )
        if name != H:
            return super().call(name, *arguments)
        (argument,) = arguments
        if argument.data != "variable" or argument.children[0] != "x":
            raise MathsError("h takes x")
        row = (self.position(argument.children[1]) or self.example) - 1
        return sympy.Float(linreg.hypothesis(self.theta, self.x)[row])

    def derivative(self, of, variable):
        key = of.children[0], variable.children[0]
        if of.data in ("variable", "call") and key in self.slopes:
            return sympy.Float(self.slopes[key])
        return super().derivative(of, variable)


def setting(theta, x, y):
    theta = np.asarray(theta)
    columns = np.column_stack([np.ones(len(y)), x])
    bare = Setting(Scope.of(len(y), i=2).values, theta=theta, x=x, y=y)
    known = bare.parameters(r"\theta", theta, linreg.gradient(theta, x, y)).name(
        {"J": linreg.cost(theta, x, y), r"\alpha": RATE, "y": list(y)}
    )
    if x.ndim == 2:
        matrices = {"X": columns, r"\theta": theta, "y": y}
        for j, column in enumerate(columns.T):
            known = known.name({f"x_{j}": list(column)}).name({f"x_{j}": column[0]})
        return known.name({name: sympy.ImmutableMatrix(value) for name, value in matrices.items()})
    c = 2 / linreg.learning_rate_limit(x, intercept=False)
    temp0, temp1 = linreg.step(theta, x, y, RATE)
    return (
        known.define("u", tree_of(r"\theta_0 + \theta_1 x - y"))
        .name({"x": list(x)})
        .name({"x": x[0], "y": y[0], "c": c})
        .name({r"\lambda": 2 / linreg.learning_rate_limit(x)})
        .name({r"\mathrm{temp}_0": temp0, r"\mathrm{temp}_1": temp1})
    )


@cache
def settings(page, m):
    """The settings that a page speaks of. Each of its formulas must hold in one of them."""
    random = np.random.default_rng(m)
    x, y, theta = random.uniform(1, 5, m), random.uniform(1, 5, m), random.uniform(1, 2, 2)
    anywhere = setting(theta, x, y)
    match page:
        case "learning-rate":  # An inequality is checked at its boundary.
            limits = (linreg.learning_rate_limit(x, intercept=keep) for keep in (True, False))
            return [anywhere.bind(ALPHA, limit) for limit in limits]
        case "scaling":
            w, z = theta, linreg.standardise(x)
            same_line = linreg.fit(x, linreg.hypothesis(w, z)).theta
            raw = setting(same_line, x, y).parameters("w", w, linreg.gradient(w, z, y))
            raw = raw.name({"z": list(z), r"\sigma": 1 / linreg.fit(x, z).theta[1]}).name(
                {"z": z[0]}
            )
            return [raw]
        case "formula":
            return [setting(linreg.fit(x, y).theta, x, y)]
        case "many-inputs":
            table = np.column_stack([x, random.uniform(1, 5, m)])
            return [setting(t, table, y) for t in ([*theta, 0.3], linreg.fit(table, y).theta)]
        case "curves":
            return [_penalised(np.append(theta, 0.3), x, y)]
        case "certainty":
            best = linreg.fit(x, y)
            noise = np.sqrt(np.polyfit(x, y, 1, full=True)[1][0] / (m - 2))
            values = {"s": noise, r"\sigma": x.std(), r"\mathrm{SE}": best.stderr[1]}
            values[r"\mathrm{RMSE}"] = linreg.rmse(best.theta, x, y)
            return [setting(best.theta, x, y).name(values)]
        case "beyond":
            cell = names_after("beyond/loop", "beyond/logistic", "beyond/network")
            start, one = cell["start"], x[:1]
            values = {"s": 0.7, "h": cell["predict"](start, one)[0]}
            for j, (v, a) in enumerate(zip(start[2], cell["units"](start, one)[0], strict=True), 1):
                values |= {f"v_{j}": v, f"a_{j}": a}
            return [anywhere.name(values)]
    return [anywhere]


def _penalised(theta, x, y, penalty=1.7):
    """A polynomial with as many terms as theta has, and its cost with a penalty."""
    n = len(theta) - 1
    table = linreg.powers(x, n)
    slopes = linreg.ridge_gradient(theta, table, y, penalty)
    cost = linreg.ridge_cost(theta, table, y, penalty)
    known = setting(theta, table, y).parameters(r"\theta", theta, slopes, r"J_\lambda")
    return known.name({"x": x[0], "n": n, r"\lambda": penalty, r"J_\lambda": cost})


@cache
def holds(formula, page):
    """Whether linreg agrees with an equation, an update or a limit, for two sizes of data."""
    # With two inputs there is nothing left for the dots to stand for.
    formula = re.sub(r"\+ *\\c?dots", "", formula).replace("_n", "_2")
    every_j = r"\sum_{j" not in formula
    cases = {formula.replace("_j", f"_{j}") for j in (0, 1)} if every_j else {formula}
    return all(
        any(all(_holds_in(known, case) for case in cases) for known in settings(page, m))
        for m in (4, 7)
    )


def _holds_in(known, formula):
    _, sides, relations = split(formula)
    if "pmatrix" in formula:  # a worked example, with numbers of its own
        sides = [side for side in sides if any(side.find_data("matrix"))]
    first, *others = map(known.value, sides)
    if relations[0] == ":=":
        stepped = linreg.step(known.theta, known.x, known.y, RATE)
        first = known.parameters(r"\theta", stepped, stepped).value(sides[0])
    return all(close(first, other) for other in others)


def close(a, b):
    """Whether two numbers or matrices agree. A lone 0 may stand for a vector of zeros."""
    if not all(getattr(side, "free_symbols", None) == set() for side in map(sympy.sympify, (a, b))):
        raise MathsError("linreg gives no value to some symbol: name it in `settings`")
    a, b = np.array(a, dtype=complex), np.array(b, dtype=complex)
    return (a.shape == b.shape or not b.any()) and np.allclose(a, b, rtol=1e-9, atol=1e-9)
