"""Small edits to whole lines: their indentation, their order, and what they store or return."""

import ast
from collections.abc import Iterator
from typing import Any

from linreg.grading.repair.code import Code, Edit, called

_LONGEST_RUN = 3  # lines that move together, such as the two totals of a gradient


def edits(code: Code, node: Any) -> Iterator[Edit]:
    if not isinstance(node, ast.stmt) or isinstance(node, ast.FunctionDef):
        return
    match node:
        case ast.Assign(targets=[target]):
            place = code.operator(target, node.value)
            if code.text.startswith(("=+", "=-"), place[0]):
                place = place[0], place[1] + 1
            for sign in ("+=", "-="):
                yield Edit("operator", node, ((*place, sign),))
            if code.counters(node) and f"{code.of(target)} = []" in code.text:
                added = f"{code.of(target)}.append({code.of(node.value)})"
                yield code.put("overwritten", node, added)
            if isinstance(node.value, ast.Name) or code.of(node.value).endswith("[:]"):
                copy = f"{code.of(node.value).removesuffix('[:]')}.copy()"
                yield code.put("in_place", node.value, copy)
        case ast.AugAssign(target=target):
            place = code.operator(target, node.value)
            for sign in ("=", "+=", "-=", "*=", "/="):
                yield Edit("operator", node, ((*place, sign),))
            written_out = f"= {code.of(target)} {code.text[place[0] : place[1] - 1]}"
            value = (*code.span(node.value), code.atom(node.value))
            yield Edit("in_place", node, ((*place, written_out), value))
        case ast.Expr(value=value) if called(value) == "print":
            for shown in value.args:  # type: ignore[attr-defined]
                yield code.put("not_returned", node, f"return {code.of(shown)}")
        case ast.Expr(value=ast.Compare(left=left, comparators=[right])):
            yield Edit("operator", node, ((*code.operator(left, right), "="),))
        case ast.Expr(value=value) if not isinstance(value, ast.Constant):
            yield code.put("not_returned", node, f"return {code.of(value)}")
            for name in code.names(node):
                yield code.put("not_stored", node, f"{name} = {code.of(value)}")
        case ast.While(test=test, body=[*_, last]):
            for name in (n.id for n in ast.walk(test) if isinstance(n, ast.Name)):
                for sign in "+-":
                    edit = _new_line(code, "uncounted", last, f"{name} {sign}= 1", after=True)
                    yield edit._replace(piece=test)
        case ast.Return(value=None):
            yield from (code.put("not_returned", node, f"return {n}") for n in code.names(node))
    for run in _runs(code, node):
        yield from (edit for edit in _moves(code, run) if edit.kind == "indentation")
    yield code.put("extra_line", node, "pass")
    if isinstance(node, ast.If):
        yield code.put("extra_line", node.test, "True", node)
    parent = code.parents[node]
    if isinstance(parent, ast.FunctionDef) and node is parent.body[-1]:
        for name in code.names(node):
            yield _new_line(code, "not_returned", node, f"return {name}", after=True)


def reorderings(code: Code) -> Iterator[Edit]:
    """Lines moved past others, the fewest first."""
    lines = [n for n in code.nodes if isinstance(n, ast.stmt) and n not in code.tree.body]
    for run in sorted((run for line in lines for run in _runs(code, line)), key=len):
        yield from _moves(code, run)


def new_lines(code: Code, node: Any) -> Iterator[Edit]:
    if not isinstance(node, ast.stmt) or isinstance(node, ast.FunctionDef):
        return
    parent, names = code.parents[node], code.names(node)
    if isinstance(node, ast.For | ast.While):
        totals = [n.target for n in ast.walk(node) if isinstance(n, ast.AugAssign)]
        for name in dict.fromkeys([*map(code.of, totals), *names]):
            yield _new_line(code, "missing_line", node, f"{name} = 0")
    if isinstance(parent, ast.FunctionDef):
        for name in [argument.arg for argument in parent.args.args] * (node is parent.body[0]):
            yield _new_line(code, "in_place", node, f"{name} = {name}.copy()")
    elif node is _block(code, node)[-1]:
        for name in names:
            for other in names:
                yield _new_line(code, "missing_line", node, f"{name} = {other}", after=True)


def _block(code: Code, node: Any) -> list[Any]:
    parent = code.parents[node]
    block: list[Any] = parent.body if node in parent.body else getattr(parent, "orelse", [])
    return block or [node]


def _margin(code: Code, node: Any) -> str:
    line: str = code.lines[node.lineno - 1]
    return line[: len(line) - len(line.lstrip())]


def _new_line(code: Code, kind: str, node: Any, line: str, after: bool = False) -> Edit:
    at = code.starts[node.end_lineno if after else node.lineno - 1]
    return Edit(kind, node, ((at, at, f"{_margin(code, node)}{line}\n"),))


def _runs(code: Code, first: Any) -> list[list[Any]]:
    """The statement alone, and with a few or all of those that follow it in its block."""
    block = _block(code, first)
    rest = block[block.index(first) :]
    return [rest[:n] for n in range(1, len(rest) + 1) if n <= _LONGEST_RUN or n == len(rest)]


def _moves(code: Code, run: list[Any]) -> Iterator[Edit]:
    """The run put after each other statement of its function, or first in each block."""
    first, last = run[0].lineno - 1, run[-1].end_lineno
    start, end = code.starts[first], code.starts[last]
    own_margin = _margin(code, run[0])
    function = next(n for n in code.around(run[0]) if isinstance(n, ast.FunctionDef))
    for other in ast.walk(function):
        if not isinstance(other, ast.stmt) or other is function:
            continue
        margin = _margin(code, other)
        if len(run) > 1 and margin == own_margin:
            continue
        moved = "".join(
            f"{margin}{line.removeprefix(own_margin)}\n" for line in code.lines[first:last]
        )
        leads = other is _block(code, other)[0]
        for line in [other.end_lineno or 0] + [other.lineno - 1] * leads:
            between = code.lines[min(line, last) : max(line, first)]
            if not any(text.partition("#")[0].strip() for text in between):
                yield Edit("indentation", run[0], ((start, end, moved),))
            elif not first < line < last:
                at = code.starts[line]
                yield Edit("line_order", run[0], ((start, end, ""), (at, at, moved)))
