"""The `linreg fit` command."""

import argparse
import io
import json
import math
import sys
from collections.abc import Sequence
from pathlib import Path

from linreg.errors import LinregError
from linreg.i18n import LANGUAGES, set_language, tr, translatable
from linreg.least_squares import Fit
from linreg.tables import Selection, Table, fit_figure, read_table
from linreg.tables.cells import MISSING_MARKS
from linreg.tables.wording import excerpt

# Written out, because argparse's own help and errors speak English only.
_HELP = translatable("""\
Usage: linreg fit FILE [-x COLUMN]... [-y COLUMN] [options]

Fit a least squares line to columns of a CSV file or an .xlsx workbook of up
to 100 MB. If FILE is - or is left out, standard input is read.

Columns, by name or by number from 1:
  -x COLUMN         an input; repeat -x for several
  -y COLUMN         the target
  With neither, two columns are taken as x and y, and more are listed.

Output:
  --json            print theta, stderr, m, r2, skipped, skipped_rows, … as JSON
  --plot FILE       save the line and the residuals as .svg or .html
  --lang ja|en      the language of messages (default: the system's)
  -h, --help        show this help

Reading, detected unless you choose:
  --encoding NAME   utf-8, cp932 (Shift_JIS), cp1252, utf-16, …
  --separator MARK  comma, semicolon, tab, space or any one character
  --decimal MARK    point or comma
  --header ROW      the row that names the columns, or 0 if none does
  --sheet SHEET     a sheet's name, or its number from 1

A row is skipped, and reported, if a chosen cell is empty or is one of
  {marks}
Any other text is an error, and the exit status is then 2.

Examples:
  linreg fit houses.csv -x area -y price
  linreg fit houses.xlsx -x area -x age -y price --plot fit.svg
  cat points.csv | linreg fit --json""")


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command and return its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # not every console can show θ
    try:
        print(_run(_parse(sys.argv[1:] if arguments is None else arguments)))
    except LinregError as error:
        print("linreg:", *str(error).splitlines(), file=sys.stderr)
        return 2
    return 0


def _parse(arguments: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False, exit_on_error=False)
    try:
        parser.add_argument("--lang", choices=LANGUAGES)
        if code := parser.parse_known_args(arguments)[0].lang:
            set_language(code)  # first, so that it holds for errors in the other options
        parser.add_argument("words", nargs="*")
        parser.add_argument("-x", action="append")
        parser.add_argument("-y", action="append", default=[])
        parser.add_argument("--header", type=int)
        parser.add_argument("--json", action="store_true")
        parser.add_argument("-h", "--help", action="store_true")
        for option in ("--plot", "--encoding", "--separator", "--decimal", "--sheet"):
            parser.add_argument(option)
        options, unknown = parser.parse_known_intermixed_args(arguments)
    except argparse.ArgumentError as error:
        name = error.argument_name
        raise _misuse(tr("{option} has a wrong or missing value.", option=name)) from None
    if options.help or not arguments:
        options.help = True
    elif unknown:
        raise _misuse(tr('There is no option "{option}".', option=excerpt(unknown[0])))
    elif options.words[:1] != ["fit"]:
        raise _misuse(tr('The command starts with "linreg fit".'))
    elif extra := options.words[2:]:
        message = tr(
            '"{word}" is left over. Give one file, and quote any name that has spaces.',
            word=excerpt(extra[0]),
        )
        raise _misuse(message)
    elif len(options.y) > 1:
        raise _misuse(tr("Only one column can be y."))
    return options


def _misuse(problem: str) -> LinregError:
    return LinregError(tr('{problem} See "linreg --help".', problem=problem))


def _run(options: argparse.Namespace) -> str:
    if options.help:
        return tr(_HELP, marks="  ".join(MISSING_MARKS))
    file = options.words[1] if len(options.words) > 1 else None
    if file is None and sys.stdin.isatty():
        raise _misuse(tr("Name the file to read."))
    table = read_table(
        sys.stdin.buffer if file in (None, "-") else file,
        encoding=options.encoding,
        separator=options.separator,
        decimal=options.decimal,
        header=options.header,
        sheet=options.sheet,
    )
    data = table.select(options.x, options.y[0] if options.y else None)
    result = data.fit()
    if options.plot is not None:
        _save_plot(data, result, Path(options.plot))
    return _as_json(table, data, result) if options.json else _as_text(table, data, result)


def _as_text(table: Table, data: Selection, result: Fit) -> str:
    many = len(data.x_labels) > 1
    inputs = [f"x{i if many else ''}: {label}" for i, label in enumerate(data.x_labels, 1)]
    return "\n".join(map(str, [table.reading, *inputs, f"y: {data.y_label}", data, "", result]))


def _as_json(table: Table, data: Selection, result: Fit) -> str:
    def defined(value: float) -> float | None:
        return float(value) if math.isfinite(value) else None

    report = {
        "theta": list(map(defined, result.theta)),
        "stderr": list(map(defined, result.stderr)),
        "m": result.m,
        "r2": defined(result.r2),
        "skipped": len(data.skipped_rows),
        "skipped_rows": data.skipped_rows,
        "short_rows": data.short_rows,
        "note_rows": data.note_rows,
        "x": data.x_labels,
        "y": data.y_label,
        "reading": vars(table.reading),
    }
    return json.dumps(report, allow_nan=False)


def _save_plot(data: Selection, result: Fit, path: Path) -> None:
    try:
        fit_figure(data, result.theta).save(path)
    except OSError as error:
        name = excerpt(str(path), 200)
        message = tr('"{name}" cannot be written: {reason}.', name=name, reason=error.strerror)
        raise LinregError(message) from None
