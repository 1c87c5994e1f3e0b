"""The expression of the reader's that failed, and the values in it."""

import ast
import builtins
import linecache
from contextlib import suppress
from itertools import islice
from types import ModuleType
from typing import Any

import numpy as np

from sitekit.runner.failure import is_cell

UNKNOWN = object()


class Place:
    def __init__(self, error: BaseException) -> None:
        self.variables: dict[str, Any] = {}
        self.tree = ast.Module([], [])
        self.node: ast.AST | None = None
        last, level = None, error.__traceback__
        while level:
            last = level if is_cell(level.tb_frame.f_code.co_filename) else last
            level = level.tb_next
        if last is None:
            return
        frame = last.tb_frame
        self.variables = {**frame.f_globals, **frame.f_locals}
        with suppress(SyntaxError):
            self.tree = ast.parse("".join(linecache.getlines(frame.f_code.co_filename)))
        span = next(islice(frame.f_code.co_positions(), last.tb_lasti // 2, None))
        for node in ast.walk(self.tree):  # of those with this span, the innermost comes last
            if isinstance(node, ast.expr | ast.stmt) and span == (
                node.lineno,
                node.end_lineno,
                node.col_offset,
                node.end_col_offset,
            ):
                self.node = node

    @property
    def raised_on_purpose(self) -> bool:
        return isinstance(self.node, ast.Raise | ast.Assert)

    @property
    def operands(self) -> list[ast.expr]:
        """The two sides of the arithmetic or comparison that failed."""
        match self.node:
            case ast.BinOp(left, _, right) | ast.AugAssign(left, _, right):
                return [left, right]
            case ast.Compare(left, _, [right]):
                return [left, right]
        return []

    def value(self, node: ast.AST | None) -> Any:
        """What an expression gives, if that can be seen without running the reader's code."""
        with suppress(Exception):
            match node:
                case ast.Constant(value):
                    return value
                case ast.JoinedStr():
                    return ""
                case ast.List() | ast.ListComp():
                    return []
                case ast.Name(name):
                    return self.variables.get(name, vars(builtins).get(name, UNKNOWN))
                case ast.Attribute(owner, name):
                    if isinstance(held := self.value(owner), ModuleType | np.ndarray | np.generic):
                        return getattr(held, name)
                case ast.Subscript(owner, index):
                    if type(held := self.value(owner)) in (list, tuple, dict, np.ndarray):
                        return held[self.value(index)]
        return UNKNOWN

    def assigned_to(self, name: str) -> ast.expr | None:
        """What the cell's only, or else latest, `name = …` up to here has on its right."""
        line = getattr(self.node, "lineno", 0)
        found = [
            node
            for node in ast.walk(self.tree)
            if isinstance(node, ast.Assign)
            and node.lineno <= line
            and any(isinstance(target, ast.Name) and target.id == name for target in node.targets)
        ]
        return max(found, key=lambda node: node.lineno).value if found else None

    def parent(self) -> ast.AST | None:
        nodes = ast.walk(self.tree)
        return next((node for node in nodes if self.node in list(ast.iter_child_nodes(node))), None)
