"""What the page says about a fit. Each figure links to the chapter that explains it."""

import math
from collections.abc import Iterable, Sequence

import numpy as np

import linreg
from linreg import plot
from linreg.i18n import tr
from linreg.plot.notation import number
from linreg.tables import Selection, Table
from linreg.tables.column import Notation, read_cell
from linreg.tables.wording import excerpt, listing
from sitekit.runner.figure import figure_html
from sitekit.runner.markup import Html, join, tag
from sitekit.runner.own_data.analysis import Analysis, in_full, subscript
from sitekit.runner.own_data.form import Form, hidden, set_button, text_field

STEPS = 100
_FEW_SKIPPED, _MOST_SKIPPED = 20, 5000  # a Selection names the first few itself


def _link(text: str, page: str, heading: str) -> Html:
    return tag("a", text, href=f"../{page}/#{heading}")


def _table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> Html:
    names = tag("thead", tag("tr", tag("td"), *(tag("th", name, scope="col") for name in head)))
    body = (
        tag("tr", tag("th", name, scope="row"), *(tag("td", cell) for cell in cells))
        for name, *cells in rows
    )
    table = tag("table", names if head else None, tag("tbody", *body), class_="own-data-table")
    return tag("div", table, class_="own-data-scroll")


def rows_html(data: Selection) -> Html:
    """How many rows were used, and which were not."""
    skipped = data.skipped_rows
    more = tag(
        "details",
        tag("summary", tr("More of the skipped rows")),
        tag("p", listing(skipped[_FEW_SKIPPED:], _MOST_SKIPPED)),
        # The browser code leaves it as it is, open or shut, for as long as its id stays.
        id=f"own-data-skipped{hash(tuple(skipped))}",
    )
    lines = (tag("p", line, class_="own-data-note") for line in str(data).splitlines())
    return join(*lines, more if len(skipped) > _FEW_SKIPPED else None)


def pictures_html(analysis: Analysis, table: Table, form: Form) -> Html:
    """The figure, and the row of the point that was tapped."""
    rows = analysis.data.rows
    example: int | None
    if form.get("tap"):
        picture, across, down = map(float, form["tap"].split(","))
        example = analysis.nearest(int(picture), across, down)
    else:
        example = next(iter(np.flatnonzero(rows == int(form.get("picked") or 0)).tolist()), None)
    if example is None:
        figure, picked = analysis.figure, ""
        farthest = {"picked": rows[np.abs(analysis.fit.residuals).argmax()]}
        text = tr("Tap a point to see its row.")
        action = set_button(tr("Find the largest residual"), farthest, data_looks=True)
    else:
        figure, picked = analysis.marked(example), str(rows[example])
        cells = excerpt(" | ".join(filter(None, map(str.strip, table.row(int(picked))))), 120)
        text = tr("Row {row}: {cells}", row=picked, cells=cells)
        action = set_button(tr("Leave out this row"), {"toggle": picked})
    return join(
        figure_html(figure, []),
        tag(
            "div",
            tag("span", text, role="status"),
            action,
            class_="own-data-buttons own-data-picked",
        ),
        hidden({"picked": picked}, ("picked",)),
    )


def numbers_html(analysis: Analysis) -> Html:
    data, fit = analysis.data, analysis.fit
    y_name, held_out = excerpt(data.y_label), analysis.held_out_rmse
    if analysis.degree > 1:
        terms = ["", *(f": {symbol}" for symbol in analysis.symbols)]
        meaning = _link(tr("How powers of x make a curve"), "curves", "degree")
    elif analysis.one_input:
        terms = [": " + tr("intercept"), ": " + tr("slope")]
        meaning = join(
            tr(
                'When "{x}" is larger by 1, the prediction of "{y}" changes by {slope}.',
                x=excerpt(data.x_labels[0]),
                y=y_name,
                slope=number(fit.theta[1], ".6g"),
            )
        )
    else:
        terms = [": " + tr("intercept"), *(f": {excerpt(label)}" for label in data.x_labels)]
        text = tr("Each θ is the change in h when its input grows by 1 and the others stay.")
        meaning = _link(text, "many-inputs", "more-terms")
    parameters = (
        (f"θ{subscript(j)}{term}", theta, number(error, ".3g") if error == error else "—")
        for j, (term, theta, error) in enumerate(
            zip(terms, analysis.thetas, fit.stderr, strict=True)
        )
    )
    head = (
        _link(tr("Best θ"), "formula", "formula"),
        _link(tr("Standard error"), "certainty", "standard-error"),
    )
    measures = {
        _link("R²", "trust", "r-squared"): number(fit.r2, ".4f")
        if np.ptp(data.y)
        else tr("none, as y never varies"),
        _link(tr("RMSE on all rows"), "certainty", "rmse"): number(analysis.rmse, ".4g"),
        _link(tr("RMSE on held-out rows"), "trust", "held-out"): tr("too few rows")
        if held_out is None
        else number(held_out, ".4g"),
    }
    note = tr(
        'RMSE is a typical miss, in the units of "{y}". For the second, every fifth row was held '
        "out and the fit was made again without them.",
        y=y_name,
    )
    return join(
        tag("p", analysis.formula, class_="own-data-formula"),
        tag("p", meaning),
        _table(head, parameters),
        _table((), measures.items()),
        tag("p", note, class_="own-data-note"),
    )


def prediction_html(analysis: Analysis, form: Form, decimal: str) -> Html:
    """A field for each input, which may be written as in the table, and h there."""
    names = ["at", *(f"at{j}" for j in range(2, len(analysis.columns) + 1))]
    ranges = [(float(values.min()), float(values.max())) for values in analysis.columns]
    spans = [tr("{low} to {high}", low=in_full(low), high=in_full(high)) for low, high in ranges]
    fields = (
        text_field(name, excerpt(label), form, placeholder=span, maxlength=40)
        for name, label, span in zip(names, analysis.data.x_labels, spans, strict=True)
    )
    typed = [read_cell(form.get(name, ""), Notation(decimal, True)) for name in names]
    x = np.array([math.nan if cell.is_time else cell.values[0] for cell in typed])
    if not (np.abs(x) < 1e40).all():
        said = tr("Type a number for each input, such as {example}.", example=in_full(ranges[0][1]))
    else:
        said = tr(
            'At x = {x}, the prediction of "{y}" is {h}.',
            x=", ".join(map(in_full, x)),
            h=number(float(analysis.predict(x if analysis.one_input else x[None])[0]), ".6g"),
            y=excerpt(analysis.data.y_label),
        )
        if not all(low <= value <= high for value, (low, high) in zip(x, ranges, strict=True)):
            warning = tr("This x is outside the data, where the fit may not hold.")
            said = join(said, " ", _link(warning, "trust", "extrapolation"))
    return join(
        tag("div", *fields, class_="own-data-fields own-data-columns"),
        tag("p", said, role="status"),
    )


def descent_html(analysis: Analysis) -> Html:
    """The same descent on x as it is and on standardised x."""
    x, y = analysis.inputs, analysis.data.y
    raw, scaled = runs = [
        linreg.gradient_descent(inputs, y, linreg.learning_rate_limit(inputs) / 10, STEPS)
        for inputs in (x, linreg.standardise(x))
    ]
    ended = (tr("yes") if run.status == "converged" else tr("not yet") for run in runs)
    rows = [
        (_link(tr("Limit on α"), "learning-rate", "limit"), *(number(run.limit) for run in runs)),
        (tr("α used"), *(number(run.learning_rate) for run in runs)),
        (_link(tr("Last J"), "cost", "cost"), *(number(run.costs[-1], ".6g") for run in runs)),
        (tr("At the minimum?"), *ended),
    ]
    head = (tr("x as it is (dashed)"), _link(tr("x standardised (solid)"), "scaling", "scaling"))
    introduction = tr(
        "Gradient descent diverges if α is above a limit that depends on x. Here are {steps} "
        "steps from θ = 0, with α at a tenth of that limit.",
        steps=STEPS,
    )
    figure = figure_html(plot.cost_curve(scaled, reference=raw), [])
    return join(tag("p", introduction), figure, _table(head, rows))
