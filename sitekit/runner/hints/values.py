"""The hints that follow from the values in the expression that failed."""

import ast
import builtins
import re
from numbers import Number
from types import FunctionType, ModuleType

import numpy as np

from linreg.i18n import tr
from sitekit.runner.failure import is_cell
from sitekit.runner.hints.messages import LIST_ARITHMETIC, TIMES
from sitekit.runner.hints.place import UNKNOWN, Place

_IN_PLACE = {"sort", "reverse", "append", "extend", "insert", "remove", "shuffle", "fill", "update"}
_ARGUMENTS = r"missing .*argument|takes .*argument|unexpected keyword|expected .*argument|data type"


def _not_a_function(error: BaseException, place: Place) -> str | None:
    if not (isinstance(place.node, ast.Call) and "object is not callable" in str(error)):
        return None
    called, arguments = place.node.func, place.node.args
    value, written = place.value(called), ast.unparse(called)
    if value is not UNKNOWN and callable(value):
        return None  # the call went wrong further in
    if isinstance(called, ast.Name) and hasattr(builtins, written):
        return tr(
            "A variable named {name} hides Python's own {name}(). Give it another name.",
            name=written,
        )
    if isinstance(value, ModuleType):
        return tr("{name} is a module. Call a function in it, as in {name}.name(…).", name=written)
    if not arguments:
        return tr("{name} is a value, not a function. Write it without ().", name=written)
    if isinstance(value, list | tuple | dict | np.ndarray):
        return tr("To pick an item, use square brackets, as in x[0]. To multiply, write x * (…).")
    if isinstance(called, ast.Name) and re.search(
        rf"\b(def|import) {written}\b", ast.unparse(place.tree)
    ):
        return tr("{name} was a function, but = has stored something else in it.", name=written)
    is_number = re.match(r"'(int|float|numpy\.\w+\d)'", str(error))
    return tr(TIMES) if is_number and len(arguments) == 1 else None


def _wrong_arguments(error: BaseException, place: Place) -> str | None:
    if not (isinstance(error, TypeError) and isinstance(place.node, ast.Call)):
        return None
    function, name = place.value(place.node.func), ast.unparse(place.node.func)
    if len(place.node.args) > 1 and isinstance(place.value(place.node.args[1]), Number | list):
        if function is np.array:
            return tr("Put the values in one list, as in np.array([1, 2, 3]).")
        if function in (np.zeros, np.ones, np.empty):
            return tr("Several sizes go in one more pair of brackets, as in np.zeros((2, 3)).")
    if not (re.search(_ARGUMENTS, str(error)) and name.rpartition(".")[2] in str(error)):
        return None
    if isinstance(function, FunctionType) and is_cell(function.__code__.co_filename):
        return tr(
            "The values passed to {name} don't match its def line. Compare the two.", name=name
        )
    return tr("{name} does not take these arguments. help({name}) says what it takes.", name=name)


def _none(error: BaseException, place: Place) -> str | None:
    """Where a None came from."""
    if "NoneType" not in str(error) or not place.node:
        return None
    parent = place.parent()
    used = parent.value if isinstance(parent, ast.Assign) and "unpack" in str(error) else place.node
    if isinstance(used, ast.For):
        used = used.iter
    calls: list[ast.AST | None] = []
    for node in ast.walk(used):
        if isinstance(node, ast.Name) and place.value(node) is None:
            calls = [place.assigned_to(node.id)]
            break
        calls.append(node)
    for call in calls:
        if not isinstance(call, ast.Call):
            continue
        function, name = place.value(call.func), ast.unparse(call.func)
        if isinstance(call.func, ast.Attribute) and call.func.attr in _IN_PLACE:
            return tr(
                "{name}(…) changes its list or array in place, and gives None. "
                "Write it on a line of its own, with no = before it.",
                name=name,
            )
        if function is print and len(calls) == 1:
            return tr("print shows a value and gives None, so there is nothing to store or use.")
        if isinstance(function, FunctionType) and is_cell(function.__code__.co_filename):
            return tr(
                "A value here is None. A function gives None when it ends without return, "
                "so check that {name} returns its answer.",
                name=name,
            )
    return None


def _mixed_kinds(error: BaseException, place: Place) -> str | None:
    if not isinstance(error, TypeError):
        return None
    values = [place.value(operand) for operand in place.operands]
    if any(isinstance(value, str) for value in values):
        if isinstance(getattr(place.node, "op", None), ast.Add):
            return tr(
                'Text and numbers can\'t be joined with +. To show both, write print("x =", x). '
                'To calculate with the text "3", write float("3").'
            )
        return tr('Anything in quotes is text, not a number. float("3") turns it into one.')
    is_arithmetic = isinstance(place.node, ast.BinOp | ast.AugAssign)
    has_list = any(isinstance(value, list | tuple | range) for value in values)
    return tr(LIST_ARITHMETIC) if is_arithmetic and has_list else None


def _intercept(error: BaseException, place: Place) -> str | None:
    """As `x @ theta` does, where x has no column of ones."""
    if not re.search("matmul|not aligned|broadcast", str(error)) or not place.node:
        return None
    x: tuple[int, ...] = getattr(place.variables.get("x"), "shape", ())
    theta = getattr(place.variables.get("theta"), "shape", ())
    product = r"\bx *(?:[@*,]|\.dot\() *theta\b(?!\[)|\btheta *[@*] *x\b"
    if len(x) == 2 and theta == (x[1] + 1,) and re.search(product, ast.unparse(place.node)):
        return tr(
            "theta has one more number than x has columns, because theta[0] is the intercept. "
            "Multiply x by theta[1:], and then add theta[0]."
        )
    return None


def _overflow(error: BaseException, place: Place) -> str | None:
    if not isinstance(error, OverflowError) or not re.search("range|too large", str(error)):
        return None
    if {"alpha", "α", "learning_rate", "rate", "lr"} & place.variables.keys():
        return tr("A number grew too large. In gradient descent, try a smaller learning rate.")
    return tr("A number grew too large for Python to hold here.")


BY_VALUES = (_not_a_function, _wrong_arguments, _none, _mixed_kinds, _intercept, _overflow)
