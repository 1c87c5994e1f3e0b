"""What a cell's text says about the names that it reads and sets. No value depends on this."""

import dis
import re
import warnings
from collections.abc import Iterator
from functools import lru_cache
from types import CodeType
from typing import NamedTuple

_OPERATIONS = {
    dis.opmap[name]: name
    for name in ("LOAD_NAME", "LOAD_GLOBAL", "STORE_NAME", "STORE_GLOBAL", "IMPORT_NAME")
}


class Names(NamedTuple):
    needs: frozenset[str]  # read before they are set
    binds: frozenset[str]
    imports: frozenset[str]  # top-level packages


@lru_cache(maxsize=256)
def words_in(source: str) -> frozenset[str]:
    """Every name that the text could mean, even inside a string."""
    return frozenset(re.findall(r"\w+", source))


@lru_cache(maxsize=256)
def names_in(source: str) -> Names:
    """Code that does not compile has none."""
    try:
        with warnings.catch_warnings(action="ignore"):  # they are shown when the cell runs
            code = compile(source, "<cell>", "exec")
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return Names(frozenset(), frozenset(), frozenset())
    needs, binds, functions_need, imports = set(), set(), set(), set()
    for inner in with_functions(code):
        for operation, name in _uses_of_names(inner):
            if operation == "IMPORT_NAME":
                imports.add(name.partition(".")[0])
            elif operation == "STORE_GLOBAL" or (operation == "STORE_NAME" and inner is code):
                binds.add(name)
            elif operation in ("LOAD_NAME", "LOAD_GLOBAL"):
                if inner is not code:
                    functions_need.add(name)
                elif name not in binds:
                    needs.add(name)
    return Names(*map(frozenset, (needs | (functions_need - binds), binds, imports)))


def _uses_of_names(code: CodeType) -> Iterator[tuple[str, str]]:
    """`dis.get_instructions` takes longer than most cells take to run."""
    bytecode, high = code.co_code, 0
    for opcode, low in zip(bytecode[::2], bytecode[1::2], strict=True):
        if operation := _OPERATIONS.get(opcode):
            yield operation, code.co_names[(high | low) >> (operation == "LOAD_GLOBAL")]
        high = (high | low) << 8 if opcode == dis.EXTENDED_ARG else 0


def with_functions(code: CodeType) -> Iterator[CodeType]:
    yield code
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from with_functions(inner)
