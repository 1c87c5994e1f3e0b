"""Rewrites a cell to report attributes that it is about to set, and values that it throws away."""

import ast
from typing import Any

from sitekit.runner import surroundings, transcript

HELPERS: dict[str, Any] = {"__changing__": surroundings.changing, "__unused__": transcript.unused}


class Watching(ast.NodeTransformer):
    def visit_Attribute(self, node: ast.Attribute) -> ast.expr:
        node.value = self.visit(node.value)
        if not isinstance(node.ctx, ast.Load) and getattr(node.value, "id", None) != "self":
            node.value = helper("__changing__", node.value, node.value, node.attr)
        return node

    def visit_Expr(self, node: ast.Expr) -> ast.stmt:
        may_draw = isinstance(node.value, ast.Name | ast.Call | ast.Subscript)
        may_draw &= called(node.value) not in ("print", "append")
        node.value = self.visit(node.value)
        if may_draw:
            node.value = helper("__unused__", node, node.value)
        return node

    def visit_Name(self, node: ast.AST) -> ast.AST:
        return node

    # Looking inside the commonest nodes is slow, and a pattern may hold no call.
    visit_Constant = visit_MatchValue = visit_MatchClass = visit_MatchMapping = visit_Name


def helper(name: str, at: ast.AST, *arguments: ast.expr | str) -> ast.expr:
    """A call that has the place of the node `at`, so that errors point where they would have."""
    nodes = [ast.copy_location(ast.Constant(a), at) if isinstance(a, str) else a for a in arguments]
    return ast.copy_location(ast.Call(name_at(name, at), nodes, []), at)


def name_at(name: str, at: ast.AST) -> ast.expr:
    return ast.copy_location(ast.Name(name, ast.Load()), at)


def called(node: ast.expr) -> str | None:
    """The last word of what a call calls."""
    function = getattr(node, "func", None)
    return getattr(function, "id", None) or getattr(function, "attr", None)
