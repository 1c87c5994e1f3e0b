"""The `cell` and `figure` fences: code that the reader can edit, with its output already there."""

import json
from typing import Any
from weakref import WeakKeyDictionary

from markdown import Markdown
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers.python import PythonLexer

from linreg.i18n import tr
from sitekit.cells import english_source, source
from sitekit.markdown.fence import fence
from sitekit.runner.markup import Html, button, tag
from sitekit.runtime import frames
from sitekit.runtime.executor import executor
from sitekit.runtime.store import digest

# MkDocs makes one Markdown object for each page.
_cells_so_far: WeakKeyDictionary[Markdown, list[str]] = WeakKeyDictionary()


@fence
def cell(body: str, md: Markdown) -> str:
    words, _, raises = body.strip().partition(" raises ")
    cell_id = words.removesuffix(" covered")
    return live_cell(cell_id, md, raises=raises or None, covered=cell_id != words)


@fence
def figure(body: str, md: Markdown) -> str:
    return live_cell(body.strip(), md, folded=True)


def live_cell(
    cell_id: str,
    md: Markdown,
    raises: str | None = None,
    folded: bool = False,
    exercise: str | None = None,
    covered: bool = False,
) -> Html:
    """A cell with its output. A covered output waits until the reader runs the cell or asks."""
    earlier = _cells_so_far.setdefault(md, [])
    answer = run(cell_id, earlier, raises, exercise)
    states_rule = not (folded or earlier)
    if not folded:  # what a figure sets depends on its controls, so no other cell may use it
        earlier.append(cell_id)
    return _element(
        source(cell_id),
        answer["html"],
        folded,
        covered,
        _rule() if states_rule else None,
        data_cell=cell_id,
        data_version=digest(english_source(cell_id)),
        data_uses=json.dumps(answer["uses"]),
        data_reads=" ".join(answer["reads"]),
        data_exercise=exercise,
        data_frames=answer["frames"] if folded else None,
        data_task=exercise and cell_id,
    )


def empty_cell() -> Html:
    """A cell for the browser to copy. It needs a `data-cell` before it is mounted."""
    return _element("", "", folded=False, covered=False, data_version=digest(""), data_uses="[]")


def _rule() -> Html:
    """What runner/page.py promises, for the first cell of each page."""
    rule = tr(
        "A cell gives what a fresh Python would give after running the cells above it, "
        "as they now stand."
    )
    # WebAssembly has no floating-point flags for NumPy to read.
    exception = tr("One difference: in a browser, NumPy gives inf and nan without a warning.")
    summary = tag("summary", tr("How cells run"))
    return tag("details", summary, tag("p", rule), tag("p", exception), class_="cell-rule")


def _element(
    text: str,
    html: str,
    folded: bool,
    covered: bool,
    footer: Html | None = None,
    **attributes: object,
) -> Html:
    """What browser/cell.ts mounts."""
    code = tag("div", highlighted(text), data_code=True, class_="cell-code")
    buttons = tag(
        "div",
        button(tr("Run"), "run", class_="cell-run", title="Shift+Enter"),
        button(tr("Stop"), "stop", disabled=True),
        button(tr("Reset"), "reset"),
        button(tr("Undo"), "undo", hidden=True),
        class_="cell-buttons",
    )
    status = tag("p", class_="cell-status", role="status")
    output = tag("div", Html(html), data_output=True, class_="cell-output")
    if covered:
        output = tag("details", tag("summary", tr("Show the output")), output, class_="cell-cover")
    fold = tag("details", tag("summary", tr("The code behind this figure")), code)
    return tag(
        "div",
        *((output, fold, buttons, status) if folded else (code, buttons, status, output)),
        footer,
        tag("p", class_="cell-spoken", aria_live="polite"),
        class_="cell cell-folded" if folded else "cell",
        **attributes,
        data_state="idle",
        data_search_exclude=True,
    )


def run(cell_id: str, earlier: list[str], raises: str | None, exercise: str | None) -> Any:
    """The answer for a cell, which must not fail except in the way that `raises` names."""
    above = [{"id": other, "code": source(other), "original": source(other)} for other in earlier]
    request: dict[str, Any] = {
        "id": cell_id,
        "code": source(cell_id),
        "above": above,
        "exercise": exercise,
    }
    request["edited"] = False
    answer = executor().ask("cell", **request)
    if "fetch" in answer:
        raise ValueError(f"{cell_id}.py needs {answer['fetch']}, which only the CDN has")
    answer["frames"] = frames.offer(request, answer["html"])
    error = answer["error"]
    if error and error["name"] != raises:
        raise ValueError("{}.py, line {line}: {name}: {message}".format(cell_id, **error))
    if raises and not error:
        raise ValueError(f"{cell_id}.py was meant to raise {raises}, and did not")
    return answer


def highlighted(code: str) -> Html:
    """The code with an element to each line, which the style sheet numbers."""
    coloured = highlight(code, PythonLexer(stripnl=False), HtmlFormatter(nowrap=True))
    lines = (
        tag("span", Html(line), class_="cell-line", style=_indent(plain))
        for line, plain in zip(coloured.splitlines(keepends=True), code.split("\n"), strict=False)
    )
    return tag("pre", *lines, class_="highlight", translate="no")


def _indent(line: str) -> str | None:
    """For the style sheet, which wraps a long line to the right of its indentation."""
    spaces = len(line) - len(line.lstrip(" "))
    return f"--indent:{spaces}" if spaces else None
