"""Runs one cell: source in, typed outputs out."""

import ast
import io
import linecache
import sys
import warnings
from collections.abc import Callable, Iterator, Mapping
from contextlib import redirect_stderr, redirect_stdout
from functools import lru_cache
from types import CodeType
from typing import Any

import linreg
from linreg import controls
from linreg.i18n import tr
from sitekit.runner.failure import CELL_FILE, describe
from sitekit.runner.outputs import Drawing, Feedback, Note, Output, Picture, Text
from sitekit.runner.printed import MAX_CHARACTERS, MAX_LINES, Printed


def execute(
    cell_id: str,
    source: str,
    variables: dict[str, Any],
    values: Mapping[str, Any] | None = None,
    exercise: str | None = None,
    on_text: Callable[[str], None] = lambda _: None,
) -> list[Output]:
    """Run `source` in `variables`, with its controls at `values`, and judge any exercise."""
    file = CELL_FILE.format(cell_id)
    linecache.cache[file] = (len(source), None, source.split("\n"), file)
    printed = Printed(on_text, lambda: on_text("\n" + _cap_note()))
    outputs: list[Output] = []
    sys.stdin = io.StringIO()  # so that input() ends at once, with a hint
    with (
        redirect_stdout(printed),
        redirect_stderr(printed),
        warnings.catch_warnings(action="default"),  # also makes a second run warn as the first did
        controls.bound(values or {}) as declared,
    ):
        warnings.filterwarnings("ignore", "FigureCanvasAgg is non-interactive")  # plt.show()
        try:
            if exercise:
                variables.pop(exercise, None)  # or an earlier attempt would be judged
            statements, last = (_compile_for_frames if values else _compile)(file, source)
            exec(statements, variables)
            value = eval(last, variables)
            may_draw = "linreg.plot" in sys.modules  # which spares other cells that import
            figure = value if may_draw and isinstance(value, linreg.plot.Figure) else None
            if figure or declared:
                outputs.append(Drawing(figure, declared))
            if value is not None and not figure:
                print(repr(value))
            outputs += _matplotlib_figures()
            if exercise:
                outputs += _judge(exercise, variables, cell_id, source)
        except BaseException as error:  # sys.exit() too
            if isinstance(error, MemoryError):
                variables.clear()  # leaves room to say so
            # The controls stay, so that the reader can move back from a value that fails.
            outputs = [Drawing(None, declared)] if declared and values else []
            outputs.append(describe(error, cell_id, source))
    text: list[Output] = [Text(printed.text)] if printed.text else []
    return text + ([Note(_cap_note())] if printed.full else []) + outputs


def _compile(file: str, source: str) -> tuple[CodeType, CodeType]:
    """The statements, and apart from them any last expression, to show as a notebook does."""
    body = ast.parse(source, file).body
    last = body.pop() if body and isinstance(body[-1], ast.Expr) else ast.parse("None").body[0]
    assert isinstance(last, ast.Expr)
    statements = compile(ast.Module(body, []), file, "exec")
    return statements, compile(ast.Expression(last.value), file, "eval")


# Not for an ordinary run, which should show the compiler's warnings each time.
_compile_for_frames = lru_cache(maxsize=8)(_compile)


def _judge(exercise: str, variables: dict[str, Any], cell_id: str, source: str) -> Iterator[Output]:
    if not callable(function := variables.get(exercise)):
        message = tr("Define a function named {name}, starting with def {name}(…):", name=exercise)
        yield Feedback(message, passed=False, written=True)
        return
    result = linreg.check(function, exercise)
    yield Feedback(str(result), result.passed, written=result.mistake != "no_return")
    if result.error:
        yield describe(result.error, cell_id, source)


def _matplotlib_figures() -> Iterator[Picture]:
    if pyplot := sys.modules.get("matplotlib.pyplot"):
        from base64 import b64encode

        for number in pyplot.get_fignums():
            figure, png = pyplot.figure(number), io.BytesIO()
            pyplot.close(figure)
            figure.savefig(png, format="png", bbox_inches="tight")
            yield Picture(b64encode(png.getvalue()).decode())


def _cap_note() -> str:
    return tr(
        "Output is shown up to {lines} lines or {characters:,} characters. The rest is left out.",
        lines=MAX_LINES,
        characters=MAX_CHARACTERS,
    )
