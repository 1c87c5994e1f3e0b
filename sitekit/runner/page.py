"""The variables of one page, and the rule that lets its cells run in any order.

A cell gets each name it needs from the nearest cell above that sets it. That cell is run first,
quietly, unless it has already run with the same code and the same inputs. Lists and arrays are
handed down as copies, so changing one in place affects the cells below and no others.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any, TypedDict

from sitekit.runner.execute import execute
from sitekit.runner.names import names_in
from sitekit.runner.outputs import Error, Output


class CellAbove(TypedDict):
    id: str
    code: str | None  # None once the reader has had to stop it
    original: str


@dataclass(eq=False)
class _Run:
    inputs: dict[str, "_Run"]  # the run that gave each name
    values: dict[str, Any]
    failed: bool


@dataclass
class Ran:
    outputs: list[Output]
    uses: set[str]  # ids of cells above
    used_original: bool
    up_to_date: dict[tuple[str, str], _Run] = field(default_factory=dict)  # by id and code


class Page:
    def __init__(self, on_cell: Callable[[str], None], on_text: Callable[[str], None]) -> None:
        self.variables: dict[str, Any] = {"__name__": "__main__"}
        self._runs: dict[str, dict[str, _Run]] = {}  # by id, then by code
        self._given = _Run({}, {}, failed=False)
        self._on_cell = on_cell
        self._on_text = on_text

    def give(self, values: dict[str, Any]) -> None:
        """Offer these variables as if a cell above all the others had set them."""
        if values is not self._given.values:
            for name in self._given.values:
                self.variables.pop(name, None)
            self._given = _Run({}, values, failed=False)

    def run(
        self,
        cell_id: str,
        code: str,
        above: list[CellAbove],
        values: Mapping[str, Any] | None = None,
        exercise: str | None = None,
    ) -> Ran:
        ran = Ran([], set(), used_original=False)
        inputs = self._inputs(code, above, ran)
        self._prepare(cell_id, inputs)
        ran.outputs = execute(cell_id, code, self.variables, values, exercise, self._on_text)
        self._runs[cell_id] = {code: self._record(code, inputs, ran.outputs)}
        return ran

    def _inputs(self, code: str, above: list[CellAbove], ran: Ran) -> dict[str, _Run]:
        inputs: dict[str, _Run] = {}
        wanted = sorted(names_in(code).needs)
        for name in wanted:
            if found := self._find(name, above, ran):
                source, inputs[name] = found
                if callable(inputs[name].values[name]):
                    wanted += sorted(names_in(source).functions_need.difference(wanted))
            elif name in self._given.values:
                inputs[name] = self._last_to_hold(name, self._given, above, 0, ran)
        return inputs

    def _find(self, name: str, above: list[CellAbove], ran: Ran) -> tuple[str, _Run] | None:
        """The code and run that give `name`: the reader's version where it works, else ours."""
        for index, cell in reversed(list(enumerate(above))):
            for source in (cell["code"], cell["original"]):
                if source and name in names_in(source).binds:
                    run = self._ensure_run(cell["id"], source, above[:index], ran)
                    if name in run.values and not run.failed:
                        ran.uses.add(cell["id"])
                        ran.used_original |= source != cell["code"]
                        return source, self._last_to_hold(name, run, above, index + 1, ran)
        return None

    def _last_to_hold(
        self, name: str, giver: _Run, above: list[CellAbove], start: int, ran: Ran
    ) -> _Run:
        """An edited cell that reads a list or an array may change it. Ours never do."""
        if _can_change(giver.values[name]):
            for index in reversed(range(start, len(above))):
                cell, code = above[index], above[index]["code"]
                if code and code != cell["original"] and name in names_in(code).needs:
                    run = self._ensure_run(cell["id"], code, above[:index], ran)
                    if name in run.values and not run.failed:
                        ran.uses.add(cell["id"])
                        return run
        return giver

    def _ensure_run(self, cell_id: str, code: str, above: list[CellAbove], ran: Ran) -> _Run:
        if (cell_id, code) not in ran.up_to_date:
            inputs = self._inputs(code, above, ran)
            runs = self._runs.setdefault(cell_id, {})
            if code not in runs or runs[code].inputs != inputs:
                self._prepare(cell_id, inputs)
                runs[code] = self._record(code, inputs, execute(cell_id, code, self.variables))
            ran.up_to_date[cell_id, code] = runs[code]
        return ran.up_to_date[cell_id, code]

    def _prepare(self, cell_id: str, inputs: dict[str, _Run]) -> None:
        self._on_cell(cell_id)
        values = {name: run.values[name] for name, run in inputs.items()}
        with suppress(TypeError):  # a list may hold what has no copy, such as a module
            values |= deepcopy({name: item for name, item in values.items() if _can_change(item)})
        self.variables.update(values)

    def _record(self, code: str, inputs: dict[str, _Run], outputs: list[Output]) -> _Run:
        held = (names_in(code).binds | inputs.keys()) & self.variables.keys()
        failed = any(isinstance(output, Error) for output in outputs)
        return _Run(inputs, {name: self.variables[name] for name in held}, failed)


def _can_change(value: object) -> bool:
    """True of lists, dicts, sets, arrays and DataFrames."""
    return hasattr(type(value), "copy")
