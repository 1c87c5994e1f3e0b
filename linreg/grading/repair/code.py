"""A program's text beside its syntax tree. Edits are made to the text, as the reader would."""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate
from typing import Any, NamedTuple

Span = tuple[int, int]
_ATOMS = (ast.Name, ast.Constant, ast.Call, ast.Attribute, ast.Subscript, ast.List, ast.ListComp)
_NOT_CALCULATING = (ast.JoinedStr, ast.Assert, ast.Raise, ast.arguments)


class Edit(NamedTuple):
    kind: str  # a key of wording.KINDS
    piece: Any  # the node to point to
    changes: tuple[tuple[int, int, str], ...]  # each puts new text between two positions

    def applied(self, text: str) -> str:
        for start, end, new in sorted(self.changes, reverse=True):
            text = text[:start] + new + text[end:]
        return text


class Code:
    def __init__(self, text: str) -> None:
        self.text = text
        self.lines = text.split("\n")
        self.starts = [0, *accumulate(len(line) + 1 for line in self.lines)]
        self.parents: dict[ast.AST, Any] = {}
        self.tree = ast.parse(text)
        self.nodes: list[Any] = list(self._walk(self.tree))
        self._variables = [node for node in self.nodes if isinstance(node, ast.Name)]

    def _walk(self, node: ast.AST) -> Iterator[ast.AST]:
        """In the order of the text, leaving out what can't affect the result."""
        for child in ast.iter_child_nodes(node):
            self.parents[child] = node
            if not isinstance(child, _NOT_CALCULATING) and called(child) != "print":
                yield child
                yield from self._walk(child)

    def span(self, node: Any) -> Span:
        def position(line: int, utf8_column: int) -> int:
            return self.starts[line - 1] + len(self.lines[line - 1].encode()[:utf8_column].decode())

        start = position(node.lineno, node.col_offset)
        return start, position(node.end_lineno, node.end_col_offset)

    def of(self, node: Any) -> str:
        return self.text[slice(*self.span(node))]

    def atom(self, node: Any) -> str:
        """Its text, in brackets if an operator beside it would otherwise take a part of it."""
        return self.of(node) if isinstance(node, _ATOMS) else f"({self.of(node)})"

    def put(self, kind: str, node: Any, new: str, piece: Any = None) -> Edit:
        """The edit that writes `new` in the node's place."""
        start, end = self.span(node)
        tight = isinstance(self.parents[node], ast.BinOp | ast.UnaryOp | ast.Attribute)
        tight |= isinstance(self.parents[node], ast.Subscript) and self.parents[node].value is node
        if tight and self.text[start - 1] + self.text[end] != "()":
            new = f"({new})"
        return Edit(kind, piece or node, ((start, end, new),))

    def operator(self, left: Any, right: Any) -> Span:
        """Where the sign between two operands is."""
        sign = re.compile(r"(?:[\s()\\]|#.*)*([^\s()\w]*)")
        found = sign.match(self.text, self.span(left)[1], self.span(right)[0])
        assert found  # it matches the empty text
        return found.span(1)

    def around(self, node: Any) -> Iterator[Any]:
        """The nodes that hold this one, from the inside out."""
        while node := self.parents.get(node):
            yield node

    def statement(self, node: Any) -> ast.stmt:
        return next(n for n in (node, *self.around(node)) if isinstance(n, ast.stmt))

    def names(self, node: Any) -> list[str]:
        """The variables that may have a value at this node."""
        outer = list(self.around(node))
        functions = [n for n in outer if isinstance(n, ast.FunctionDef | ast.Lambda)] or [node]
        loops = [n for n in outer if isinstance(n, ast.For | ast.While)]
        last = (loops[-1] if loops else self.statement(node)).end_lineno or 0
        given = [argument.arg for function in functions for argument in function.args.args]
        assigned = [
            name.id
            for name in self._variables
            if isinstance(name.ctx, ast.Store) and functions[-1].lineno <= name.lineno <= last
        ]
        return [name for name in dict.fromkeys(given + assigned[::-1]) if name != "_"]

    def counters(self, node: Any) -> list[str]:
        """The variables of the loops that this node is in."""
        found: list[Any] = []
        for outer in self.around(node):
            if isinstance(outer, ast.For | ast.While):
                found.append(outer.target if isinstance(outer, ast.For) else outer.test)
            found += [loop.target for loop in getattr(outer, "generators", ())]
        names = (n.id for part in found for n in ast.walk(part) if isinstance(n, ast.Name))
        return [name for name in dict.fromkeys(names) if name != "_"]

    def is_assigned(self, name: str) -> bool:
        return any(n.id == name and isinstance(n.ctx, ast.Store) for n in self._variables)

    def is_read(self, name: str) -> bool:
        return any(n.id == name and isinstance(n.ctx, ast.Load) for n in self._variables)


def without_spare_brackets(text: str, original: str) -> str:
    """The changed text, less the brackets that edits put in only to be safe."""
    meaning, own_lines = ast.dump(ast.parse(text)), original.split("\n")
    code = Code(text)
    for node in code.nodes:
        if isinstance(node, ast.expr) and code.lines[node.lineno - 1] not in own_lines:
            start, end = code.span(node)
            own = re.search(rf"\W{re.escape(text[start - 1 : end + 1])}", original)
            if text[start - 1] + text[end] == "()" and not own:
                bare = text[: start - 1] + text[start:end] + text[end + 1 :]
                with suppress(SyntaxError):
                    if ast.dump(ast.parse(bare)) == meaning:
                        return without_spare_brackets(bare, original)
    return text


def called(node: ast.AST) -> str:
    """The name of the function or method that the node calls, if it is a call."""
    match node:
        case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)):
            return name
    return ""
