"""Small edits to an expression: one thing swapped for another, or taken away."""

import ast
from collections.abc import Iterator
from itertools import combinations
from typing import Any

from linreg.grading.repair.code import Code, Edit, Span, called

_SIGNS = ("+", "-", "*", "/", "@")
_COMPARISONS = ("<", ">", "<=", ">=", "==", "!=")
_ALIKE = (
    ("sum", "mean", "len"),
    ("mean", "std", "max"),
    ("std", "var"),
    ("min", "max", "argmin", "argmax"),
    ("abs", "square", "sqrt"),
    ("exp", "log"),
    ("zeros", "ones", "empty"),
    ("append", "extend"),
    ("dot", "multiply", "outer"),
    ("hstack", "vstack", "column_stack"),
    ("int", "float"),
    ("hypothesis", "cost", "gradient", "step"),
)
_VALUES = (ast.Name, ast.BinOp, ast.UnaryOp, ast.Call, ast.Subscript, ast.List, ast.Attribute)
_MODULES = ("np", "numpy", "math", "statistics", "linreg")


def edits(code: Code, node: Any) -> Iterator[Edit]:
    if is_exponent(code, node):
        if isinstance(node, ast.Constant):
            yield from (code.put("number", node, n, code.parents[node]) for n in ("2", "0.5"))
        elif isinstance(node, ast.UnaryOp):
            yield code.put("extra", node, code.of(node.operand))
        return
    if is_value(code, node) and not isinstance(code.parents[node], ast.Attribute | ast.Subscript):
        yield code.put("sign", node, f"-{code.atom(node)}")
    match node:
        case ast.Name(ctx=ast.Load() | ast.Store()):
            yield from _names(code, node)
        case ast.Constant(value=int() | float() | None):
            yield from _numbers(code, node)
        case ast.BinOp():
            yield from _operations(code, node)
            yield from _brackets(code, node)
        case ast.Compare(comparators=[right]):
            place = code.operator(node.left, right)
            yield from (Edit("comparison", node, ((*place, sign),)) for sign in _COMPARISONS)
            yield code.put("extra", node, code.of(node.left))
        case ast.UnaryOp():
            yield code.put("extra", node, code.of(node.operand))
        case ast.BoolOp() | ast.IfExp():
            kept = node.values if isinstance(node, ast.BoolOp) else (node.body, node.orelse)
            yield from (code.put("extra", node, code.of(part)) for part in kept)
            yield from _swaps(code, node, kept)
        case ast.List() | ast.Tuple():
            yield from _swaps(code, node, node.elts)
            yield from _removals(code, node, node.elts)
            if all(isinstance(item, ast.Constant) for item in node.elts):
                yield from (code.put("literal", node, name) for name in code.names(node))
        case ast.Constant(value=str(text)) if text in code.names(node):
            yield code.put("quoted", node, text)
        case ast.Attribute() if not is_called(code, node):
            yield code.put("call_brackets", node, f"{code.of(node)}()")
            yield code.put("extra", node, code.of(node.value))
        case ast.Subscript(ctx=ast.Load()) if not is_module(node.value):
            yield code.put("extra_index", node, code.of(node.value))
            yield _rebracketed(code, node, node.value, "()")
            yield from _by_a_name(code, node)
        case ast.Slice():
            for new in ("1:", ":", ":-1", "0", "1"):
                yield code.put("index", node, new, code.parents[node])
        case ast.comprehension(ifs=[test]):
            yield code.put("extra", test, "True")
        case ast.Call():
            yield from _calls(code, node)


def is_exponent(code: Code, node: Any) -> bool:
    """Exponents stay small: a tower of whole numbers is one line that never ends."""
    parent = code.parents[node]
    if isinstance(parent, ast.BinOp | ast.AugAssign) and isinstance(parent.op, ast.Pow):
        return node is (parent.right if isinstance(parent, ast.BinOp) else parent.value)
    return called(parent) == "pow" and node in parent.args[1:]


def is_value(code: Code, node: Any) -> bool:
    """Whether it stands for numbers that are calculated with."""
    is_read = isinstance(node, _VALUES) and not isinstance(getattr(node, "ctx", 0), ast.Store)
    return is_read and not (is_called(code, node) or is_module(node) or is_exponent(code, node))


def is_called(code: Code, node: Any) -> bool:
    return getattr(code.parents[node], "func", None) is node


def is_module(node: Any) -> bool:
    while isinstance(node, ast.Attribute):
        node = node.value
    return isinstance(node, ast.Name) and node.id in _MODULES


def _indexed(code: Code, node: Any) -> ast.Subscript | None:
    """The `a[…]` in whose square brackets the node stands."""
    for outer in code.around(node):
        if isinstance(outer, ast.Subscript) and node is not outer.value:
            return outer
        node = outer
    return None


def _names(code: Code, node: ast.Name) -> Iterator[Edit]:
    if is_called(code, node) or is_module(node):
        return
    indexed = _indexed(code, node)
    if isinstance(node.ctx, ast.Store):
        if any(called(other) == node.id for other in code.nodes):
            yield code.put("hidden_function", node, f"{node.id}_number")
        for name in code.names(node):
            if code.is_assigned(name):
                yield code.put("target", node, name)
        return
    for name in code.names(node):
        kind = "index" if indexed else "name" if code.is_read(name) else "unused_name"
        yield code.put(kind, node, name, indexed)
    if indexed:
        yield from (code.put("index", node, new, indexed) for new in ("0", "1", f"{node.id} + 1"))
    elif not isinstance(code.parents[node], ast.Attribute):
        for index in (*code.counters(node), "0", "1", "1:", "-1"):
            yield code.put("missing_index", node, f"{node.id}[{index}]")
        if "x" in code.names(node):
            yield code.put("value", node, "len(x)")
        if "theta" in code.names(node):
            yield from (code.put("value", node, f"theta[{j}]") for j in (0, 1))
    unused = [name for name in code.names(node) if not code.is_read(name)]
    if isinstance(code.parents[node], ast.Return) and len(unused) == 2:
        yield code.put("not_returned", node, f"[{unused[1]}, {unused[0]}]")


def _numbers(code: Code, node: ast.Constant) -> Iterator[Edit]:
    value, parent = node.value, code.parents[node]
    indexed = _indexed(code, node)
    piece = indexed or parent
    if isinstance(value, int | float):
        for number in dict.fromkeys((0, 1, 2, 0.5, value + 1, value - 1)):
            if number != value:
                yield code.put("index" if indexed else "number", node, repr(number), piece)
        if not indexed:
            yield code.put("whole_number", node, repr(float(value)), piece)
    if isinstance(parent, ast.Assign | ast.Tuple) and value is not None:
        yield code.put("starting_value", node, 'float("inf")', piece)
    names = code.names(node)
    counts = ["len(x)", *["2 * len(x)"] * (getattr(parent, "right", None) is node)]
    for name in names + counts * ("x" in names):
        yield code.put("index" if indexed else "literal", node, name, piece)
    for name in {"theta", "start", "slopes", "numbers"}.intersection(names):
        yield from (code.put("literal", node, f"{name}[{j}]", piece) for j in (0, 1))


def _by_a_name(code: Code, node: Any) -> Iterator[Edit]:
    names = code.names(node)
    for name in names + ["len(x)"] * ("x" in names):
        yield code.put("value", node, name)


def _operations(code: Code, node: ast.BinOp) -> Iterator[Edit]:
    place = code.operator(node.left, node.right)
    squares = code.of(node.right) in ("2", "0.5") or isinstance(node.op, ast.BitXor)
    small = not isinstance(node.right, ast.Name) and len(code.of(node.right)) < 6
    for sign in ("**",) * (squares and small) + _SIGNS:
        yield Edit("operator", node, ((*place, sign),))
    if code.of(node.left) == "2":
        yield code.put("operator", node, f"{code.atom(node.right)} ** 2")
    if isinstance(node.op, ast.Sub | ast.Div | ast.MatMult):
        sign = code.text[slice(*place)]
        yield code.put("order", node, f"{code.atom(node.right)} {sign} {code.atom(node.left)}")
    yield Edit("extra", node, ((len(code.text[: place[0]].rstrip()), code.span(node)[1], ""),))
    yield code.put("extra", node, code.of(node.right))
    if isinstance(node.left, ast.BinOp):
        yield code.put("extra", node, code.of(node.left.left))
        if isinstance(node.left.op, ast.Pow):  # a root or a square that stops too early
            power, sign = node.left, code.text[slice(*place)]
            inside = f"{code.atom(power.left)} {sign} {code.atom(node.right)}"
            yield code.put("reach", node, f"({inside}) ** {code.atom(power.right)}")
    if isinstance(node.right, ast.BinOp):
        yield from (
            code.put("extra", node, code.of(n)) for n in (node.right.left, node.right.right)
        )


def _brackets(code: Code, node: ast.BinOp) -> Iterator[Edit]:
    """Brackets round any run of operands, or taken off one."""

    def operands(part: Any, start: int, end: int) -> list[Span]:
        text = code.text[start:end]
        start, end = end - len(text.lstrip()), start + len(text.rstrip())
        if not isinstance(part, ast.BinOp) or code.span(part) != (start, end):
            return [(start, end)]
        before, after = code.operator(part.left, part.right)
        return operands(part.left, start, before) + operands(part.right, after, end)

    spans = operands(node, *code.span(node))
    for (start, _), (_, end) in combinations(spans, 2):
        if (start, end) != code.span(node):
            yield Edit("brackets", node, ((start, start, "("), (end, end, ")")))
    for start, end in spans:
        if code.text[start] + code.text[end - 1] == "()":
            yield Edit("brackets", node, ((start, start + 1, ""), (end - 1, end, "")))


def _swaps(code: Code, node: Any, parts: Any) -> Iterator[Edit]:
    for a, b in combinations(parts[:6], 2):
        yield Edit("order", node, ((*code.span(a), code.of(b)), (*code.span(b), code.of(a))))


def _removals(code: Code, node: Any, parts: Any) -> Iterator[Edit]:
    for left_out in parts[:6] if len(parts) > 1 else ():
        rest = ", ".join(code.of(part) for part in parts if part is not left_out)
        yield Edit("extra", node, ((code.span(parts[0])[0], code.span(parts[-1])[1], rest),))


def _calls(code: Code, node: ast.Call) -> Iterator[Edit]:
    name, function = called(node), code.of(node.func)
    end = code.span(node.func)[1]
    for other in (other for group in _ALIKE if name in group for other in group):
        yield Edit("function", node, ((end - len(name), end, other),))
    if name == "median":  # never the other way, since the browser must download NumPy's median
        yield Edit("function", node, ((end - len(name), end, "mean"),))
    if name != "pow":
        yield from _swaps(code, node, node.args)
    yield from _removals(code, node, node.args + node.keywords)
    if len(node.args) == 1:
        inside = code.of(node.args[0])
        yield _rebracketed(code, node, node.func, "[]")
        yield code.put("operator", node, f"{code.atom(node.func)} * ({inside})")
        if name in ("abs", "fabs"):
            first, last = code.span(node)
            yield Edit("function", node, ((first, end, "("), (last, last, " ** 2)")))
    elif not node.args:
        yield code.put("call_brackets", node, function)
    if subject := _subject(node):
        yield from (code.put("extra", node, code.of(part)) for part in (subject, *node.args))
        yield from _reach(code, node, subject)
    yield from _by_a_name(code, node)


def _rebracketed(code: Code, node: Any, name: Any, pair: str) -> Edit:
    start, end = code.span(name)[1], code.span(node)[1]
    return Edit("call_brackets", node, ((start, start + 1, pair[0]), (end - 1, end, pair[1])))


def _subject(call: Any) -> Any:
    """What a call works on: the e of e.sum() and of np.sum(e)."""
    if not isinstance(call, ast.Call):
        return None
    if isinstance(call.func, ast.Attribute) and not is_module(call.func):
        return call.func.value
    return call.args[0] if call.args else None


def _reach(code: Code, call: ast.Call, subject: Any) -> Iterator[Edit]:
    """A sum, a root or the like that takes in too little of the formula, or too much."""
    if len(call.args) > 1:
        return

    def applied(to: str) -> str:
        if subject in call.args:
            return f"{code.of(call.func)}({to})"
        return f"({to}){code.text[code.span(call.func)[1] - len(called(call)) - 1 : end]}"

    start, end = code.span(call)
    for outer in code.around(call):
        if not isinstance(outer, ast.expr):
            break
        if isinstance(outer, ast.BinOp | ast.Call):
            first, last = code.span(outer)
            bare = code.text[first:start] + code.atom(subject) + code.text[end:last]
            yield code.put("reach", outer, applied(bare))
    if isinstance(subject, ast.BinOp):
        sign = code.text[slice(*code.operator(subject.left, subject.right))]
        lefts = (applied(code.of(subject.left)), code.atom(subject.left))
        rights = (applied(code.of(subject.right)), code.atom(subject.right))
        for left, right in ((0, 1), (1, 0), (0, 0)):
            yield code.put("reach", call, f"{lefts[left]} {sign} {rights[right]}")
    parent = code.parents[call]
    if isinstance(parent, ast.BinOp) and call is parent.left and (other := _subject(parent.right)):
        sign = code.text[slice(*code.operator(call, parent.right))]
        yield code.put("reach", parent, applied(f"{code.atom(subject)} {sign} {code.atom(other)}"))
