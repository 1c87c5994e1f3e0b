"""The head and the tail of the table, with a tick for each row that is in use."""

from linreg.i18n import tr
from linreg.tables import Table
from linreg.tables.question import read_rows
from linreg.tables.wording import excerpt
from sitekit.runner.markup import Html, join, tag

_WHOLE, _HEAD, _TAIL, _ASKED, _COLUMNS = 12, 4, 4, 4, 30


def preview(table: Table, columns: tuple[int, ...], asked: list[int]) -> Html:
    """The rows as they are written in the file, with those that a question is about."""
    shown = sorted({*range(1, min(len(table.names), _COLUMNS) + 1), *columns})
    roles = dict.fromkeys(columns, "x") | {columns[-1]: "y"}
    left_out = read_rows(table.options.get("leave_out"))
    asked_rows = set(asked) - set(table.reading.header_rows)

    def cells(kind: str, texts: tuple[str, ...]) -> Html:
        return join(*(tag(kind, excerpt(texts[n - 1]), data_role=roles.get(n)) for n in shown))

    rows = dict(table.preview(_WHOLE + 1))
    if len(rows) > _WHOLE:
        rows = dict(table.preview(_HEAD) + table.preview(-_TAIL))
    rows |= {number: table.row(number) for number in sorted(asked_rows)[:_ASKED]}
    body: list[Html] = []
    for number in sorted(rows):
        if body and number - 1 not in rows:
            gap = tag("td", "⋮", colspan=len(shown) + 1)
            body.append(tag("tr", gap, class_="own-data-gap", aria_hidden="true"))
        tick = tag(
            "input",
            type="checkbox",
            value=number,
            checked=not any(number in run for run in left_out),
            aria_label=tr("Use row {row}", row=number),
            autocomplete="off",
        )
        first = tag("th", tag("label", tick, str(number)), scope="row")
        body.append(tag("tr", first, cells("td", rows[number]), data_asked=number in asked_rows))
    head = tag("thead", tag("tr", tag("th", tr("Row")), cells("th", table.names)))
    box = tag(
        "div",
        tag("table", head, tag("tbody", *body), class_="own-data-table"),
        class_="own-data-preview",
        role="region",
        aria_label=tr("The first and last rows of the table"),
        tabindex=0,  # to scroll it by keyboard
    )
    caption = tr(
        "Rows: {rows:,}. Columns: {columns:,}. Untick a row to leave it out.",
        rows=len(table),
        columns=len(table.names),
    )
    return join(box, tag("p", caption, class_="own-data-note"))
