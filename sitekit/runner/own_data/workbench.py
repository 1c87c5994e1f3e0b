"""What the page holds: a source, the table read from it, and the fit to the chosen columns.

Each request brings the whole form, and only the stages whose inputs have changed are done again.
"""

from contextlib import suppress
from typing import Any

from linreg import LinregError
from linreg.i18n import tr
from linreg.tables import Question, Table, predictions_csv, script
from linreg.tables.question import Options
from linreg.tables.wording import excerpt, listing
from sitekit.runner.markup import Html, button, join, tag
from sitekit.runner.on_demand import DownloadError
from sitekit.runner.own_data import form as controls
from sitekit.runner.own_data import results
from sitekit.runner.own_data import source as sources
from sitekit.runner.own_data.analysis import Analysis
from sitekit.runner.own_data.columns import chosen_columns
from sitekit.runner.own_data.form import Form
from sitekit.runner.own_data.preview import preview


class Workbench:
    def __init__(self) -> None:
        self._variables: dict[str, Any] = {}
        self._source: sources.Source | None = None
        self._sample: str | None = None
        self._options: Options | None = None
        self._table: Table | None = None
        self._columns: tuple[int, ...] = ()
        self._lost: list[str] = []
        self._degree = 1
        self._analysis: Analysis | None = None
        self._numbers = self._descent = Html()
        self._problem: Exception | None = None

    def answer(
        self,
        form: Form,
        sample: str | None = None,
        file: str | None = None,
        download: str | None = None,
        wheel: str | None = None,
    ) -> dict[str, str]:
        """The page's HTML, or the content of a download: see browser/own_data.ts."""
        source = self._take_source(sample, file)
        if form.get("toggle"):
            with suppress(LinregError):  # reading the table reports a faulty list of rows
                form = form | {"leave_out": controls.toggled(form)}
        self._read(source, form)
        self._fit(form)
        if download:
            return {"content": self._download(download, source, wheel)}
        return {"html": self._html(source, form), "spoken": self._summary()}

    def variables(self) -> dict[str, Any]:
        """What the page's cells are given: the same dictionary until something changes."""
        if self._source is None:
            self._read(self._take_source(sources.FIRST_SAMPLE, None), {})
            self._fit({})
        return self._variables

    def warm_up(self) -> None:
        """Load what reading a CSV file needs, while the reader is still looking for one."""
        with suppress(DownloadError):  # it is tried again, and reported, when a file comes
            sources.Source("", "面積,価格\n1,2\n".encode("cp932")).read({})

    def _take_source(self, sample: str | None, file: str | None) -> sources.Source:
        if self._source is None or sample != self._sample or sources.ATTACHMENT.exists():
            self._source = sources.sample(sample) if sample else sources.attached(file)
            self._sample, self._options = sample, None
        return self._source

    def _read(self, source: sources.Source, form: Form) -> None:
        if (options := controls.options_of(form)) == self._options:
            return
        self._options, self._columns, self._variables = options, (), {}
        self._table = self._analysis = None
        try:
            self._table = source.read(options)
        except (LinregError, DownloadError) as error:
            self._problem = error.with_traceback(None)

    def _fit(self, form: Form) -> None:
        if (table := self._table) is None:
            return
        columns, self._lost = chosen_columns(table, form)
        degree = int(form.get("degree") or 1)
        if (columns, degree) == (self._columns, self._degree):
            return
        self._columns, self._degree, self._analysis, self._problem = columns, degree, None, None
        self._variables = {"table": table}
        try:
            # A single column is not fitted to itself: left to choose, `select` explains.
            data = (
                table.select(columns[:-1], columns[-1]) if len(table.names) > 1 else table.select()
            )
            # Copies, since a cell may change them in place.
            self._variables |= {"x": data.x.copy(), "y": data.y.copy()}
            analysis = Analysis(data, degree)
            self._numbers = results.numbers_html(analysis)
            self._descent = results.descent_html(analysis)
            self._analysis = analysis
        except LinregError as error:
            self._problem = error.with_traceback(None)

    def _summary(self) -> str:
        """The result in a few words, for a screen reader."""
        if self._analysis:
            return f"{self._analysis.formula}\n{self._analysis.data}"
        return self._problem.text if isinstance(self._problem, Question) else str(self._problem)

    def _download(self, name: str, source: sources.Source, wheel: str | None) -> str:
        analysis = self._analysis
        assert self._table is not None and analysis  # or there would be no button
        if name.endswith(".svg"):
            return analysis.figure.caption(analysis.formula, f"R² = {analysis.fit.r2:.4f}").svg()
        if name.endswith(".csv"):
            return predictions_csv(analysis.data, analysis.predictions).decode()
        curve = (analysis.centre, analysis.degree) if analysis.degree > 1 else None
        return script(self._table, analysis.data, source.for_script(), wheel=wheel, curve=curve)

    def _html(self, source: sources.Source, form: Form) -> Html:
        table, analysis = self._table, self._analysis
        question = self._problem if isinstance(self._problem, Question) else None
        problem = tag("p", self._summary(), class_="own-data-problem")
        reading = _step(
            "reading",
            tr("2. Check how it was read"),
            tag("p", source.name, class_="own-data-name"),
            problem if table is None else tag("p", str(table.reading), class_="own-data-note"),
            controls.reading_controls(source, table, form),
            None
            if table is None
            else preview(table, self._columns, question.rows if question else []),
        )
        if table is None:
            waiting = tuple(name for name in form if name[0] in "xy" or name == "degree")
            return join(reading, controls.answers(form), controls.hidden(form, waiting))
        lost = tr(
            "This table has no column {names}, which you had chosen. Check the choice above.",
            names=listing([f'"{excerpt(name)}"' for name in self._lost]),
        )
        columns = _step(
            "columns",
            tr("3. Choose the columns"),
            controls.column_controls(table, self._columns, self._degree),
            tag("p", lost, class_="own-data-question") if self._lost else None,
            results.rows_html(analysis.data)
            if analysis
            else (controls.question_html(question) if question else problem),
            controls.answers(form),
        )
        if analysis is None:
            return join(reading, columns)
        downloads = (
            button(tr("Figure (SVG)"), "download", value="figure.svg"),
            button(tr("Predictions (CSV)"), "download", value="predictions.csv"),
            button(tr("Script (Python)"), "download", value="repeat_fit.py"),
        )
        pictures = results.pictures_html(analysis, table, form)
        prediction = results.prediction_html(analysis, form, table.reading.decimal)
        return join(
            reading,
            columns,
            _step("line", tr("The best fit, and what it misses"), pictures, self._numbers),
            _step("predict", tr("Predict"), prediction),
            _step("descent", tr("Walking down to it"), self._descent),
            _step("download", tr("Download"), tag("div", *downloads, class_="own-data-buttons")),
        )


def _step(name: str, title: str, *content: str | None) -> Html:
    return tag("section", tag("h3", title), *content, data_step=name, tabindex=-1)
