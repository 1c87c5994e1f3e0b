"""Gives a formula's tree its value, as a SymPy expression."""

from dataclasses import dataclass, field, replace

import sympy

from tests.support.maths.notation import MathsError, plain, read

THETA0, THETA1, ALPHA, H = map(plain, (r"\theta_0", r"\theta_1", r"\alpha", r"h_\theta"))


def tree_of(latex):
    return read(latex).children[1]


HYPOTHESIS = tree_of(r"\theta_0 + \theta_1 x")
COST = tree_of(r"\frac{1}{2m} \sum_{i=1}^{m} (h_\theta(x^{(i)}) - y^{(i)})^2")


def symbol(name, index=None):
    return sympy.Symbol(name if index is None else f"{name}^({index})", real=True)


def is_data(variable):
    return variable.name.startswith(("x^(", "y^("))


@dataclass(frozen=True)
class Scope:
    """What the symbols stand for. Each kind of tree has the method of its name.

    A definition is kept as a tree and worked out where it is used, so that a derivative sees
    through it: with u = θ1·x and θ1 = 2, ∂u/∂θ1 is still x.
    """

    values: dict  # (name, index or None) → expression
    definitions: dict = field(default_factory=dict)  # (name, index, "i" or None) → tree
    functions: dict = field(default_factory=lambda: {H: (["x"], HYPOTHESIS)})
    example: int = 1  # the one that a bare x speaks of

    @classmethod
    def of(cls, m, i=1):
        """Symbolic data with m examples, where an i outside any sum is the one given."""
        return cls({("m", None): sympy.Integer(m), ("i", None): sympy.Integer(i)})

    def bind(self, name, value, index=None):
        return replace(self, values={**self.values, (name, index): sympy.sympify(value)})

    def define(self, name, tree, index=None):
        if (name, index) in self.definitions:
            raise MathsError(f"{name} is defined twice")
        return replace(self, definitions={**self.definitions, (name, index): tree})

    def define_function(self, name, parameters, tree):
        return replace(self, functions={**self.functions, name: (parameters, tree)})

    def value(self, tree):
        try:
            value = getattr(self, tree.data)(*tree.children)
        except RecursionError:
            raise MathsError("a symbol is defined by itself") from None
        if value.has(sympy.nan, sympy.zoo):
            raise MathsError("division by zero")
        return value

    def lookup(self, name, index=None):
        if (name, index) in self.values:
            return self.values[name, index]
        if (name, index) in self.definitions:
            return self.value(self.definitions[name, index])
        if index is None:
            if name in self.functions:
                return self.value(self.functions[name][1])
            return self.value(COST) if name == "J" else symbol(name)
        if (name, "i") in self.definitions:
            return self.bind("i", index).value(self.definitions[name, "i"])
        if name in ("x", "y") and not 1 <= index <= self.lookup("m"):
            raise MathsError(f"there is no example number {index}")
        return symbol(name, index)

    def position(self, index):
        """The number that a superscript such as (i) or (2) stands for."""
        if index is None:
            return None
        text = index.strip("^{()}")
        number = sympy.Integer(text) if text.isdigit() else self.lookup(text)
        if not number.is_Integer:
            raise MathsError(f"{text} is outside its sum")
        return int(number)

    def variable(self, name, index):
        j = self.values.get(("j", None))
        name = str(name) if j is None else name.replace("_{j}", f"_{{{j}}}")
        return self.lookup(name, self.position(index))

    def number(self, digits):
        return sympy.Rational(str(digits))

    def negate(self, a):
        return -self.value(a)

    def add(self, a, b):
        return self.value(a) + self.value(b)

    def subtract(self, a, b):
        return self.value(a) - self.value(b)

    def times(self, a, b):
        return self.value(a) * self.value(b)

    beside = times

    def divide(self, a, b):
        return self.value(a) / self.value(b)

    def power(self, base, exponent):
        if base.data == "call" and not self.is_function(base.children[0]):
            name, *inside = base.children  # a(b + c)² squares the bracket alone
            return self.lookup(str(name)) * self.brackets(*inside) ** self.value(exponent)
        if self.value(base) == symbol("e") and exponent.data != "number":
            return self.exponential(exponent)
        return self.value(base) ** self.value(exponent)

    def exponential(self, inside):
        return sympy.exp(self.value(inside))

    def logarithm(self, inside):
        return sympy.log(self.value(inside))

    def brackets(self, inside, *more):
        if more:
            raise MathsError("a list of values can stand only in a `let`")
        return self.value(inside)

    def absolute(self, inside):
        return sympy.Abs(self.value(inside))

    def root(self, inside):
        return sympy.sqrt(self.value(inside))

    def matrix(self, *rows):
        return sympy.ImmutableMatrix([list(map(self.value, row.children)) for row in rows])

    def transpose(self, inside):
        return self.value(inside).T

    def average(self, inside):
        """A long bar: the mean over the examples, where a bare x means each x in turn."""
        m = self.lookup("m")
        indexed = {name for name, index in (*self.values, *self.definitions) if index}
        names = [name for name in {*"xyz", *indexed} if (name, None) not in self.definitions]
        names = self.names_in(inside).intersection(names)
        terms = []
        for i in range(1, m + 1):
            scope = replace(self.bind("i", i), example=i)
            for name in names:
                scope = scope.bind(name, self.lookup(name, i))
            terms.append(scope.value(inside))
        return sympy.Add(*terms) / m

    def names_in(self, tree, seen=frozenset()):
        """The names in a tree, and in the definitions that it leans on."""
        found = {str(variable.children[0]) for variable in tree.find_data("variable")}
        for name in found - seen:
            if (name, None) in self.definitions:
                found |= self.names_in(self.definitions[name, None], seen | {name})
        return found

    def mean(self, name):
        if (str(name), None) in self.definitions:
            return self.average(self.definitions[str(name), None])
        m = self.lookup("m")
        return sympy.Add(*(self.lookup(str(name), i) for i in range(1, m + 1))) / m

    def total(self, index, last, term):
        count = self.value(last)
        if not (count.is_Integer and count > 0):
            raise MathsError("a sum must run to m or to a whole number")
        return sympy.Add(*(self.bind(str(index), i).value(term) for i in range(1, count + 1)))

    def is_function(self, name):
        return name == "J" or name in self.functions

    def call(self, name, *arguments):
        if not self.is_function(name):
            return self.lookup(str(name)) * self.brackets(*arguments)
        values = [self.value(argument) for argument in arguments]
        if name in self.functions:
            parameters, body = self.functions[name]
        elif values == [symbol(plain(r"\theta"))]:
            return self.value(COST)
        else:
            parameters, body = [THETA0, THETA1], COST
            values = [0, *values] if len(values) == 1 else values
        if len(values) != len(parameters):
            raise MathsError(f"{name} takes {len(parameters)} values")
        inner = self
        for parameter, value in zip(parameters, values, strict=True):
            inner = inner.bind(parameter, value)
        return inner.value(body)

    def derivative(self, of, variable):
        """Nudge the variable, which works for a defined or fixed one as for a free one."""
        name, index = variable.children
        nudge = sympy.Dummy(real=True)
        nudged = self.bind(str(name), self.value(variable) + nudge, self.position(index))
        return nudged.value(of).diff(nudge).subs(nudge, 0)

    def operator(self, variable, rest):
        """∂/∂v covers the product after it, but in ∂/∂v (a) · b only the bracket."""
        if rest.data == "times":
            first, second = rest.children
            if (first.children[0] if first.data == "power" else first).data == "brackets":
                return self.derivative(first, variable) * self.value(second)
        return self.derivative(rest, variable)
