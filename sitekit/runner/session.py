"""Answers the build and the browser, in JSON: see browser/protocol.ts."""

import json
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

import linreg
from linreg.i18n import add_catalogue, language, translations
from sitekit.runner.markup import join
from sitekit.runner.names import names_in
from sitekit.runner.outputs import Error, Feedback, Output
from sitekit.runner.packages import NotFetchedError, Packages
from sitekit.runner.page import Page

if TYPE_CHECKING:
    from sitekit.runner.own_data.workbench import Workbench

_LATER = (
    "linreg.datasets",
    "linreg.grading",
    "sitekit.runner.figure",
    "sitekit.runner.fullwidth",
    "sitekit.runner.hints",
)


class Session:
    def __init__(self, report: Callable[[str, str], None]) -> None:
        """`report(kind, text)` passes on printed text, and the id of each cell that starts."""
        self._report = report
        add_catalogue(Path(__file__).parents[1] / "locale")
        self._packages = Packages()
        self._page = Page(report, self._packages)
        self._open(None)

    def answer(self, request_json: str) -> str:
        request = json.loads(request_json)
        linreg.set_language(request.pop("language"))
        if (visit := request.pop("visit")) != self._visit:
            self._open(visit)
        call = request.pop("call")
        # Any other call names a module of the runner, which is imported when it is first asked.
        respond = getattr(self, call, None) or import_module(f"sitekit.runner.{call}").answer
        return json.dumps(respond(**request))

    def _open(self, visit: object) -> None:
        """Start a page with nothing left from the last."""
        self._visit = visit
        self._workbench: Workbench | None = None
        self._page.close()
        self._page = Page(self._report, self._packages)

    def cell(self, id: str, fetched: Sequence[str] = (), **request: Any) -> dict[str, object]:
        """See browser/cell_protocol.ts."""
        if id.startswith("your_data/"):
            self._page.give(self._open_workbench().variables())
        self._packages.tried(fetched)
        try:
            ran = self._page.run(id, **request)
        except NotFetchedError as missing:
            return {"fetch": missing.args}
        names = names_in(request["code"])
        return {
            **_shown(ran.outputs),
            "uses": ran.uses,
            "reads": sorted(names.needs),
            "sets": sorted(names.binds),
            "above": {other: _shown(outputs) for other, outputs in ran.above.items()},
        }

    def warm_up(self) -> None:
        """Import, while the reader reads, what the first cell need not have waited for."""
        for name in _LATER:
            import_module(name)
        translations(language())

    def own_data(self, **request: Any) -> dict[str, str]:
        return self._open_workbench().answer(**request)

    def warm_up_own_data(self) -> None:
        self._open_workbench().warm_up()

    def _open_workbench(self) -> "Workbench":
        from sitekit.runner.own_data.workbench import Workbench  # only one page needs it

        self._workbench = self._workbench or Workbench()
        return self._workbench

    def number(self, typed: str, expected: float) -> dict[str, object]:
        result = linreg.check_number(typed, expected)
        return {"passed": result.passed, "message": str(result)}

    def names(self) -> dict[str, list[str]]:
        """What the editor offers after `linreg.`, `plot.` and so on."""
        modules = (linreg, linreg.plot, linreg.datasets, linreg.controls)
        return {module.__name__.rpartition(".")[2]: sorted(module.__all__) for module in modules}


def _shown(outputs: list[Output]) -> dict[str, object]:
    error = next((output for output in outputs if isinstance(output, Error)), None)
    feedback = next((output for output in outputs if isinstance(output, Feedback)), None)
    return {
        "html": join(*(output.html() for output in outputs)),
        "error": error and {"name": error.name, "message": error.message, "line": error.line},
        "line": error.line if error else feedback and feedback.line,
        "passed": bool(feedback and feedback.passed),
    }
