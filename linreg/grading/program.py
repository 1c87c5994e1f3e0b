"""The source of the reader's function and of its helpers, to be run again with changes."""

import ast
import copy
import linecache
import warnings
from contextlib import suppress
from dataclasses import dataclass
from types import FunctionType, ModuleType
from typing import Any, NamedTuple

import numpy as np

from linreg.grading.attempt import Attempt, Container, attempt
from linreg.grading.bound import Bound
from linreg.grading.exercise import Case, Formula

_MOST_LINES = 150
_LINES_PER_NUMBER = 40
_SECONDS = (
    0.08  # for one step. A long descent gets more, or a slow phone would cut a right one short.
)
# Code that can reach outside the calculation, such as to a file, is never run with changes.
_CALCULATING = {"numpy", "math", "statistics", "fractions", "copy", "functools", "itertools"}
_CALCULATING |= {"linreg", "operator", "typing", "collections", "builtins"}
_REACHING_OUT = {"open", "input", "exec", "eval", "__import__", "breakpoint", "globals"}
_REACHING_OUT |= {"save", "savez", "savetxt", "tofile"}


class Place(NamedTuple):
    file: str
    line: int
    function: str


@dataclass(frozen=True)
class Program:
    name: str
    text: str
    places: list[Place]  # where each line of the text comes from. The function's own come first.
    variables: dict[str, Any]  # what it uses from outside

    def build(self, source: str | ast.Module, **more: object) -> Formula | None:
        """The function that a changed source defines, with its own copy of outside arrays."""
        variables = more | {
            name: copy.copy(value) if isinstance(value, np.ndarray | list | dict | set) else value
            for name, value in self.variables.items()
        }
        with suppress(Exception), warnings.catch_warnings(action="ignore"):
            exec(compile(source, "<changed>", "exec", dont_inherit=True), variables)
            return variables[self.name]  # type: ignore[return-value]
        return None


def try_briefly(function: Formula, case: Case, container: Container) -> Attempt:
    """An attempt with a changed program, which may well not end."""
    numbers = sum(len(value) if isinstance(value, list) else 1 for value in case.values())
    steps = case.get("steps", 1)
    most = _LINES_PER_NUMBER * (numbers + 5) * steps
    bound = Bound(function.__globals__, _SECONDS * steps**0.5, free=0, most=most)
    return attempt(function, case, container, bound)


def read(function: object) -> Program | None:
    """The program, or None if its source is not to be had or not safe to change."""
    if not isinstance(function, FunctionType):
        return None
    outside = dict(function.__globals__)
    with suppress(ValueError):  # a variable of the enclosing function that is not set yet
        cells = zip(function.__code__.co_freevars, function.__closure__ or (), strict=True)
        outside |= {name: cell.cell_contents for name, cell in cells}
    lines: list[str] = []
    places: list[Place] = []
    variables: dict[str, Any] = {}
    functions = [function]
    for own in functions:
        found = _definition(own)
        if not found or not all(map(_can_be_changed, ast.walk(found[0]))):
            return None
        node, text = found
        lines += text
        file = own.__code__.co_filename
        places += [Place(file, node.lineno + i, node.name) for i in range(len(text))]
        for name in sorted({n.id for n in ast.walk(node) if isinstance(n, ast.Name)} & {*outside}):
            variables[name] = value = outside[name]
            is_helper = isinstance(value, FunctionType) and value.__globals__ is own.__globals__
            if is_helper and value not in functions:
                functions.append(value)
            elif not is_helper and _package(value) not in _CALCULATING:
                return None
    if len(lines) > _MOST_LINES:
        return None
    variables["__builtins__"] = outside.get("__builtins__", __builtins__)
    return Program(function.__code__.co_name, "\n".join(lines) + "\n", places, variables)


def _definition(function: FunctionType) -> tuple[ast.FunctionDef | Any, list[str]] | None:
    """The `def` statement, and its lines moved to the left margin."""
    code = function.__code__
    lines = [line.rstrip("\r\n") for line in linecache.getlines(code.co_filename)]
    with suppress(SyntaxError, ValueError), warnings.catch_warnings(action="ignore"):
        for node in ast.walk(ast.parse("\n".join(lines))):
            place = (getattr(node, "name", ""), getattr(node, "lineno", 0))
            if isinstance(node, ast.FunctionDef) and place == (code.co_name, code.co_firstlineno):
                margin = lines[node.lineno - 1][: node.col_offset]
                own = lines[node.lineno - 1 : node.end_lineno]
                return node, [line.removeprefix(margin) for line in own]
    return None


def _can_be_changed(node: ast.AST) -> bool:
    match node:
        case ast.Name(id=name) | ast.Attribute(attr=name):
            return name not in _REACHING_OUT
        case ast.Import(names=names):
            return all(alias.name.partition(".")[0] in _CALCULATING for alias in names)
        case ast.ImportFrom(module=module):
            return str(module).partition(".")[0] in _CALCULATING
        case ast.ExceptHandler(type=None | ast.Name(id="BaseException")):
            return False  # it would swallow what stops an endless loop
        case ast.Try(finalbody=last):
            return not last
    return True


def _package(value: object) -> str:
    if isinstance(value, ModuleType):
        return value.__name__.partition(".")[0]
    return str(getattr(value, "__module__", None) or type(value).__module__).partition(".")[0]
