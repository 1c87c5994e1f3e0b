"""Small edits to whole lines: their indentation, their order, and what they store or return."""

import ast
from collections.abc import Iterator
from typing import Any

from linreg.grading.repair.code import Code, Edit, called

_LONGEST_RUN = 3  # lines that move together, such as the two totals of a gradient


def edits(code: Code, node: Any) -> Iterator[Edit]:
    if isinstance(node, ast.For | ast.comprehension):
        for form in ("range({})", "range(len({}))", "enumerate({})"):
            yield code.put("loop_range", node.iter, form.format(code.of(node.iter)))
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
        resets = all(_sets_a_constant(code, line) for line in run)
        for edit in _moves(code, run):
            if edit.kind == "indentation":
                yield edit
            elif resets:
                yield edit._replace(kind="reset")
    yield code.put("extra_line", node, "pass")
    if isinstance(node, ast.If):
        body = _indented(code, node.body, _margin(code, node))
        lines = code.starts[node.lineno - 1], code.starts[node.end_lineno or 0]
        yield Edit("extra_line", node, ((*lines, body),))
    parent = code.parents[node]
    if isinstance(parent, ast.FunctionDef) and node is parent.body[-1]:
        last = node  # of a chain of conditions, the last is the one that leaves a gap
        while isinstance(last, ast.If) and last.orelse:
            last = last.orelse[-1]
        for name in code.names(node):
            edit = _new_line(code, "not_returned", node, f"return {name}", after=True)
            yield edit._replace(piece=last)


def reorderings(code: Code) -> Iterator[Edit]:
    """Lines moved past others, the fewest first."""
    lines = [n for n in code.nodes if isinstance(n, ast.stmt) and n not in code.tree.body]
    runs = (run for line in lines for run in _runs(code, line))
    for run in sorted(runs, key=lambda run: run[-1].end_lineno - run[0].lineno):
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
            if writers := [other for other in ast.walk(parent) if _writes_into(other, name)]:
                edit = _new_line(code, "in_place", node, f"{name} = {name}.copy()")
                yield edit._replace(piece=code.statement(writers[0]))
    elif node is _block(code, node)[-1]:
        for name in names:
            for other in names:
                yield _new_line(code, "missing_line", node, f"{name} = {other}", after=True)


def _sets_a_constant(code: Code, node: ast.stmt) -> bool:
    if not isinstance(node, ast.Assign):
        return False
    used = {part.id for part in ast.walk(node.value) if isinstance(part, ast.Name)}
    return used.isdisjoint(code.names(node))


def _writes_into(node: ast.AST, name: str) -> bool:
    match node:
        case (
            ast.Subscript(value=ast.Name(id=written), ctx=ast.Store() | ast.Del())
            | ast.AugAssign(target=ast.Name(id=written))
            | ast.Attribute(value=ast.Name(id=written), attr="pop" | "sort" | "append" | "remove")
        ):
            return written == name
    return False


def _indented(code: Code, run: list[Any], margin: str) -> str:
    lines, own = code.lines[run[0].lineno - 1 : run[-1].end_lineno], _margin(code, run[0])
    return "".join(f"{margin}{line.removeprefix(own)}\n" for line in lines)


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
        moved = _indented(code, run, margin)
        leads = other is _block(code, other)[0]
        for line in [other.end_lineno or 0] + [other.lineno - 1] * leads:
            between = code.lines[min(line, last) : max(line, first)]
            if not any(text.partition("#")[0].strip() for text in between):
                yield Edit("indentation", run[0], ((start, end, moved),))
            elif not first < line < last:
                at = code.starts[line]
                yield Edit("line_order", run[0], ((start, end, ""), (at, at, moved)))
