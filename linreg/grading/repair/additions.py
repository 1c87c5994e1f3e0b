"""Edits that put in something that was left out. They are many, so they are tried last."""

import ast
from collections.abc import Iterator
from itertools import pairwise, product
from typing import Any

from linreg.grading.repair.code import Code, Edit, called
from linreg.grading.repair.expressions import is_value

_STORING = (ast.Assign, ast.AugAssign)
_ANYWHERE = ("{} ** 2", "{} ** 0.5", "{}.sum()", "{}.mean()")
_ON_A_TERM = ("{} / 2", "2 * {}", "1 - {}", "1 + {}", "1 / {}", "{} / len(x)", "{} / (2 * len(x))")
_ON_A_NAME = ("{}.copy()", "np.array({})", "len({})", "{}.T", "{0} - {0}.mean()")


def edits(code: Code, node: Any) -> Iterator[Edit]:
    if not is_value(code, node):
        return
    parent = code.parents[node]
    if isinstance(parent, ast.Subscript | ast.Slice | ast.Expr):
        return
    names = code.names(node)
    if isinstance(parent, ast.For | ast.comprehension) and code.of(parent.iter) == code.of(node):
        return
    if isinstance(node, ast.List):  # on a list, + and * are not arithmetic
        yield code.put("missing", node, f"np.array({code.of(node)})")
        return
    forms = [*_ANYWHERE, *_ON_A_NAME * isinstance(node, ast.Name)]
    # A factor may as well be put on the whole of a product.
    is_term = not (isinstance(parent, ast.BinOp) and isinstance(parent.op, ast.Mult | ast.MatMult))
    if is_term:
        forms += _ON_A_TERM
    if is_term or not isinstance(node, ast.Name):
        values = [*names, *(f"x[{i}]" for i in code.counters(node))]
        values += ["theta[0]", "theta[1]"] * ("theta" in names)
        signs = "*/" if isinstance(parent, ast.BinOp) and isinstance(node, ast.BinOp) else "*/-+"
        forms += [f"{{}} {sign} {value}" for sign in signs for value in values]
    yield from (code.put("missing", node, form.format(code.atom(node))) for form in forms)
    if isinstance(node, ast.Call):
        yield from _arguments(code, node, names)


def on_both(code: Code, node: Any) -> Iterator[Edit]:
    """The same thing left out of the formulas for θ0 and θ1 alike."""
    if isinstance(node, ast.List | ast.Tuple) and len(node.elts) == 2:
        pairs = [node.elts]
    else:
        block = getattr(node, "body", [])
        lines = pairwise(block if isinstance(block, list) else [])
        values = [(a.value, b.value) for a, b in lines if type(a) is type(b) in _STORING]
        pairs = [[a, b] for a, b in values if type(a) is type(b) and called(a) == called(b)]
    for first, second in pairs:
        terms = [(first, second)]
        if isinstance(first, ast.BinOp) and isinstance(second, ast.BinOp):
            terms.append((first.right, second.right))
        by_names = (f"{{}} {sign} {name}" for sign in "/*" for name in code.names(first))
        for form, (a, b) in product((*by_names, *_ANYWHERE, *_ON_A_TERM), terms):
            if is_value(code, a) and is_value(code, b):
                one, other = (code.put("missing", n, form.format(code.atom(n))) for n in (a, b))
                yield one._replace(changes=one.changes + other.changes)


def _arguments(code: Code, call: ast.Call, names: list[str]) -> Iterator[Edit]:
    end = code.span(call)[1] - 1
    comma = ", " if call.args or call.keywords else ""
    for new in ("axis=1", "dtype=float", *names * bool(call.args)):
        yield Edit("missing", call, ((end, end, comma + new),))
    for argument in call.args if len(call.args) > 1 else ():
        start = code.span(argument)[0]
        yield from (Edit("missing", call, ((start, start, f"{name}, "),)) for name in names)
