"""Runs one cell: source in, typed outputs out."""

import builtins
import io
import linecache
import os
import re
import sys
import warnings
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from types import ModuleType
from typing import Any

import linreg
from linreg import controls
from linreg.i18n import tr
from sitekit.runner import integers
from sitekit.runner.failure import CELL_FILE, describe
from sitekit.runner.outputs import Drawing, Error, Feedback, Output
from sitekit.runner.rewrite import HELPERS, compile_cell
from sitekit.runner.transcript import Report, Transcript, display

# Frames in these files stand between the reader's line and what it calls.
_GO_BETWEENS = {__name__, integers.__name__}
_HIDDEN_BY_PYTHON = (DeprecationWarning, PendingDeprecationWarning, ImportWarning, ResourceWarning)

if integers.NARROW:
    integers.print_as_on_a_desktop()


@contextmanager
def as_script(main: ModuleType) -> Iterator[None]:
    """Make `main` the real `__main__`, where doctest, unittest and pickle look."""
    before = sys.modules["__main__"], sys.argv, sys.stdin
    sys.modules["__main__"], sys.argv = main, [""]
    sys.stdin = io.StringIO()  # so that input() ends at once, with a hint
    vars(builtins).update(HELPERS, display=display)
    os.environ["MPLBACKEND"] = "module://sitekit.runner.pyplot_backend"
    try:
        with warnings.catch_warnings(action="default"):
            for category in _HIDDEN_BY_PYTHON:
                warnings.simplefilter("ignore", category)
            for module in ("__main__", integers.__name__):
                warnings.filterwarnings("default", category=DeprecationWarning, module=module)
            warnings.filterwarnings("ignore", "FigureCanvasAgg is non-interactive")
            warnings.showwarning = _show_warning
            yield
    finally:
        sys.modules["__main__"], sys.argv, sys.stdin = before
        del vars(builtins)["display"]


def execute(
    cell_id: str,
    source: str,
    variables: dict[str, Any],
    values: Mapping[str, Any],
    report: Report,
    explain: Callable[[BaseException], Error],
) -> list[Output]:
    """Run `source` in `variables`, with its controls at `values`. Any error comes last."""
    file = CELL_FILE.format(cell_id)
    linecache.cache[file] = (len(source), None, [f"{line}\n" for line in source.split("\n")], file)
    failure: list[Output] = []
    with _transcribed(report) as transcript, controls.bound(values) as declared:
        try:
            try:
                _run(file, source, variables)
            finally:
                if pyplot := sys.modules.get("matplotlib.pyplot"):
                    pyplot.show()
        except BaseException as error:
            if isinstance(error, MemoryError):
                variables.clear()  # leaves room to say so
            if not isinstance(error, SystemExit) or error.code:  # unittest.main() ends so
                failure = [explain(error)]
    outputs = transcript.outputs()
    drawings = [output for output in outputs if isinstance(output, Drawing)]
    if drawings:
        drawings[-1].controls = declared
    elif declared and (values or not failure):  # so the reader can move back from a bad value
        outputs.append(Drawing(None, declared))
    return outputs + failure


def _run(file: str, source: str, variables: dict[str, Any]) -> None:
    statements, last, warned = compile_cell(file, source)
    for warning in warned:
        _show_warning(warning.message, warning.category, warning.filename, warning.lineno)
    exec(statements, variables)
    if (value := eval(last, variables)) is not None:
        display(value)


def judge(
    exercise: str, function: object, report: Report, explain: Callable[[BaseException], Error]
) -> list[Output]:
    """What `linreg.check` says of the function that a cell has just defined."""
    if not callable(function):
        message = tr("Define a function named {name}, starting with def {name}(…):", name=exercise)
        return [Feedback(message, passed=False, written=True)]
    with _transcribed(report) as transcript:
        try:
            verdict = linreg.check(function, exercise)
        except BaseException as error:  # sys.exit() in the reader's function
            return [*transcript.outputs(), explain(error)]
    written = verdict.mistake != "no_return" or bool(verdict.change)
    feedback = Feedback(str(verdict), verdict.passed, written, verdict.change, verdict.line)
    return [*transcript.outputs(), feedback, *([explain(verdict.error)] if verdict.error else [])]


def explained(error: BaseException, cell_id: str, source: str) -> Error:
    """The error, as if the reader's code had run with nothing in between."""
    level, kept = error.__traceback__, []
    while level:
        if level.tb_frame.f_globals.get("__name__") not in _GO_BETWEENS:
            kept.append(level)
        level = level.tb_next
    for outer, inner in zip(kept, [*kept[1:], None], strict=False):
        outer.tb_next = inner
    return describe(error.with_traceback(kept[0] if kept else None), cell_id, source)


@contextmanager
def _transcribed(report: Report) -> Iterator[Transcript]:
    Transcript.current = transcript = Transcript(report)
    try:
        with redirect_stdout(transcript), redirect_stderr(transcript):
            yield transcript
    finally:
        Transcript.current = None


def _show_warning(
    message: Any, category: Any, filename: str, lineno: int, *_: Any, **__: Any
) -> None:
    if re.match(r"Glyph \d+ .*missing from", str(message)) and Transcript.current:
        Transcript.current.note(  # in place of matplotlib's warning for each character
            tr(
                "matplotlib has no Japanese font here, so those characters come out as boxes. "
                "Write the labels in English, or draw with linreg.plot, which can show them."
            )
        )
        return
    if filename == integers.callee.__code__.co_filename:  # the reader's line is just outside
        frame: Any = sys._getframe()
        while frame.f_back and frame.f_globals.get("__name__") != "__main__":
            frame = frame.f_back
        filename, lineno = frame.f_code.co_filename, frame.f_lineno
    sys.stderr.write(warnings.formatwarning(message, category, filename, lineno))
