"""Rewrites a cell so that whatever could make a default integer goes through integers.py.

The rest is left alone, and plain Python keeps its speed. An operator can make a default integer
only out of NumPy's truth values, so it takes the detour only once the page has made one.
"""

import ast
import builtins
import operator
from typing import Any

import numpy as np

from sitekit.runner import integers
from sitekit.runner.watching import Watching, called, helper, name_at

HELPERS: dict[str, Any] = {
    "__callee__": integers.callee,
    "__operate__": integers.operate,
    "__operator__": operator,
    "__attribute__": integers.attribute,
    "__dtype__": integers.dtype,
    "__widened__": integers.widened,
}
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
_NEVER_NUMPY = vars(builtins).keys() - vars(np).keys()
_GIVE_FLOATS = {"mean", "std", "var", "sqrt", "exp", "log", "sin", "cos", "tanh"}
_INDEXED_TO_BUILD = {"r_", "c_", "mgrid", "ogrid"}


class Widening(Watching):
    def __init__(self) -> None:
        self._own_functions: set[str] = set()
        self._conditions: set[ast.expr] = set()  # whose value goes no further than an `if`

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        self._own_functions.add(node.name)
        return self.generic_visit(node)

    def visit_If(self, node: ast.If | ast.While | ast.IfExp) -> ast.AST:
        self._conditions.update(getattr(node.test, "values", [node.test]))
        return self.generic_visit(node)

    visit_While = visit_IfExp = visit_If

    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        word, name = called(node), getattr(node.func, "id", None)
        if (
            word in ("map", "reduce", "partial")
            and node.args
            and not isinstance(node.args[0], ast.Starred)
        ):
            node.args[0] = helper("__callee__", node.args[0], node.args[0])  # they do the calling
        is_list_method = word == "append" and len(node.args) == 1 and not node.keywords
        is_plain = name in _NEVER_NUMPY or name in self._own_functions or is_list_method
        if not (is_plain or word in _GIVE_FLOATS):
            node.func = helper("__callee__", node.func, node.func)
        return node

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        detour, plain, may_make_truths = self._both_ways(node)
        if detour is plain or may_make_truths:
            return detour
        return ast.copy_location(ast.IfExp(name_at(integers.TRUTHS, node), detour, plain), node)

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.stmt:
        # In place, an array keeps its type. Only a number on the left can become a new array.
        at_risk = _may_count_truths(node.op, ast.Constant(0), node.value)
        may_make_truths = _may_make_truths(node.value)
        self.generic_visit(node)
        if not (at_risk and isinstance(node.target, ast.Name)):
            return node
        value = _operation(node, "i", name_at(node.target.id, node.target), node.value)
        detour = ast.copy_location(ast.Assign([node.target], value), node)
        either = ast.copy_location(ast.If(name_at(integers.TRUTHS, node), [detour], [node]), node)
        return detour if may_make_truths else either

    def visit_Attribute(self, node: ast.Attribute) -> ast.expr:
        super().visit_Attribute(node)
        if node.attr in integers.DESKTOP_TYPES and isinstance(node.ctx, ast.Load):
            return helper("__attribute__", node, node.value, node.attr)
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:
        self.generic_visit(node)
        if getattr(node.value, "attr", None) in _INDEXED_TO_BUILD:
            return helper("__widened__", node, node)
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        self.generic_visit(node)
        if getattr(node.left, "attr", None) == "dtype":
            node.comparators = [helper("__dtype__", other, other) for other in node.comparators]
        return node if node in self._conditions else helper("__widened__", node, node)

    def _both_ways(self, node: ast.expr) -> tuple[ast.expr, ast.expr, bool]:
        """With the detour and without, and whether it can make the page's first truth values."""
        if not isinstance(node, ast.BinOp):
            may_make_truths = _may_make_truths(node)
            return (operand := self.visit(node)), operand, may_make_truths
        at_risk = _may_count_truths(node.op, node.left, node.right)
        left, node.left, from_left = self._both_ways(node.left)
        right, node.right, from_right = self._both_ways(node.right)
        detour: ast.expr = node
        if at_risk:
            detour = _operation(node, "", left, right)
        elif left is not node.left or right is not node.right:
            detour = ast.copy_location(ast.BinOp(left, node.op, right), node)
        return detour, node, from_left or from_right


def _may_make_truths(node: ast.expr) -> bool:
    match node:
        case ast.Subscript(value) | ast.Attribute(value) | ast.UnaryOp(operand=value):
            return _may_make_truths(value)
        case ast.BinOp(left, _, right):
            return _may_make_truths(left) or _may_make_truths(right)
    return not isinstance(node, ast.Name) and _kind(node) == "unknown"


def _may_count_truths(op: ast.operator, left: ast.expr, right: ast.expr) -> bool:
    """False where the text alone rules it out."""
    if isinstance(op, ast.Pow) and getattr(right, "value", None) == 2:
        return False  # NumPy squares truth values in 8 bits everywhere
    kinds = {_kind(left), _kind(right)}
    return type(op) in _OPERATORS and "unknown" in kinds and "not whole" not in kinds


def _kind(node: ast.expr) -> str:
    """What the text shows of a value: that it is not whole, or a number, so no truth value."""
    match node:
        case ast.Constant(int()) | ast.UnaryOp(ast.USub()):
            return "number"
        case ast.Constant() | ast.JoinedStr() | ast.BinOp(op=ast.Div()):
            return "not whole"
        case ast.Call() if called(node) in _GIVE_FLOATS:
            return "not whole"
        case ast.Call() if called(node) in ("len", "int", "float", "sum"):
            return "number"
        case ast.BinOp(op=ast.Sub() | ast.Pow() | ast.Mod() | ast.FloorDiv()):
            return "number"
        case ast.BinOp(op=ast.Add() | ast.Mult(), right=right):
            return _kind(right)
    return "unknown"


def _operation(node: ast.BinOp | ast.AugAssign, prefix: str, *operands: ast.expr) -> ast.expr:
    name = prefix + _OPERATORS[type(node.op)]
    function = ast.Attribute(name_at("__operator__", node), name, ast.Load())
    return helper("__operate__", node, ast.copy_location(function, node), *operands)
