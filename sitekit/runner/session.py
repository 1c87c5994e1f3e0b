"""Answers the build and the browser, in JSON: see browser/protocol.ts."""

import json
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

import linreg
from linreg.i18n import add_catalogue, language, tr, translations
from sitekit.runner.markup import join
from sitekit.runner.outputs import Error, Feedback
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
_PRINT_OPTIONS: Any = np.get_printoptions()


class Session:
    def __init__(self, report: Callable[[str, str], None]) -> None:
        """`report(kind, text)` passes on printed text, and the id of each cell that starts."""
        self._report = report
        add_catalogue(Path(__file__).parents[1] / "locale")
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
        self._page = Page(
            on_cell=lambda cell_id: self._report("cell", cell_id),
            on_text=lambda text: self._report("text", text),
        )
        np.set_printoptions(**_PRINT_OPTIONS)

    def cell(self, id: str, **request: Any) -> dict[str, object]:
        if id.startswith("your_data/"):
            self._page.give(self._open_workbench().variables())
        ran = self._page.run(id, **request)
        error = next((output for output in ran.outputs if isinstance(output, Error)), None)
        return {
            "html": join(*(output.html() for output in ran.outputs)),
            "error": error and {"name": error.name, "message": error.message, "line": error.line},
            "passed": any(isinstance(output, Feedback) and output.passed for output in ran.outputs),
            "uses": sorted(ran.uses),
            "notice": tr("A cell above did not give what this one needs, so its original code did.")
            if ran.used_original
            else "",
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
