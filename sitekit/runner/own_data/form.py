"""The controls that say how to read the table and what to fit, with the preview between them."""

import re

from linreg.i18n import tr, translatable
from linreg.tables import Table
from linreg.tables.wording import excerpt
from sitekit.runner.markup import Html, join, tag
from sitekit.runner.own_data.columns import column_values
from sitekit.runner.own_data.source import Source

# By the keyword of `read_table` that each control sets.
READING_CONTROLS = {
    "sheet": translatable("Sheet"),
    "encoding": translatable("Encoding"),
    "separator": translatable("Separator"),
    "decimal": translatable("Decimal mark"),
    "header": translatable("Header row"),
}
ENCODINGS = {
    "utf-8-sig": "UTF-8",  # with or without a byte order mark
    "cp932": "Shift_JIS",
    "euc_jp": "EUC-JP",
    "cp1252": "Windows-1252",
    "utf-16": "UTF-16",
}
_LAST_HEADER_ROW = 100
_PREVIEW_ROWS, _PREVIEW_COLUMNS = 5, 30

# How `read_table` points to its keywords, in either language: "(options: separator, header)".
_KEYWORD = "|".join(READING_CONTROLS)
_POINTER = re.compile(rf"(?<=[(（])\w+: ((?:{_KEYWORD})(?:\W+(?:{_KEYWORD}))*)(?=[)）])")


def reading_controls(source: Source, table: Table | None, form: dict[str, str]) -> Html:
    """Those that apply to this source. They are there when reading has failed, too."""
    rows = {str(row): tr("row {row}", row=row) for row in range(1, _LAST_HEADER_ROW + 1)}
    options = {}
    if source.is_workbook:
        sheets = table.reading.sheets if table else source.sheets()
        options["sheet"] = {name: name for name in sheets}
    else:
        if isinstance(source.content, bytes):
            options["encoding"] = ENCODINGS
        marks = {",": tr("comma"), ";": tr("semicolon"), "tab": tr("tab"), "space": tr("space")}
        options["separator"] = marks | {"|": "|"}
    options["decimal"] = {".": tr("point (.)"), ",": tr("comma")}
    options["header"] = {"0": tr("no header")} | rows
    selects = (
        _select(name, tr(READING_CONTROLS[name]), {"": tr("automatic")} | each, form.get(name, ""))
        for name, each in options.items()
    )
    return tag("div", *selects, class_="own-data-fields")


def column_controls(table: Table, x: int, y: int) -> Html:
    values = column_values(table)
    options = {value: excerpt(name) for value, name in zip(values, table.names, strict=True)}
    return tag(
        "div",
        _select("x", tr("Input x"), options, values[x - 1]),
        _select("y", tr("Target y"), options, values[y - 1]),
        class_="own-data-fields own-data-columns",
    )


def preview(table: Table, x: int, y: int) -> Html:
    """The first rows as they are written in the file, with the chosen columns marked."""
    shown = sorted({*range(1, min(len(table.names), _PREVIEW_COLUMNS) + 1), x, y})
    roles = {x: "x", y: "y"}

    def row(kind: str, first: Html, cells: tuple[str, ...]) -> Html:
        return tag(
            "tr", first, *(tag(kind, excerpt(cells[n - 1]), data_role=roles.get(n)) for n in shown)
        )

    body = [
        row("td", tag("th", str(number), scope="row"), cells)
        for number, cells in table.preview(_PREVIEW_ROWS)
    ]
    caption = tr(
        "Rows in all: {rows:,}. Columns: {columns:,}.",
        rows=len(table),
        columns=len(table.names),
    )
    head = tag("thead", row("th", tag("th", tr("Row")), table.names))
    box = tag(
        "div",
        tag("table", head, tag("tbody", *body), class_="own-data-table"),
        class_="own-data-preview",
        role="region",
        aria_label=tr("The first rows of the table"),
        tabindex=0,  # to scroll it by keyboard
    )
    return join(box, tag("p", caption, class_="own-data-note"))


def in_terms_of_controls(message: str) -> str:
    """A message of `read_table`, pointing to this page's controls in place of its keywords."""

    def controls(pointer: re.Match[str]) -> str:
        labels = (tr(READING_CONTROLS[keyword]) for keyword in re.findall(_KEYWORD, pointer[1]))
        return tr("in step 2: {controls}", controls=" / ".join(labels))

    return _POINTER.sub(controls, message)


def _select(name: str, label: str, options: dict[str, str], chosen: str) -> Html:
    items = (
        tag("option", text, value=value, selected=value == chosen)
        for value, text in options.items()
    )
    field = f"own-data-{name}"
    # Without autocomplete="off", Firefox brings back after a reload what was chosen before it.
    select = tag("select", *items, name=name, id=field, autocomplete="off")
    return tag("div", tag("label", label, for_=field), select)
