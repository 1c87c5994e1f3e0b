"""What the page holds: a source, the table read from it, and the line through two columns.

Each request brings the whole form, and only the stages whose inputs have changed are done again.
"""

from contextlib import suppress
from typing import Any

from linreg import LinregError
from linreg.i18n import tr
from linreg.tables import Table, predictions_csv, script
from sitekit.runner.markup import Html, button, join, tag
from sitekit.runner.on_demand import DownloadError
from sitekit.runner.own_data import form as controls
from sitekit.runner.own_data import source as sources
from sitekit.runner.own_data.analysis import Analysis
from sitekit.runner.own_data.columns import chosen_columns


class Workbench:
    def __init__(self) -> None:
        self._variables: dict[str, Any] = {}
        self._source: sources.Source | None = None
        self._sample: str | None = None
        self._options: dict[str, str] | None = None
        self._table: Table | None = None
        self._columns = (0, 0)
        self._analysis: Analysis | None = None
        self._problem = ""

    def answer(
        self,
        form: dict[str, str],
        sample: str | None = None,
        file: str | None = None,
        download: str | None = None,
    ) -> dict[str, str]:
        """The page's HTML, or the content of a download: see browser/own_data.ts."""
        source = self._take_source(sample, file)
        self._read(source, form)
        self._fit(form)
        if download:
            return {"content": self._download(download, source)}
        return {
            "html": self._html(source, form),
            "spoken": self._problem or (self._analysis.summary if self._analysis else ""),
        }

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

    def _read(self, source: sources.Source, form: dict[str, str]) -> None:
        options = {name: form[name] for name in controls.READING_CONTROLS if form.get(name)}
        if options == self._options:
            return
        self._options, self._columns, self._variables = options, (0, 0), {}
        self._table = self._analysis = None
        try:
            self._table = source.read(options)
        except (LinregError, DownloadError) as error:
            self._problem = controls.in_terms_of_controls(str(error))

    def _fit(self, form: dict[str, str]) -> None:
        table = self._table
        if table is None or (columns := chosen_columns(table, form)) == self._columns:
            return
        self._columns, self._analysis, self._problem = columns, None, ""
        self._variables = {"table": table}
        try:
            # A single column is not fitted to itself: left to choose, `select` explains.
            data = table.select(*columns) if len(table.names) > 1 else table.select()
            # Copies, since a cell may change them in place.
            self._variables |= {"x": data.x.copy(), "y": data.y.copy()}
            self._analysis = Analysis(data)
        except LinregError as error:
            self._problem = controls.in_terms_of_controls(str(error))

    def _download(self, name: str, source: sources.Source) -> str:
        assert self._table is not None and self._analysis  # or there would be no button
        data = self._analysis.data
        if name.endswith(".svg"):
            return self._analysis.figure.svg()
        if name.endswith(".csv"):
            return predictions_csv(data, self._analysis.fit.predict(data.x)).decode()
        return script(self._table, data, source.for_script())

    def _html(self, source: sources.Source, form: dict[str, str]) -> Html:
        table, analysis = self._table, self._analysis
        problem = tag("p", self._problem, class_="own-data-problem")
        reading = _step(
            tr("2. Check how it was read"),
            tag("p", source.name, class_="own-data-name"),
            problem if table is None else tag("p", str(table.reading), class_="own-data-note"),
            controls.reading_controls(source, table, form),
            None if table is None else controls.preview(table, *self._columns),
        )
        if table is None:
            return reading
        columns = _step(
            tr("3. Choose the columns"),
            controls.column_controls(table, *self._columns),
            analysis.rows_html if analysis else problem,
        )
        if analysis is None:
            return join(reading, columns)
        return join(reading, columns, _results(analysis, form.get("at", ""), table.reading.decimal))


def _results(analysis: Analysis, typed: str, decimal: str) -> Html:
    # Not type="number", which drops full-width digits without a word.
    field = tag("input", type="text", name="at", value=typed, autocomplete="off", maxlength=40)
    prediction = tag("p", analysis.prediction(typed, decimal), role="status")
    downloads = (
        button(tr("Figure (SVG)"), "download", value="figure.svg"),
        button(tr("Predictions (CSV)"), "download", value="predictions.csv"),
        button(tr("Script (Python)"), "download", value="repeat_fit.py"),
    )
    return join(
        _step(tr("The best line, and what it misses"), analysis.line_html, name="line"),
        _step(tr("Predict"), tag("label", "x = ", field), prediction, name="predict"),
        _step(tr("Walking down to it"), analysis.descent_html, name="descent"),
        _step(tr("Download"), tag("div", *downloads, class_="own-data-buttons"), name="download"),
    )


def _step(title: str, *content: str | None, name: str | None = None) -> Html:
    return tag("section", tag("h3", title), *content, data_step=name)
