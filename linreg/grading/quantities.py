"""Compares the values in the reader's code with the quantities of the lesson."""

import ast
from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from linreg.grading.attempt import Container, as_numbers
from linreg.grading.exercise import Array, Exercise, Quantity, agree, arguments
from linreg.grading.program import Program, try_briefly
from linreg.i18n import translatable

_CASES = 4  # enough to rule out chance
_LARGE = 2000  # numbers in one array
_ANSWER = translatable("the answer")
Piece = tuple[int, str]  # a line, and the text of a variable or an expression on it
History = dict[Piece, list[Array]]  # each value that each piece took


class Trail(NamedTuple):
    """How far the reader's code is right."""

    right: tuple[Piece, Quantity] | None  # the last piece that gives one of the quantities
    lacks: Quantity | None  # None if all that is left is to put the answer together


class Values:
    """Every value that the reader's code works out, in the first few cases."""

    def __init__(self, program: Program, exercise: Exercise, container: Container) -> None:
        self._exercise, self._cases = exercise, exercise.cases[:_CASES]
        tree = ast.fix_missing_locations(_Watching(program.text).visit(ast.parse(program.text)))
        self._histories = [_record(program, tree, case, container) for case in self._cases]

    def are_large(self) -> bool:
        """Whether the code builds big arrays, which one edit could make too big for memory."""
        recorded = (values for history in self._histories for values in history.values())
        return any(value.size > _LARGE for values in recorded for value in values)

    def right_lines(self) -> set[int]:
        """The lines that set a variable to one of the lesson's quantities."""
        pieces = (self._holder(quantity) for route in self._exercise.routes for quantity in route)
        return {piece[0] for piece in pieces if piece and piece[1].isidentifier()}

    def trail(self) -> Trail:
        """The last right quantity before the first that is lacking."""
        answer = Quantity(_ANSWER, *self._exercise.answers)
        if piece := self._holder(answer):
            return Trail((piece, answer), None)
        right = None
        for route in self._exercise.routes:
            lacking = route
            for index, quantity in enumerate(route):
                if piece := self._holder(quantity):
                    right = piece, quantity
                if piece or self._is_held_in_parts(quantity):
                    lacking = route[index + 1 :]
            if lacking:
                return Trail(right, lacking[0])
        return Trail(right, None)

    def _holder(self, quantity: Quantity) -> Piece | None:
        return next(filter(None, map(self._giving, self._forms(quantity))), None)

    def _is_held_in_parts(self, quantity: Quantity) -> bool:
        """Whether it has a number for θ0 and one for θ1, and they are worked out separately."""
        return any(
            all(value.shape == (2,) for value in values)
            and all(self._giving([value[j] for value in values]) for j in (0, 1))
            for values in self._forms(quantity)
        )

    def _forms(self, quantity: Quantity) -> Iterator[list[Array]]:
        for formula in quantity.formulas:
            yield [np.array(formula(*arguments(case)), dtype=float) for case in self._cases]

    def _giving(self, values: list[Array]) -> Piece | None:
        """A piece that has these values in the cases: a variable, if there is one."""
        for piece in sorted(self._histories[0], key=lambda piece: not piece[1].isidentifier()):
            # Only in a descent is a value meant to be right at first, and then to move on.
            passes = (0,) if "steps" in self._cases[0] else (-1,) if piece[1].isidentifier() else ()
            taken = (history[piece] for history in self._histories)
            if all(_took(own, value, passes) for own, value in zip(taken, values, strict=True)):
                return piece
        return None


def _took(values: list[Array], wanted: Array, passes: tuple[int, ...]) -> bool:
    """Whether a piece had the value on those passes of a loop, on all, or over all together."""
    if not values:
        return False
    together = as_numbers(values[: wanted.size]) if wanted.ndim else None
    return (
        any(agree(values[index], wanted) for index in passes)
        or all(agree(value, wanted) for value in values)
        or (together is not None and agree(together, wanted))
    )


def _record(program: Program, tree: ast.Module, case: Any, container: Container) -> History:
    history: History = defaultdict(list)

    def watch(line: int, piece: str, value: object) -> object:
        if (numbers := as_numbers(value)) is not None:
            history[line, piece].append(numbers)
        return value

    if function := program.build(tree, __watch__=watch):
        try_briefly(function, case, container)
    return history


class _Watching(ast.NodeTransformer):
    """Passes each calculation, and each variable as it is set, through `__watch__`."""

    def __init__(self, text: str) -> None:
        self._text = text

    def _watched(self, node: Any) -> ast.Call:
        piece = " ".join((ast.get_source_segment(self._text, node) or "").split())
        given = [ast.Constant(node.lineno), ast.Constant(piece), node]
        return ast.copy_location(ast.Call(ast.Name("__watch__", ast.Load()), given, []), node)

    def _calculation(self, node: ast.AST) -> ast.AST:
        return self._watched(self.generic_visit(node))

    def _assignment(self, node: Any) -> Iterator[ast.AST]:
        targets = getattr(node, "targets", None) or [node.target]
        names = [n for target in targets for n in ast.walk(target) if isinstance(n, ast.Name)]
        yield self.generic_visit(node)
        for name in names:
            read = ast.copy_location(ast.Name(name.id, ast.Load()), name)
            yield ast.copy_location(ast.Expr(self._watched(read)), node)

    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, ast.BinOp | ast.Call | ast.ListComp):
            return self._calculation(node)
        if isinstance(node, ast.Assign | ast.AugAssign):
            return list(self._assignment(node))
        return node if isinstance(node, ast.JoinedStr) else self.generic_visit(node)
