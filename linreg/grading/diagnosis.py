"""Works out what is wrong with a function, from its results, and where, from its source.

Nothing is said of the results unless it holds in every case, and no line is blamed unless
changing it makes every case pass.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from linreg.grading import factors, report, symptoms
from linreg.grading.attempt import Attempt, attempt
from linreg.grading.bound import Bound
from linreg.grading.exercise import Array, Case, Exercise, Formula, Mistake, Symptom, all_agree
from linreg.grading.program import Program, read, try_briefly
from linreg.grading.quantities import Values
from linreg.grading.repair.search import Repair, Search
from linreg.grading.repair.wording import KINDS
from linreg.grading.symptoms import Finding
from linreg.grading.verdict import Verdict
from linreg.i18n import tr

# Findings that say what happened, but not why.
_NO_CAUSE = ("error", "endless", "not_numbers", "wrong_shape")
_VAGUE = (None, "wrong_part", "wrong_shape", "not_finite", "not_numbers")
# These can mimic a listed mistake, whose lesson the reader has then no need of.
_SLIPS_OF_THE_PEN = ("unused_name", "missing_index")


@dataclass
class Diagnosis:
    function: Formula
    exercise: Exercise
    attempts: list[Attempt]
    expected: list[Array]
    deadline: float

    def verdict(self) -> Verdict:
        tried, certain = self._shown, self._certain()
        mistake = certain.mistake if certain else None
        # What a function remembers from one call to the next is not in its source.
        program = None if mistake == "not_repeatable" else self._program()
        pointer = None
        if program and (repair := self._repair(program, mistake)):
            finding, pointer = self._with_repair(certain, repair), report.repair(program, repair)
        else:
            finding = certain or self._without_repair()
            if program and (line := self._stopped_at(program)):
                pointer = report.stop(program, line)
            elif program and finding.mistake in _VAGUE:
                trail = Values(program, self.exercise, tried.container).trail()
                pointer = report.trail(program, trail, tried)
                if not finding.mistake and pointer:
                    finding = Finding("last_right" if trail.right else "none_right", "")
        return report.failed(finding, pointer, tried, self.expected[self._shown_index])

    @cached_property
    def _shown_index(self) -> int:
        """The case to show: one with no numbers, else with wrong ones, else a changed input."""
        faults = [
            (tried.numbers is None, not tried.gives(answer), bool(tried.changed))
            for tried, answer in zip(self.attempts, self.expected, strict=False)
        ]
        return faults.index(max(faults, key=lambda fault: (fault[0], fault[1], any(fault))))

    @property
    def _shown(self) -> Attempt:
        return self.attempts[self._shown_index]

    @cached_property
    def _received(self) -> list[Array]:
        return [tried.numbers for tried in self.attempts if tried.numbers is not None]

    def _program(self) -> Program | None:
        """The source, unless it has been edited since the function was made from it."""
        program, shown = read(self.function), self._shown
        if not program or not (copy := program.build(program.text)):
            return None
        again = try_briefly(copy, shown.case, shown.container)
        if shown.numbers is None or again.numbers is None:
            same = shown.numbers is again.numbers and type(shown.error) is type(again.error)
        else:
            same = np.array_equal(shown.numbers, again.numbers, equal_nan=True)
        return program if same else None

    def _run(self, case: Case) -> Attempt:
        bound = Bound(getattr(self.function, "__globals__", None), self.exercise.patience)
        return attempt(self.function, case, self._shown.container, bound)

    @cached_property
    def _listed(self) -> Mistake | None:
        fitting = [
            mistake
            for mistake in self.exercise.mistakes
            if any(all_agree(self._received, self.exercise.results(f)) for f in mistake.formulas)
        ]
        return fitting[0] if len(fitting) == 1 else None

    def _certain(self) -> Finding | None:
        """What is worth saying whether or not the line is found."""
        tried = self._shown
        if tried.numbers is None:
            never_returns = all(one.returned is None and not one.error for one in self.attempts)
            return symptoms.no_numbers(tried, never_returns)
        if all_agree(self._received, self.expected):
            return symptoms.changed_input(tried)
        if found := symptoms.remembers(self.attempts[0], self._run):
            return found
        if isinstance(self._listed, Symptom):
            return None
        if self._listed:
            return Finding(self._listed.name, tr(self._listed.message))
        if all(np.array_equal(numbers, tried.numbers) for numbers in self._received):
            return None  # it is not the shape or the digits that are at fault
        return symptoms.wrong_shape(self._received, self.expected) or symptoms.lost_digits(
            self._received, self.expected
        )

    def _with_repair(self, certain: Finding | None, repair: Repair) -> Finding:
        kind = repair.kind
        located = Finding(kind, tr(KINDS[kind]))
        if certain and certain.mistake in _NO_CAUSE:
            return Finding(certain.mistake, f"{certain.message}\n{located.message}")
        if certain and (kind not in _SLIPS_OF_THE_PEN or "no_return" in str(certain.mistake)):
            return certain
        if kind == "literal" or not (factor := factors.explain(self.exercise, self._run)):
            return located
        if factor.mistake in ("wrong_factor", "wrong_part"):
            return Finding(kind, f"{factor.message}\n{located.message}")
        return located if kind in _SLIPS_OF_THE_PEN else factor

    def _without_repair(self) -> Finding:
        changed = next((tried for tried in self.attempts if tried.changed), None)
        return (
            (self._listed and Finding(self._listed.name, tr(self._listed.message)))
            or factors.explain(self.exercise, self._run)
            or symptoms.not_finite(self._received)
            or symptoms.ignored_argument(self.attempts, self._run)
            or (changed and symptoms.changed_input(changed))
            or symptoms.unexplained(any(map(Attempt.gives, self.attempts, self.expected)))
        )

    def _repair(self, program: Program, mistake: str | None) -> Repair | None:
        suspect = None if mistake == "endless" else self._stopped_at(program)
        container = self._shown.container
        values = Values(program, self.exercise, container)
        if values.are_large():
            return None
        right = map(Attempt.is_right, self.attempts, self.expected)
        failing = {index for index, is_right in enumerate(right) if not is_right}
        search = Search(
            program, self.exercise, self.expected, container, failing, suspect, values.right_lines()
        )
        # A wide search would write an exercise that has not been begun.
        return search.run(self.deadline, likely_only=mistake == "no_return")

    def _stopped_at(self, program: Program) -> int | None:
        """The line of the program's text on which an error was raised."""
        lines = {place[:2]: number for number, place in enumerate(program.places, 1)}
        found, level = None, self._shown.error and self._shown.error.__traceback__
        while level:
            found = lines.get((level.tb_frame.f_code.co_filename, level.tb_lineno), found)
            level = level.tb_next
        return found
