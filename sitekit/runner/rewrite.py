"""Compiles a cell so that the runner sees what it needs to, with every line and column kept.

The rewritten code calls the helpers in `HELPERS`. They are builtins, so they appear among nobody's
variables.
"""

import ast
import builtins
import operator
import warnings
from functools import lru_cache
from types import CodeType
from typing import Any, NamedTuple

import numpy as np

from sitekit.runner import integers, surroundings, transcript

_OPERATORS = {
    ast.Add: "add",
    ast.Sub: "sub",
    ast.Mult: "mul",
    ast.MatMult: "matmul",
    ast.FloorDiv: "floordiv",
    ast.Mod: "mod",
    ast.Pow: "pow",
    ast.LShift: "lshift",
}
HELPERS: dict[str, Any] = {
    "__changing__": surroundings.changing,
    "__unused__": transcript.unused,
    "__callee__": integers.callee,
    "__operate__": integers.operate,
    "__operator__": operator,
    "__attribute__": integers.attribute,
    "__dtype__": integers.dtype,
    "__widened__": integers.widened,
}
_NEVER_NUMPY = vars(builtins).keys() - vars(np).keys()
_INDEXED_TO_BUILD = {"r_", "c_", "mgrid", "ogrid"}


class Compiled(NamedTuple):
    statements: CodeType
    last: CodeType  # any last expression, to show as a notebook does
    warned: list[warnings.WarningMessage]


@lru_cache(maxsize=64)
def compile_cell(file: str, source: str) -> Compiled:
    with warnings.catch_warnings(record=True, action="always") as warned:
        tree = ast.parse(source, file)
        compile(tree, file, "exec")  # its errors and warnings are about what the reader wrote
    body = tree.body
    last = body.pop() if body and isinstance(body[-1], ast.Expr) else ast.parse("None").body[0]
    assert isinstance(last, ast.Expr)
    rewriter = _Widening() if integers.NARROW else _Watching()
    with warnings.catch_warnings(action="ignore"):
        statements = compile(rewriter.visit(tree), file, "exec")
        value = compile(ast.Expression(rewriter.visit(last.value)), file, "eval")
    return Compiled(statements, value, warned)


def _helper(name: str, at: ast.AST, *arguments: ast.expr | str) -> ast.expr:
    nodes = [ast.copy_location(ast.Constant(a), at) if isinstance(a, str) else a for a in arguments]
    return ast.copy_location(ast.Call(_name(name, at), nodes, []), at)


def _name(name: str, at: ast.AST) -> ast.expr:
    return ast.copy_location(ast.Name(name, ast.Load()), at)


def _called(node: ast.expr) -> str | None:
    """The last word of what a call calls."""
    function = getattr(node, "func", None)
    return getattr(function, "id", None) or getattr(function, "attr", None)


class _Watching(ast.NodeTransformer):
    """Reports attributes that are about to be set, and values that are thrown away."""

    def visit_Attribute(self, node: ast.Attribute) -> ast.expr:
        node.value = self.visit(node.value)
        if not isinstance(node.ctx, ast.Load):
            node.value = _helper("__changing__", node.value, node.value, node.attr)
        return node

    def visit_Expr(self, node: ast.Expr) -> ast.stmt:
        may_draw = isinstance(node.value, ast.Name | ast.Call | ast.Subscript)
        may_draw &= _called(node.value) not in ("print", "append")
        node.value = self.visit(node.value)
        if may_draw:
            node.value = _helper("__unused__", node, node.value)
        return node

    def visit_MatchValue(self, node: ast.pattern) -> ast.pattern:
        return node  # a pattern may hold no call

    visit_MatchClass = visit_MatchMapping = visit_MatchValue

    def visit_Name(self, node: ast.expr) -> ast.expr:
        return node  # most nodes are these, and looking inside them is slow

    visit_Constant = visit_Name


class _Widening(_Watching):
    """Also sends whatever could make a default integer through integers.py."""

    def __init__(self) -> None:
        self._counters: list[str] = []  # of the `for … in range(…)` loops that we are in

    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        if _called(node) in ("map", "reduce") and node.args:  # they do the calling
            first = node.args[0]
            if isinstance(first, ast.Attribute | ast.Name):
                node.args[0] = _helper("__callee__", first, first)
        if getattr(node.func, "id", None) not in _NEVER_NUMPY:
            node.func = _helper("__callee__", node.func, node.func)
        return node

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        at_risk = self._may_count_truths(node.op, node.left, node.right)
        node.left, node.right = self.visit(node.left), self.visit(node.right)
        return _operation(node, "", node.left, node.right) if at_risk else node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.stmt:
        # In place, an array keeps its type. Only a number on the left can become a new array.
        at_risk = self._may_count_truths(node.op, ast.Constant(0), node.value)
        self.generic_visit(node)
        if not (at_risk and isinstance(node.target, ast.Name)):
            return node
        value = _operation(node, "i", _name(node.target.id, node.target), node.value)
        return ast.copy_location(ast.Assign([node.target], value), node)

    def visit_For(self, node: ast.For) -> ast.stmt:
        counts = _called(node.iter) == "range" and isinstance(node.target, ast.Name)
        self._counters.append(getattr(node.target, "id", "") if counts else "")
        self.generic_visit(node)
        self._counters.pop()
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.expr:
        super().visit_Attribute(node)
        if node.attr in integers.DESKTOP_TYPES and isinstance(node.ctx, ast.Load):
            return _helper("__attribute__", node, node.value, node.attr)
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:
        self.generic_visit(node)
        builds = getattr(node.value, "attr", None) in _INDEXED_TO_BUILD
        return (
            _helper("__widened__", node, node)
            if builds and isinstance(node.ctx, ast.Load)
            else node
        )

    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        self.generic_visit(node)
        if getattr(node.left, "attr", None) == "dtype":
            node.comparators = [_helper("__dtype__", other, other) for other in node.comparators]
        return node

    def _may_count_truths(self, op: ast.operator, left: ast.expr, right: ast.expr) -> bool:
        """False where the text alone rules it out, which keeps plain loops quick."""
        if isinstance(op, ast.Pow) and getattr(right, "value", None) == 2:
            return False  # NumPy squares truth values in 8 bits everywhere
        kinds = {self._kind(left), self._kind(right)}
        return type(op) in _OPERATORS and "unknown" in kinds and "fraction" not in kinds

    def _kind(self, node: ast.expr) -> str:
        """ "fraction" (or text) has no integers, and "number" no truth values."""
        match node:
            case ast.Constant(int()):
                return "number"
            case ast.Constant() | ast.JoinedStr() | ast.BinOp(op=ast.Div()):
                return "fraction"
            case ast.Name(name) if name in self._counters:
                return "number"
            case ast.Call(ast.Name("len" | "int" | "float")) | ast.UnaryOp(ast.USub()):
                return "number"
            case ast.BinOp(op=ast.Sub() | ast.Pow() | ast.Mod() | ast.FloorDiv()):
                return "number"
            case ast.BinOp(op=ast.Add() | ast.Mult(), right=right):
                return self._kind(right)
        return "unknown"


def _operation(node: ast.BinOp | ast.AugAssign, prefix: str, *operands: ast.expr) -> ast.expr:
    name = prefix + _OPERATORS[type(node.op)]
    function = ast.copy_location(ast.Attribute(_name("__operator__", node), name, ast.Load()), node)
    return _helper("__operate__", node, function, *operands)
