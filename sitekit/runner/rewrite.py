"""Compiles a cell as watching.py and widening.py rewrite it, with every line and column kept.

The rewritten code calls `HELPERS`. They are builtins, so they appear among nobody's variables.
"""

import ast
import warnings
from functools import lru_cache
from types import CodeType
from typing import NamedTuple

from sitekit.runner import integers, watching, widening

HELPERS = watching.HELPERS | widening.HELPERS


class Compiled(NamedTuple):
    statements: CodeType
    last: CodeType  # any last expression, to show as a notebook does
    warned: list[warnings.WarningMessage]


@lru_cache(maxsize=64)
def compile_cell(file: str, source: str) -> Compiled:
    with warnings.catch_warnings(record=True, action="always") as warned:
        compile(source, file, "exec")  # its errors and warnings are about what the reader wrote
    with warnings.catch_warnings(action="ignore"):
        tree = ast.parse(source, file)
        ends_in_value = tree.body and isinstance(tree.body[-1], ast.Expr)
        last = tree.body.pop() if ends_in_value else ast.parse("None").body[0]
        assert isinstance(last, ast.Expr)
        rewriter = widening.Widening() if integers.NARROW else watching.Watching()
        statements = compile(rewriter.visit(tree), file, "exec")
        value = compile(ast.Expression(rewriter.visit(last.value)), file, "eval")
    return Compiled(statements, value, warned)
