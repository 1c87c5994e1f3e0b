"""A plain hint for each of a beginner's usual errors."""

import ast
import builtins
import re
import sys
import traceback
from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any

from linreg import LinregError
from linreg.i18n import tr
from sitekit.runner.hint_rules import BY_LINE, BY_MESSAGE

_IMPORTS = {
    "np": "import numpy as np",
    "numpy": "import numpy",
    "plt": "import matplotlib.pyplot as plt",
    "linreg": "import linreg",
    "math": "import math",
    "random": "import random",
    "plot": "from linreg import plot",
    "controls": "from linreg import controls",
    "datasets": "from linreg import datasets",
}
_IN_NUMPY = {"array", "mean", "std", "sqrt", "dot", "zeros", "ones", "arange", "linspace", "exp"}
_STRING_OR_COMMENT = re.compile(r"""(["'])(?:\\.|(?!\1).)*\1|#.*""")
_NOT_IN_MODULE = (
    r"module '(?P<module>[\w.]+)' has no attribute '(?P<name>\w+)'",
    r"cannot import name '(?P<name>\w+)' from '(?P<module>[\w.]+)'",
)
_X_TIMES_THETA = re.compile(r"\bx *(?:[@*,]|\.dot\() *theta\b(?!\[)|\btheta *[@*] *x\b")
_THETA_AS_IN_FORMULAS = re.compile(r"(?:θ|theta)_?[01]x?")
_BLOCK = re.compile(r"\s*(def|for|while|if|elif|else|class|try|except|with)\b")


def hint(error: BaseException, source: str) -> str | None:
    """What to try, in the reader's language, or None if we have nothing to add."""
    if isinstance(error, LinregError):
        return None  # It already gives the repair.
    message = error.msg if isinstance(error, SyntaxError) else str(error)
    if "not callable" in message and (hidden := _hidden_builtins(source)):
        return tr(
            "A variable named {name} hides Python's own {name}(). Give it another name.",
            name=min(hidden),
        )
    for pattern in _NOT_IN_MODULE:
        if (missing := re.match(pattern, message)) and missing["module"] in sys.modules:
            return _near_match(missing["name"], dir(sys.modules[missing["module"]]))
    if isinstance(error, ValueError) and _multiplies_by_intercept(error, source):
        return tr(
            "theta has one more number than x has columns, because theta[0] is the intercept. "
            "Multiply x by theta[1:], and then add theta[0]."
        )
    for kind, pattern, text in BY_MESSAGE:
        if isinstance(error, kind) and (match := re.search(pattern, message[:500])):
            return tr(text, **match.groupdict())
    if isinstance(error, SyntaxError):
        return _syntax(error, source)
    if isinstance(error, NameError) and error.name:
        return _unknown_name(error, error.name, source)
    if isinstance(error, AttributeError) and error.name:
        return _near_match(error.name, dir(error.obj))
    return None


def _variables(error: BaseException) -> dict[str, Any]:
    """The local variables of the calls that led to the error."""
    frames = (frame for frame, _ in traceback.walk_tb(error.__traceback__))
    return {name: value for frame in frames for name, value in frame.f_locals.items()}


def _multiplies_by_intercept(error: ValueError, source: str) -> bool:
    """As `x @ theta` does, where x has no column of ones."""
    variables = _variables(error)
    x: tuple[int, ...] = getattr(variables.get("x"), "shape", ())
    theta = getattr(variables.get("theta"), "shape", ())
    mismatch = re.search("matmul|not aligned|broadcast", str(error))
    return bool(mismatch and len(x) == 2 and theta == (x[1] + 1,) and _X_TIMES_THETA.search(source))


def _syntax(error: SyntaxError, source: str) -> str | None:
    lines = source.split("\n")
    if not error.lineno or error.lineno > len(lines):
        return None
    line = _STRING_OR_COMMENT.sub('""', lines[error.lineno - 1][:500])
    for pattern, text in BY_LINE:
        if re.search(pattern, line):
            return tr(text)
    if (block := _BLOCK.match(line)) and ":" not in re.sub(r"\[.*\]", "", line):
        return tr("A line that starts with {word} must end with a colon (:).", word=block[1])
    if "forgot a comma" in error.msg:
        return tr("Something is missing between two values: a comma, or an operator such as *.")
    if "cannot assign to" in error.msg:
        return tr("The left of = must be a name, as in h = 1 + 2 * x.")
    return tr("Python can't read this line. Check its brackets, commas and operators.")


def _unknown_name(error: NameError, name: str, source: str) -> str:
    if name in _IMPORTS:
        return tr("Add this line at the top: {line}", line=_IMPORTS[name])
    if name in _IN_NUMPY:
        return tr("{name} is part of NumPy: write np.{name}.", name=name)
    known = set(dir(builtins))
    for frame, _ in list(traceback.walk_tb(error.__traceback__))[-1:]:
        known |= {*frame.f_globals, *frame.f_locals}
    if name not in _assigned(source):
        if _THETA_AS_IN_FORMULAS.fullmatch(name) and "theta" in _variables(error):
            return tr("In code, θ0 is written theta[0], and θ1x is written theta[1] * x.")
        if near := _near_match(name, known):
            return near
    return tr(
        "{name} has no value here. Check the spelling, or set it above this line with {name} = …",
        name=name,
    )


def _assigned(source: str) -> set[str]:
    """Names that the code sets somewhere, and so are not misspelt."""
    try:
        nodes = ast.walk(ast.parse(source))
    except SyntaxError:
        return set()
    return {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}


def _hidden_builtins(source: str) -> set[str]:
    """Such as `sum`, in code that has both sum = 0 and sum(…)."""
    called = set(re.findall(r"(?<![\w.])(\w+)\(", source))
    return _assigned(source) & called & set(dir(builtins))


def _near_match(name: str, known: Iterable[str]) -> str | None:
    by_lower_case = {other.lower(): other for other in sorted(known) if other[:1] != "_"}
    for match in get_close_matches(name.lower(), by_lower_case, n=1, cutoff=0.75):
        return tr("There is no {name}. Did you mean {near}?", name=name, near=by_lower_case[match])
    return None
