"""The line through two chosen columns, and everything that the page says about it."""

import math

import numpy as np

import linreg
from linreg import plot
from linreg.i18n import tr
from linreg.plot.notation import number
from linreg.tables import Selection, fit_figure
from linreg.tables.cells import to_numbers
from linreg.tables.wording import excerpt, listing
from sitekit.runner.figure import figure_html
from sitekit.runner.markup import Html, join, tag

STEPS = 100
_LARGEST = 1e100
_FEW_SKIPPED, _MOST_SKIPPED = 20, 5000  # a Selection names the first few itself


class Analysis:
    """All but the prediction is worked out at once, and kept while the columns stay the same."""

    def __init__(self, data: Selection) -> None:
        self.data = data
        self._x_name, self._y_name = excerpt(data.x_labels[0]), excerpt(data.y_label)
        self._low, self._high = float(data.x.min()), float(data.x.max())
        if self._low == self._high:
            raise linreg.LinregError(
                tr(
                    'A line needs at least two different values of x, but "{column}" has only '
                    "{value}. Choose another column for x.",
                    column=self._x_name,
                    value=_in_full(self._low),
                )
            )
        sizes = np.maximum(np.abs(data.x), np.abs(data.y))
        if sizes.max() > _LARGEST:
            raise linreg.LinregError(
                tr(
                    "Row {row} has a number larger than {largest} in size, and J would overflow. "
                    "Use larger units, or empty the cell if it stands for a missing value.",
                    row=data.rows[sizes.argmax()],
                    largest=number(_LARGEST),
                )
            )
        self.fit = data.fit()
        self.figure = fit_figure(data, self.fit.theta).caption(self._formula)
        self.rows_html = self._rows()
        self.line_html = self._line()
        self.descent_html = self._descent()

    @property
    def summary(self) -> str:
        """The result in a few words, for a screen reader."""
        lines = ("".join(span.text for span in line) for line in self._formula)
        return "\n".join([*lines, str(self.data)])

    def _rows(self) -> Html:
        """How many rows were used, and which were not."""
        skipped = self.data.skipped_rows
        more = tag(
            "details",
            tag("summary", tr("More of the skipped rows")),
            tag("p", listing(skipped[_FEW_SKIPPED:], _MOST_SKIPPED)),
            # The browser code leaves it as it is, open or shut, for as long as its id stays.
            id=f"own-data-skipped{hash(tuple(skipped))}",
        )
        lines = (tag("p", line, class_="own-data-note") for line in str(self.data).splitlines())
        return join(*lines, more if len(skipped) > _FEW_SKIPPED else None)

    def _line(self) -> Html:
        slope = tr(
            'When "{x}" is larger by 1, the prediction of "{y}" changes by {slope}.',
            x=self._x_name,
            y=self._y_name,
            slope=number(self.fit.theta[1], ".6g"),
        )
        return join(figure_html(self.figure, []), tag("p", slope))

    def _descent(self) -> Html:
        """The same descent on x as it is and on standardised x."""
        x, y = self.data.x, self.data.y
        raw, scaled = runs = [
            linreg.gradient_descent(inputs, y, linreg.learning_rate_limit(inputs) / 10, STEPS)
            for inputs in (x, linreg.standardise(x))
        ]
        rows = {
            tr("Limit on α"): [number(run.limit) for run in runs],
            tr("α used"): [number(run.learning_rate) for run in runs],
            tr("Last J"): [number(run.costs[-1], ".6g") for run in runs],
            tr("At the minimum?"): [
                tr("yes") if run.status == "converged" else tr("not yet") for run in runs
            ],
        }
        names = (tr("x as it is (dashed)"), tr("x standardised (solid)"))
        head = tag("tr", tag("td"), *(tag("th", name, scope="col") for name in names))
        body = (
            tag("tr", tag("th", name, scope="row"), *(tag("td", cell) for cell in cells))
            for name, cells in rows.items()
        )
        introduction = tr(
            "Gradient descent diverges if α is above a limit that depends on x. Here are {steps} "
            "steps from θ = (0, 0), with α at a tenth of that limit.",
            steps=STEPS,
        )
        return join(
            tag("p", introduction),
            figure_html(plot.cost_curve(scaled, reference=raw), []),
            tag("table", tag("thead", head), tag("tbody", *body), class_="own-data-table"),
        )

    def prediction(self, typed: str, decimal: str) -> str:
        """What the line says at a typed x, which may be written as in the table."""
        ends = {"low": _in_full(self._low), "high": _in_full(self._high)}
        if not typed.strip():
            return tr("In the data, x runs from {low} to {high}.", **ends)
        # The table's own decimal mark comes first, as that settles 1,500. 。 is a kana keyboard's.
        readings = (to_numbers(typed.replace("。", "."), mark)[0] for mark in (decimal, ".", ","))
        x = next(filter(math.isfinite, readings), None)
        if x is None:
            return tr("Type one number, such as {example}.", example=ends["high"])
        h = number(float(self.fit.predict(x)), ".6g")
        answer = tr(
            'At x = {x}, the line predicts {h} for "{y}".', x=_in_full(x), h=h, y=self._y_name
        )
        if self._low <= x <= self._high:
            return answer
        return tr(
            "{answer} This x is outside the data ({low} to {high}), where the line may not hold.",
            answer=answer,
            **ends,
        )

    @property
    def _formula(self) -> list[plot.readout.Line]:
        theta0, theta1 = self.fit.theta
        varies = self.data.y.min() < self.data.y.max()
        return plot.formula(
            "h(x) = {theta0:.6g} {theta1:+.6g} x\nR² = {r2:.4f}",
            theta0=theta0,
            theta1=theta1,
            r2=self.fit.r2 if varies else tr("undefined, because y never varies"),
        )


def _in_full(value: float) -> str:
    return number(value, ".12g")
