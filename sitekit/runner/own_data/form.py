"""The controls that say how to read the table and what to fit."""

import json

from linreg.i18n import tr, translatable
from linreg.tables import Question, Table
from linreg.tables.dates import DATE_ORDERS
from linreg.tables.question import Options, read_rows, write_rows
from linreg.tables.wording import excerpt
from sitekit.runner.markup import Html, button, join, tag
from sitekit.runner.own_data.columns import column_values
from sitekit.runner.own_data.source import Source

Form = dict[str, str]

# By the keyword of `read_table` that each control sets.
_LABELS = {
    "sheet": translatable("Sheet"),
    "encoding": translatable("Encoding"),
    "separator": translatable("Separator"),
    "decimal": translatable("Decimal mark"),
    "header": translatable("Header row"),
    "across": translatable("Each variable is"),
}
_ANSWERS = ("dates", "missing", "keep")  # only the buttons of a question set these
_IN_JSON = ("header", "across", "missing")
ENCODINGS = {
    "utf-8-sig": "UTF-8",  # with or without a byte order mark
    "cp932": "Shift_JIS",
    "euc_jp": "EUC-JP",
    "cp1252": "Windows-1252",
    "utf-16": "UTF-16",
}
HIGHEST_DEGREE = 6
_LAST_HEADER_ROW = 100


def options_of(form: Form) -> Options:
    """The keywords of `read_table` that the form holds."""
    names = (name for name in (*_LABELS, *_ANSWERS, "leave_out") if form.get(name))
    return {name: json.loads(form[name]) if name in _IN_JSON else form[name] for name in names}


def toggled(form: Form) -> str:
    """The rows to leave out, after the ticks that were changed in the preview."""
    # A range is taken apart only as far as a table can reach.
    rows = {row for run in read_rows(form.get("leave_out")) for row in run[:2_000_000]}
    for row in filter(None, form["toggle"].split(",")):
        rows ^= {int(row)}
    return write_rows(rows)


def set_button(label: str, fields: Options, **attributes: object) -> Html:
    """A button that sets fields of the form."""
    values = {
        name: json.dumps(value) if name in _IN_JSON and value != "" else str(value)
        for name, value in fields.items()
    }
    return button(label, "set", value=json.dumps(values), **attributes)


def question_html(question: Question) -> Html:
    choices = (set_button(choice.label, choice.options) for choice in question.choices)
    return tag(
        "div",
        tag("p", question.text),
        tag("div", *choices, class_="own-data-buttons"),
        class_="own-data-question",
    )


def reading_controls(source: Source, table: Table | None, form: Form) -> Html:
    """Those that apply to this source. They are there when reading has failed, too."""
    rows = {str(row): tr("row {row}", row=row) for row in range(1, _LAST_HEADER_ROW + 1)}
    options = {}
    if source.is_workbook:
        sheets = table.reading.sheets if table is not None else source.sheets()
        options["sheet"] = {name: name for name in sheets}
    else:
        if isinstance(source.content, bytes):
            options["encoding"] = ENCODINGS
        marks = {",": tr("comma"), ";": tr("semicolon"), "\t": tr("tab"), " ": tr("space")}
        options["separator"] = marks | {"|": "|"}
    options["decimal"] = {".": tr("point (.)"), ",": tr("comma")}
    options["header"] = {"0": tr("no header")} | rows
    options["across"] = {"false": tr("a column"), "true": tr("a row")}
    selects = (
        _select(name, tr(_LABELS[name]), {"": tr("automatic")} | each, form.get(name, ""))
        for name, each in options.items()
    )
    rows_field = text_field("leave_out", tr("Rows to leave out"), form, placeholder="2,5-9")
    return tag("div", *selects, rows_field, class_="own-data-fields")


def answers(form: Form) -> Html:
    """What the buttons of questions have set, in words, with a way to take it back."""
    said = {
        "dates": tr(DATE_ORDERS.get(form.get("dates", ""), "")),
        "missing": tr("Taken as missing: {marks}", marks=excerpt(form.get("missing", "")[1:-1])),
        "keep": tr("Kept as you chose: row {rows}", rows=form.get("keep"))
        if form.get("keep") != "all"
        else tr("Keep these rows, and all others"),
    }
    notes = [tag("p", said[name], class_="own-data-note") for name in _ANSWERS if form.get(name)]
    again = dict.fromkeys((*_ANSWERS, "leave_out"), "")
    undo = set_button(tr("Undo my choices of rows"), again)
    return join(hidden(form, _ANSWERS), *notes, undo if any(map(form.get, again)) else None)


def hidden(form: Form, names: tuple[str, ...]) -> Html:
    return join(*(tag("input", type="hidden", name=n, value=form.get(n, "")) for n in names))


def column_controls(table: Table, columns: tuple[int, ...], degree: int) -> Html:
    values = column_values(table)
    options = {value: excerpt(name) for value, name in zip(values, table.names, strict=True)}
    first, *more, y = (values[number - 1] for number in columns)
    selects = [_select("x", tr("Input x"), options, first)]
    for n, value in enumerate([*more, ""][: len(values) - 2], 2):
        selects.append(_select(f"x{n}", tr("Another input"), {"": tr("none")} | options, value))
    selects.append(_select("y", tr("Target y"), options, y))
    if not more:
        degrees = {str(n): tr("{n} (a curve)", n=n) for n in range(2, HIGHEST_DEGREE + 1)}
        degrees = {"1": tr("1 (a line)")} | degrees
        selects.append(_select("degree", tr("Degree of h"), degrees, str(degree)))
    return tag("div", *selects, class_="own-data-fields own-data-columns")


def text_field(name: str, label: str, form: Form, **attributes: object) -> Html:
    # Not type="number", which drops full-width digits without a word.
    given = {"type": "text", "name": name, "value": form.get(name, ""), "autocomplete": "off"}
    field = tag("input", id=f"own-data-{name}", **given, **attributes)
    return tag(
        "div", tag("label", label, for_=f"own-data-{name}"), field, id=f"own-data-{name}-box"
    )


def _select(name: str, label: str, options: dict[str, str], chosen: str) -> Html:
    items = (
        tag("option", text, value=value, selected=value == chosen)
        for value, text in options.items()
    )
    field = f"own-data-{name}"
    # Without autocomplete="off", Firefox brings back after a reload what was chosen before it.
    select = tag("select", *items, name=name, id=field, autocomplete="off")
    return tag("div", tag("label", label, for_=field), select, id=f"{field}-box")
