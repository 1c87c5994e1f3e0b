"""The code of a cell: one file in docs/cells, shared by both languages."""

import io
import tokenize

from linreg.i18n import tr
from sitekit.paths import CELLS


def english_source(cell_id: str) -> str:
    return (CELLS / f"{cell_id}.py").read_text("utf-8").rstrip("\n")


def source(cell_id: str) -> str:
    """The code, with its comments in the current language."""
    code = english_source(cell_id)
    lines = code.split("\n")
    for token in tokenize.generate_tokens(io.StringIO(code).readline):
        if token.type == tokenize.COMMENT:
            row, column = token.start
            lines[row - 1] = lines[row - 1][:column] + "# " + tr(token.string.removeprefix("# "))
    return "\n".join(lines)
