"""The `linreg fit` command."""

import argparse
import io
import json
import math
import shlex
import sys
import zlib
from collections.abc import Sequence
from pathlib import Path

from linreg.errors import LinregError
from linreg.i18n import LANGUAGES, set_language, tr, translatable
from linreg.least_squares import Fit
from linreg.tables import SIZE_LIMIT, Question, Selection, fit_figure, read_table
from linreg.tables.cells import MISSING_MARKS
from linreg.tables.question import Options
from linreg.tables.reading import DECIMALS, SEPARATORS
from linreg.tables.wording import excerpt, one_line

# Written out, because argparse's own help and errors speak English only.
_HELP = translatable("""\
Usage: linreg fit FILE [-x COLUMN]... [-y COLUMN] [options]

Fit a least squares line to columns of a text table or a workbook of up to
100 MB. If FILE is - or is left out, standard input is read.

Columns, by name or by number from 1:
  -x COLUMN         an input; repeat -x for several
  -y COLUMN         the target
  With neither, two columns are taken as x and y, and more are listed.

Output:
  --json            print theta, stderr, m, r2, skipped, skipped_rows, … as JSON
  --plot FILE       save the line and the residuals as .svg or .html;
                    it replaces no file but a figure that it saved itself
  --lang ja|en      the language of messages (default: the system's)
  -h, --help        show this help

Reading, detected unless you choose:
  --encoding NAME   utf-8, cp932 (Shift_JIS), cp1252, utf-16, …
  --separator MARK  comma, semicolon, tab, space or any one character
  --decimal MARK    point or comma
  --header ROW      the row that names the columns, or 0 if none does
  --sheet SHEET     a sheet's name, or its number from 1
  --across          each variable is a row (--no-across: a column)
  --dates ORDER     dmy, mdy or ymd, for dates such as 01/02/24

Rows, by number as in a spreadsheet, such as 2,5-9:
  --leave-out ROWS  leave these rows out
  --keep ROWS       use these rows with no question; or --keep all
  --missing MARK    a further mark for a missing value, such as -999

A row is skipped, and reported, if a chosen cell is empty or is one of
  {marks}
Any other text among numbers is an error. So is a table that can be read two
ways: each answer is then listed with its options. The exit status is 2.

Examples:
  linreg fit houses.csv -x area -y price
  linreg fit houses.xlsx -x area -x age -y price --plot fit.svg
  cat points.csv | linreg fit --json""")

_READING = ("encoding", "separator", "decimal", "header", "sheet", "across", "dates")
_WORDS = {".": "point", ",": "comma"}


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command and return its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # not every console can show θ
    try:
        options = _parse(sys.argv[1:] if arguments is None else arguments)
        print(_run(options))
    except Question as question:
        _ask(question, options)
        return 2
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
        for option in ("--plot", "--encoding", "--separator", "--decimal", "--sheet", "--dates"):
            parser.add_argument(option)
        for option in ("--missing", "--leave-out", "--keep"):
            parser.add_argument(option, action="append")
        parser.add_argument("--across", action=argparse.BooleanOptionalAction)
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
    table = read_table(sys.stdin.buffer if file in (None, "-") else file, **_keywords(options))
    data = table.select(options.x, options.y[0] if options.y else None)
    result = data.fit()
    if options.plot is not None:
        _save_plot(data, result, Path(options.plot))
    return _as_json(data, result) if options.json else _as_text(data, result)


def _keywords(options: argparse.Namespace) -> Options:
    rows = {name: getattr(options, name) for name in ("leave_out", "keep")}
    return {
        **{name: getattr(options, name) for name in (*_READING, "missing")},
        **{name: lists and ",".join(lists) for name, lists in rows.items()},
    }


def _ask(question: Question, options: argparse.Namespace) -> None:
    """List each answer with the options that give it, when added to the same command."""
    given = _keywords(options)
    choices = [(choice.label, _flags(choice.options, given)) for choice in question.choices]
    print("linreg:", question.text, file=sys.stderr)
    for label, flags in choices:
        print(f"  {label}: {_typed(flags)}", file=sys.stderr)
    if options.json:
        answers = [{"label": label, "flags": flags} for label, flags in choices]
        print(json.dumps({"question": question.text, "rows": question.rows, "choices": answers}))


def _flags(chosen: Options, given: Options) -> list[str]:
    flags = []
    for name, value in chosen.items():
        spellings = SEPARATORS if name == "separator" else DECIMALS if name == "decimal" else {}
        if value not in (given[name], spellings.get(str(given[name]))):
            value = value[-1] if name == "missing" else value
            flag, text = "--" + name.replace("_", "-"), str(value)
            text = _WORDS.get(text, text) if name == "decimal" else text
            flags += [f"{flag}={text}"] if text.startswith("-") else [flag, text]
    return flags


def _typed(flags: list[str]) -> str:
    quote = (lambda flag: f'"{flag}"') if sys.platform == "win32" else shlex.quote
    return " ".join(flag if shlex.quote(flag) == flag else quote(one_line(flag)) for flag in flags)


def _as_text(data: Selection, result: Fit) -> str:
    many = len(data.x_labels) > 1
    inputs = [f"x{i if many else ''}: {label}" for i, label in enumerate(data.x_labels, 1)]
    return "\n".join(map(str, [data.reading, *inputs, f"y: {data.y_label}", data, "", result]))


def _as_json(data: Selection, result: Fit) -> str:
    def defined(value: float) -> float | None:
        return float(value) if math.isfinite(value) else None

    report = {
        "theta": list(map(defined, result.theta)),
        "stderr": list(map(defined, result.stderr)),
        "m": result.m,
        "r2": defined(result.r2),
        "skipped": len(data.skipped_rows),
        "skipped_rows": data.skipped_rows,
        "left_out_rows": data.left_out_rows,
        "short_rows": data.short_rows,
        "note_rows": data.note_rows,
        "x": data.x_labels,
        "y": data.y_label,
        "reading": vars(data.reading),
    }
    return json.dumps(report, allow_nan=False)


def _save_plot(data: Selection, result: Fit, path: Path) -> None:
    from tempfile import TemporaryDirectory  # slow to import, and only this needs it

    name = excerpt(str(path), 200)
    try:
        with TemporaryDirectory() as folder:
            draft = Path(folder, path.name)
            fit_figure(data, result.theta).save(draft)
            figure = draft.read_bytes()
        if path.exists() and not _is_own_figure(path):
            message = tr(
                '"{name}" is not a figure as this command saved it, so it was not replaced. '
                "Choose another name, or delete the file.",
                name=name,
            )
            raise LinregError(message)
        path.write_bytes(figure + _seal(figure))
    except OSError as error:
        message = tr('"{name}" cannot be written: {reason}.', name=name, reason=error.strerror)
        raise LinregError(message) from None


def _seal(figure: bytes) -> bytes:
    """The last line of a saved figure. Its checksum shows whether it has been edited since."""
    return b"\n<!-- linreg fit %08x -->" % zlib.crc32(figure)


def _is_own_figure(path: Path) -> bool:
    if not path.is_file() or path.stat().st_size > SIZE_LIMIT:
        return False
    content = path.read_bytes()
    return content.endswith(_seal(content[: -len(_seal(b""))]))
