"""The one rule: a cell gives what a fresh Python would, after the cells above it as they now stand.

A cell that fails gets as far as it gets. To be quick, a checkpoint follows each cell, and a run
starts from the last one that still holds. Where there is none, the cells above are run again.
"""

import builtins
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from types import ModuleType
from typing import Any

import numpy as np

from sitekit.runner.above import CellAbove, troubles, uses
from sitekit.runner.checkpoint import Checkpoint
from sitekit.runner.execute import as_script, execute, explained, judge
from sitekit.runner.integers import forget_truths
from sitekit.runner.names import names_in, words_in
from sitekit.runner.outputs import Error, Output
from sitekit.runner.packages import Packages
from sitekit.runner.transcript import Report

_SEEDS = re.compile(r"\b(seed|set_?state)\s*\(")


@dataclass(eq=False)
class _Run:
    """One cell, run straight after `before`."""

    id: str
    code: str
    before: "_Run | None"
    checkpoint: Checkpoint | None = None
    error: Error | None = None

    def history(self) -> list["_Run"]:
        return [*self.before.history(), self] if self.before else []


@dataclass
class Ran:
    outputs: list[Output]
    uses: list[str]  # ids of cells above
    # What the cells above gave, if they had to run: the page must show the values that were used.
    above: dict[str, list[Output]]


class Page:
    def __init__(self, report: Report, packages: Packages | None = None) -> None:
        """`report(kind, text)` gets printed text, and the id of each "cell" that starts."""
        self._report = report
        self._packages = packages or Packages()
        self._main = ModuleType("__main__")
        self._given: dict[str, Any] = {}
        self._untouched = True  # none of the reader's code has run
        self._runs: dict[str, _Run] = {}
        self._unshown: dict[str, list[Output]] = {}
        self._start: _Run | None = None
        self._live: _Run | None = None  # nothing has happened since this

    def give(self, values: dict[str, Any]) -> None:
        """Offer these variables as if a cell above all the others had set them."""
        if values is not self._given:
            self.close()
            self._given = values

    def close(self) -> None:
        """Undo all that the cells have done."""
        if self._start and self._start.checkpoint:
            with as_script(self._main):
                self._start.checkpoint.restore()
        self._runs.clear()
        self._start = self._live = None

    def run(
        self,
        cell_id: str,
        code: str,
        above: list[CellAbove],
        values: Mapping[str, Any] | None = None,
        exercise: str | None = None,
        edited: bool = True,
    ) -> Ran:
        """May raise packages.NotFetchedError, to be called again once they are."""
        used = uses(code, above)
        self._untouched &= not edited and all(c["code"] == c["original"] for c in above)
        # Our own cells do nothing but set names, so those that are not used can be left out.
        cells = [use.cell for use in used] if self._untouched else above
        with as_script(self._main):
            last, to_run = self._rewind([cell for cell in cells if not cell.get("withheld")])
            self._packages.require(code, [source for _, source in to_run], retry=not values)
            for other, source in to_run:
                last, outputs = self._step(other, source, last, {}, lambda *_: None)
                if not self._untouched:
                    self._unshown[other] = outputs
            errors = {run.id: run.error for run in last.history() if run.error}
            this, outputs = self._step(cell_id, code, last, values or {}, self._report)
            if exercise and not this.error:
                self._live = None
                is_own = exercise in names_in(code).binds  # not left by a cell above
                function = vars(self._main).get(exercise) if is_own else None
                outputs += judge(exercise, function, self._report, self._explainer(cell_id, code))
        notes = troubles(above, used, errors, failed=bool(this.error))
        if notes and this.error and this.error.name == "NameError" and not this.error.repaired:
            this.error.hint = None  # it would look for the cause in this cell
        rerun, self._unshown = self._unshown, {}
        # The cause comes before the error that it led to.
        place = outputs.index(this.error) if this.error else len(outputs)
        outputs[place:place] = notes
        return Ran(outputs, [use.cell["id"] for use in used], rerun)

    def _rewind(self, cells: list[CellAbove]) -> tuple[_Run, list[tuple[str, str]]]:
        """Go back to the last run that still holds. Gives it, and the cells left to run."""
        last = self._start or self._begin()
        to_run: list[tuple[str, str]] = []
        for cell in cells:
            run = self._runs.get(cell["id"])
            if not to_run and run and run.before is last and run.code == cell["code"]:
                last = run
            else:
                to_run.append((cell["id"], cell["code"]))
        live, self._live = self._live, None
        while not (last.checkpoint and last.checkpoint.restore()):
            if last is live:
                break
            if not last.before:
                return self._begin(), to_run
            to_run.insert(0, (last.id, last.code))
            last, live = last.before, None
        return last, to_run

    def _begin(self) -> _Run:
        forget_truths()
        variables = vars(self._main)
        variables.clear()
        variables.update(vars(ModuleType("__main__")), __builtins__=builtins)
        for name, value in self._given.items():
            variables[name] = value.copy() if isinstance(value, np.ndarray) else value
        self._start = _Run("", "", None, self._checkpoint(seeded=False))
        return self._start

    def _step(
        self, cell_id: str, code: str, before: _Run, values: Mapping[str, Any], report: Report
    ) -> tuple[_Run, list[Output]]:
        run = _Run(cell_id, code, before)
        self._spoil(code)
        self._report("cell", cell_id)
        # A frame leaves the cell's last run standing, since cells below get the starting values.
        if not values or code != self._runs.get(cell_id, run).code:
            self._runs.pop(cell_id, None)
        explain = self._explainer(cell_id, code)
        outputs = execute(cell_id, code, vars(self._main), values, report, explain)
        run.error = next((output for output in outputs if isinstance(output, Error)), None)
        self._packages.raise_if_missed()
        self._live = None if values else run
        if not values:
            seeded = any(_SEEDS.search(earlier.code) for earlier in run.history())
            run.checkpoint = self._checkpoint(seeded)
            self._runs[cell_id] = run
        return run, outputs

    def _explainer(self, cell_id: str, code: str) -> Callable[[BaseException], Error]:
        def explain(error: BaseException) -> Error:
            self._packages.note(error)
            return explained(error, cell_id, code)

        return explain

    def _checkpoint(self, seeded: bool) -> Checkpoint:
        return Checkpoint(vars(self._main), seeded, shared=self._given.values())

    def _spoil(self, code: str) -> None:
        """It is about to run, and may change what a checkpoint could not save."""
        for run in (self._start, *self._runs.values()):
            if run and run.checkpoint and run.checkpoint.is_spoiled_by(words_in(code)):
                run.checkpoint = None
