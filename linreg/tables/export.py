"""What a reader takes away from a fit: a figure, the predictions, and a script that repeats it."""

import csv
import io
import re
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from linreg.i18n import language, tr
from linreg.tables.question import keywords
from linreg.tables.selection import Selection
from linreg.tables.table import Table
from linreg.tables.wording import one_line

if TYPE_CHECKING:
    from linreg.plot import Figure
    from linreg.plot.marks import Hypothesis

# A spreadsheet set to split at semicolons starts a new cell after each one, quoted or not.
_FORMULA = re.compile(r'(^|;)(?=[\s"]*[-=+@＝＋－＠])')
_BLOCK_ROWS = 10_000


def fit_figure(data: Selection, theta: "Hypothesis") -> "Figure":
    """The line and the residuals. Several inputs have no line to draw, so only residuals."""
    from linreg.plot import residuals, scatter, side_by_side

    misses = residuals(data.x, data.y, theta, x_label=data.x_labels[0])
    if len(data.x_labels) > 1:
        return misses
    line = scatter(data.x, data.y, theta, x_label=data.x_labels[0], y_label=data.y_label)
    return side_by_side(line, misses)


def predictions_csv(data: Selection, predictions: NDArray[np.float64]) -> bytes:
    """A CSV file of each example's row number, inputs, target, prediction and residual.

    It is UTF-8 with a byte order mark, which Excel needs to show Japanese. A name that a
    spreadsheet would run as a formula gets an apostrophe in front.

    Args:
        data: The examples.
        predictions: The fitted value of each, of shape (m,).
    """
    file = io.BytesIO()
    text = io.TextIOWrapper(file, "utf-8-sig", newline="")
    results = [tr("predicted y"), tr("residual y − h")]
    names = [tr("row number"), *data.x_labels, data.y_label, *results]
    csv.writer(text).writerow(_FORMULA.sub(r"\1'", name) for name in names)
    columns = [data.rows, *np.atleast_2d(data.x.T), data.y, predictions, data.y - predictions]
    # The data keeps every digit. Results keep 14, which take half as long to write as 17.
    line = "%d," + "%r," * (len(columns) - 3) + "%.14g,%.14g\r\n"
    for start in range(0, len(data.y), _BLOCK_ROWS):
        block = (column[start : start + _BLOCK_ROWS].tolist() for column in columns)
        text.write("".join(map(line.__mod__, zip(*block, strict=True))))
    text.flush()
    return file.getvalue()


def script(
    table: Table,
    data: Selection,
    source: str | io.StringIO,
    *,
    wheel: str | None = None,
    curve: tuple[float, int] | None = None,
) -> str:
    """The text of a Python script that reads the table in the same way and repeats the fit.

    Args:
        table: The table.
        data: What was selected from it.
        source: The file's name, or the pasted text, which the script then holds.
        wheel: The address that pip installs linreg from.
        curve: A centre and a degree, to fit the powers of x less that centre.
    """
    # The file's own text enters only through repr, so it can be nothing but a string.
    if isinstance(source, str):
        imports, opening = ["import linreg"], [f"source = {source!r}"]
    else:
        lines = [f"    {line!r}" for line in source.getvalue().splitlines(keepends=True)]
        imports, opening = (
            ["import io", "", "import linreg"],
            ["source = io.StringIO(", *lines, ")"],
        )
    *inputs, target = data.keys
    x = inputs[0] if len(inputs) == 1 else inputs
    return "\n".join(
        [
            "# " + tr("Repeats the fit. It needs the linreg package from the course's site."),
            *([f"#     pip install {one_line(wheel)}"] if wheel else []),
            *imports,
            "",
            f"linreg.set_language({language()!r})",
            *opening,
            f"table = linreg.read_table(source{keywords(table.options)})",
            f"data = table.select(x={x!r}, y={target!r})",
            f"x = linreg.powers(data.x - {curve[0]!r}, {curve[1]})" if curve else "x = data.x",
            "result = linreg.fit(x, data.y)",
            "print(data)",
            "print(result)",
            "",
        ]
    )
