"""The hints for a name that is not there."""

import ast
import builtins
import re
import sys
from collections.abc import Iterable
from difflib import get_close_matches

import numpy as np

import linreg
from linreg.i18n import tr
from sitekit.runner.hints.messages import LIST_ARITHMETIC
from sitekit.runner.hints.place import Place

_IMPORTS = {
    "np": "import numpy as np",
    "pd": "import pandas as pd",
    "plt": "import matplotlib.pyplot as plt",
    "LinearRegression": "from sklearn.linear_model import LinearRegression",
    **{name: f"import {name}" for name in ("numpy", "pandas", "linreg", "scipy", "matplotlib")},
    **{name: f"from linreg import {name}" for name in ("plot", "controls", "datasets")},
}
_ELSEWHERE = {
    **dict.fromkeys(("null", "NULL", "nil", "undefined"), "None"),
    **dict.fromkeys(("printf", "println", "puts", "disp", "echo", "console"), "print(…)"),
    "length": "len(…)",
}
_THETA_AS_IN_FORMULAS = re.compile(r"(?:θ|theta)_?[01]x?")


def missing_name(error: BaseException, place: Place) -> str | None:
    if isinstance(error, ImportError) and error.name in sys.modules:
        wanted = re.match(r"cannot import name '(\w+)'", str(error))
        return _near_match(wanted[1], dir(sys.modules[error.name])) if wanted else None
    if isinstance(error, AttributeError) and error.name:
        return _attribute(error.name, error.obj)
    if type(error) is NameError and error.name:
        return _variable(error.name, place)
    return None


def _attribute(name: str, owner: object) -> str | None:
    if isinstance(owner, np.ndarray) and name in ("append", "push"):
        return tr("An array can't grow. Make a longer one with x = np.append(x, 4), or use a list.")
    if isinstance(owner, list) and name in ("push", "add"):
        return tr("To add an item to a list, write x.append(4).")
    if isinstance(owner, list | str | np.ndarray) and name in ("length", "len"):
        return tr("In Python, write {python} for {name}.", python="len(x)", name=f"x.{name}")
    if isinstance(owner, list | tuple | range) and hasattr(np.ndarray, name):
        return tr(LIST_ARITHMETIC)
    if isinstance(owner, np.ndarray) and callable(getattr(np, name, None)):
        return tr("{name} is part of NumPy: write np.{name}.", name=name)
    return _near_match(name, dir(owner))


def _variable(name: str, place: Place) -> str:
    parent = place.parent()
    is_called = isinstance(parent, ast.Call) and parent.func is place.node
    has_dot = isinstance(parent, ast.Attribute)
    is_alone = any(isinstance(line, ast.Expr) and line.value is parent for line in place.tree.body)
    if is_alone and parent and ast.unparse(parent).startswith(f"{name} < -"):
        return tr("In Python, write {python} for {name}.", python="=", name="<-")
    if not _is_set(name, place.tree):
        if (has_dot or is_called) and (found := _from_a_library(name, is_called, place)):
            return found
        if name in _ELSEWHERE and (is_called or has_dot or _ELSEWHERE[name] == "None"):
            return tr("In Python, write {python} for {name}.", python=_ELSEWHERE[name], name=name)
        if _THETA_AS_IN_FORMULAS.fullmatch(name) and "theta" in place.variables:
            return tr("In code, θ0 is written theta[0], and θ1x is written theta[1] * x.")
        # A name that merely looks like a built-in one is a word more often than a slip.
        built_in = dir(builtins) if is_called else ("True", "False", "None")
        if near := _near_match(name, {*place.variables, *built_in}):
            return near
    for node in ast.walk(place.tree):
        is_elsewhere = isinstance(node, ast.FunctionDef) and place.node not in list(ast.walk(node))
        if is_elsewhere and _is_set(name, node) and (function := getattr(node, "name", "")) != name:
            return tr(
                "The {name} in {function} exists only inside that function. "
                "Outside it, {name} needs a value of its own.",
                name=name,
                function=function,
            )
    if is_called:
        return tr("There is no function {name} yet. Its def or import must run first.", name=name)
    return tr(
        "{name} has no value here. A name must be set above this line, with {name} = …, "
        "and text needs quotes.",
        name=name,
    )


def _from_a_library(name: str, is_called: bool, place: Place) -> str | None:
    line = _IMPORTS.get(name) if not is_called or name[0].isupper() else None
    if not is_called and name in ("math", "random", "time", "os", "sys", "statistics"):
        line = f"import {name}"
    if is_called and name in linreg.__all__ and callable(getattr(linreg, name)):
        line = f"from linreg import {name}"
    if line:
        return tr(
            "{name} has not been imported. Add this line at the top: {line}", name=name, line=line
        )
    if is_called and name in np.__all__ and not _near_match(name, place.variables):
        advice = tr("{name} is part of NumPy: write np.{name}.", name=name)
        return (
            advice if "np" in place.variables else f"{advice} {_from_a_library('np', False, place)}"
        )
    return None


def _is_set(name: str, tree: ast.AST) -> bool:
    """Whether the code sets the name somewhere, so that it is not misspelt."""
    return any(
        (isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store) and node.id == name)
        or (isinstance(node, ast.arg) and node.arg == name)
        or (isinstance(node, ast.FunctionDef) and node.name == name)
        for node in ast.walk(tree)
    )


def _near_match(name: str, known: Iterable[str]) -> str | None:
    by_lower_case = {other.lower(): other for other in sorted(known) if other[:1] != "_"}
    for match in get_close_matches(name.lower(), by_lower_case, n=1, cutoff=0.75):
        return tr("There is no {name}. Did you mean {near}?", name=name, near=by_lower_case[match])
    return None
