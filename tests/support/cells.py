"""Runs the course's cells in this Python, for tests of what they compute."""

import ast

from linreg import controls
from sitekit.paths import CELLS


def run(cell, names, values=None):
    """The value of a cell's last expression, if it has one, and the controls that it declares."""
    file = CELLS / f"{cell}.py"
    module = ast.parse(file.read_text("utf-8"))
    last = module.body.pop().value if isinstance(module.body[-1], ast.Expr) else None
    with controls.bound(values or {}) as declared:
        exec(compile(module, file, "exec"), names)
        return last and eval(compile(ast.Expression(last), file, "eval"), names), declared


def names_after(*cells):
    """The variables once these cells have run in turn."""
    names = {}
    for cell in cells:
        run(cell, names)
    return names
