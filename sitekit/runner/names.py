"""Which variables a cell takes from the cells above it, and which it leaves for those below."""

import dis
import warnings
from collections.abc import Iterator
from functools import lru_cache
from types import CodeType
from typing import NamedTuple


class Names(NamedTuple):
    needs: frozenset[str]
    binds: frozenset[str]
    # A function looks these up when it is called, which may be from a later cell.
    functions_need: frozenset[str]


@lru_cache(maxsize=256)
def names_in(source: str) -> Names:
    """The names in a cell. Code that does not compile has none."""
    try:
        with warnings.catch_warnings(action="ignore"):  # they are shown when the cell runs
            code = compile(source, "<cell>", "exec")
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return Names(frozenset(), frozenset(), frozenset())
    needs, binds = set(), set()
    for instruction in dis.get_instructions(code):
        if instruction.opname in ("STORE_NAME", "STORE_GLOBAL"):
            binds.add(instruction.argval)
        elif instruction.opname in ("LOAD_NAME", "LOAD_GLOBAL") and instruction.argval not in binds:
            needs.add(instruction.argval)
    functions_need = frozenset(_read_by_functions(code))
    return Names(frozenset(needs | (functions_need - binds)), frozenset(binds), functions_need)


def _read_by_functions(code: CodeType) -> Iterator[str]:
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            for instruction in dis.get_instructions(inner):
                if instruction.opname in ("LOAD_NAME", "LOAD_GLOBAL"):
                    yield instruction.argval
            yield from _read_by_functions(inner)
