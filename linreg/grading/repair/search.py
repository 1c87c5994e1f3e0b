"""Tries edits, the likeliest first, until one makes every case pass.

An edit that only brings the result closer is kept and edited again, which finds a second slip.
"""

import ast
import heapq
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, count
from time import process_time
from typing import Any

from linreg.grading import factors
from linreg.grading.attempt import Container
from linreg.grading.exercise import TELLING, Array, Exercise
from linreg.grading.program import Program, try_briefly
from linreg.grading.repair import additions, expressions, statements
from linreg.grading.repair.code import Code, Edit, without_spare_brackets
from linreg.grading.repair.wording import KINDS, REORDERING

_MOST_SLIPS = 2  # three edits can make almost anything right, and so prove little
_MOST_LEADS = 8  # edits to follow up, of those that bring one text closer
_LEAST_WORK = 4000  # done whatever the time, so that a slow phone still finds the common slips
_TELLING_KINDS = ("call_brackets", "hidden_function", "target")  # even in a loop's first line
_RANK = {kind: rank for rank, kind in enumerate(KINDS)}
Progress = tuple[int, int, float]  # cases passed; then, in the next, how far it got and how near


@dataclass(frozen=True)
class Repair:
    text: str
    steps: tuple[tuple[Code, Edit], ...]  # each edit, with the code that it was made to

    @property
    def kind(self) -> str:
        (code, edit), *more = self.steps
        if more:
            return "several"
        in_header = isinstance(edit.piece, ast.expr) and edit.kind not in _TELLING_KINDS
        is_loop = isinstance(code.statement(edit.piece), ast.For)
        return "loop_range" if in_header and is_loop else edit.kind


@dataclass
class Search:
    program: Program
    exercise: Exercise
    expected: list[Array]
    container: Container
    failing: set[int]  # the cases that it gets wrong, which rule out most edits soonest
    suspect: int | None  # the line of the text where it stopped, if it did
    cleared: set[int]  # the lines that give something right, and so are suspected last
    _work: int = 0  # the lines run so far, with each compiled line counted too

    def run(self, deadline: float, likely_only: bool) -> Repair | None:
        """Every single edit is tried before any pair."""
        order, seen = count(), {self.program.text}
        start = self._progress(self.program.text)
        if start[0] == len(self.expected):  # so this is not the source that was run
            return None
        original = Repair(self.program.text, ())
        queue = [(wide, next(order), wide, original, start) for wide in (0, 1)]
        while queue:
            _, _, wide, parent, reached = heapq.heappop(queue)
            code, leads = Code(parent.text), []
            for edit in _wide_edits(code, self.cleared) if wide else self._likely_edits(code):
                if self._work > _LEAST_WORK and process_time() > deadline:
                    return None
                if (text := edit.applied(code.text)) in seen:
                    continue
                seen.add(text)
                child, progress = (
                    Repair(text, (*parent.steps, (code, edit))),
                    self._progress(text, not parent.steps),
                )
                if progress[0] == len(self.expected):
                    return Repair(without_spare_brackets(text, original.text), child.steps)
                same_lines = edit.kind not in REORDERING and text.count("\n") == len(code.lines) - 1
                if progress > reached and same_lines and len(child.steps) < _MOST_SLIPS:
                    leads.append((progress, child))
            if likely_only:
                break
            leads.sort(key=lambda lead: lead[0], reverse=True)
            for place, (progress, child) in enumerate(leads[:_MOST_LEADS]):
                for wide in (0, 1):
                    turn = 2 + place + 2 * wide
                    heapq.heappush(queue, (turn, next(order), wide, child, progress))
        return None

    def _progress(self, text: str, graded: bool = True) -> Progress:
        function = self.program.build(text)
        self._work += len(self.program.places)
        if not function:
            return -1, 0, 0
        cases = self.exercise.cases
        order = sorted(range(len(cases)), key=lambda i: (i not in self.failing, i != TELLING))
        for passed, index in enumerate(order):
            tried = try_briefly(function, cases[index], self.container)
            self._work += tried.lines
            expected = self.expected[index]
            if tried.numbers is None:
                return passed, 0 if tried.error else 1, 0
            if not tried.is_right(expected):
                if tried.numbers.shape != expected.shape:
                    return passed, 2, 0
                return passed, 3, factors.nearness(self.exercise, tried, expected) if graded else 0
        return len(cases), 0, 0

    def _likely_edits(self, code: Code) -> list[Edit]:
        edits = [
            edit
            for node in code.nodes
            for edit in (*expressions.edits(code, node), *statements.edits(code, node))
        ]
        edits += [*_repeated(code, edits), *_exchanged(code)]
        return sorted(
            edits,
            key=lambda edit: (
                edit.piece.lineno != self.suspect,
                edit.piece.lineno in self.cleared,
                _RANK[edit.kind],
                len(edit.changes),
                len(code.of(edit.piece)) * (edit.kind == "sign"),
            ),
        )


def _wide_edits(code: Code, cleared: set[int]) -> Iterator[Edit]:
    """Where a factor would do on several lines, the last is the natural place.

    A bare name is left till later, since the line that made its value is the better one to show.
    """
    nodes = sorted(code.nodes, key=lambda node: -getattr(node, "lineno", 0))
    nodes.sort(key=lambda node: (getattr(node, "lineno", 0) in cleared, isinstance(node, ast.Name)))
    yield from statements.reorderings(code)
    for node in code.nodes:
        yield from statements.new_lines(code, node)
    for node in code.nodes:
        yield from additions.on_both(code, node)
    for node in nodes:
        yield from additions.edits(code, node)


def _repeated(code: Code, edits: list[Edit]) -> Iterator[Edit]:
    """One slip made several times: in one statement, in one block, or all through."""
    groups: dict[Any, list[Edit]] = defaultdict(list)
    for edit in edits:
        slip = tuple((code.text[start:end], new) for start, end, new in edit.changes)
        adds_brackets = edit.kind == "brackets" and not slip[0][0]  # a pair looks like any other
        if edit.kind == "target" or adds_brackets:
            continue
        if all(old != new and "\n" not in old for old, new in slip):
            statement = code.statement(edit.piece)
            for scope in (("line", statement), ("block", code.parents[statement]), "all"):
                groups[edit.kind, slip, scope].append(edit)
    for group in groups.values():
        if len(group) > 1:
            yield group[0]._replace(changes=sum((edit.changes for edit in group), ()))


def _exchanged(code: Code) -> Iterator[Edit]:
    """Two names, or two indices, that have changed places all through a statement."""
    places: dict[ast.stmt, dict[str, list[Any]]] = defaultdict(lambda: defaultdict(list))
    for node in code.nodes:
        is_name = isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)
        is_index = isinstance(node, ast.Constant) and isinstance(code.parents[node], ast.Subscript)
        if (is_name or is_index) and not expressions.is_called(code, node):
            places[code.statement(node)][code.of(node)].append(node)
    for statement, found in places.items():
        for a, b in combinations(found, 2):
            if a.isdigit() == b.isdigit():
                changes = [(*code.span(node), b) for node in found[a]]
                changes += [(*code.span(node), a) for node in found[b]]
                yield Edit("exchange", statement, tuple(changes))
