"""What the text of a cell means: a number, a missing value, a date or a word."""

import re
from contextlib import suppress
from enum import Enum, auto
from functools import cache

import numpy as np
from numpy.typing import NDArray

MISSING_MARKS = (
    *("NA", "N/A", "NaN", "#N/A", "null"),
    *("-", "--", "***", "X", "×", "…", "...", "///"),
)
_MISSING = frozenset(["", *map(str.lower, MISSING_MARKS)])

# Not Unicode's NFKC, which would also turn 5² into 52.
_NARROW = {
    **{code + 0xFEE0: chr(code) for code in range(0x21, 0x7F)},
    **dict.fromkeys(map(ord, "−‐‑–—―ーｰ"), "-"),
    **dict.fromkeys(map(ord, "\t\u00a0\u2009\u202f\u3000"), " "),
    ord("’"): "'",
}
_WIDE = re.compile(f"[{''.join(map(chr, _NARROW))}]")
# The signs of each currency. Shift_JIS keeps the yen sign where ASCII has the backslash.
_SIGNS = ("$＄", "€", "£￡", "¥￥円\\＼", "₩", "₹")
_CURRENCIES = "".join(_SIGNS)
_SPOILT = re.compile(r"[-+<>]?[0-9][0-9.,]*+ ?\S{0,2}")
_DATE = re.compile(
    r"""(\d{4}[-/]\d\d?([-/]\d\d?)? | \d\d?[-/.]\d\d?[-/.]\d{2,4} | \d{4}\.\d\d?\.\d\d?
        | \d\d?/\d\d? | \d\d?/\d{4} | \d\d?:\d\d(:\d\d)?) ([ T].*)?
    | (明治|大正|昭和|平成|令和)?(\d{1,4}|元)年\d\d?月.* | \d\d?月\d\d?日.*
    | (\d\d?[ -])?(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?[ -]\d[\d ,:]*""",
    re.VERBOSE | re.IGNORECASE,
)


class Kind(Enum):
    MISSING = auto()
    NUMBER = auto()
    DATE = auto()
    WORD = auto()


def narrow(text: str) -> str:
    """The text with full-width characters, dashes and spaces in their ASCII forms."""
    plain = "\t" not in text if text.isascii() else not _WIDE.search(text)
    return text if plain else text.translate(_NARROW)  # translating is far slower than looking


def is_missing(cell: str) -> bool:
    """Whether the cell is empty or holds a missing-value mark."""
    return narrow(cell).strip().lower() in _MISSING


def is_number(cell: str, decimal: str) -> bool:
    """Whether the cell is a number when written with this decimal mark."""
    return not _other_than_number(decimal).match("\n" + narrow(cell).strip().replace("\n", "↵"))


def currencies(text: str) -> set[str]:
    """The currencies whose signs are in the text."""
    return {signs[0] for signs in _SIGNS for sign in signs if sign in text}


def are_spoilt_numbers(cells: list[str]) -> bool:
    """Whether the cells look like data gone wrong, as `12kg,1O` does, rather than like text."""
    values = [narrow(cell).strip() for cell in cells if cell.strip()]
    return len(values) > 1 and all(is_missing(cell) or _SPOILT.fullmatch(cell) for cell in values)


def kind_of(cell: str) -> Kind:
    """What the cell holds, whichever the decimal mark is."""
    if is_number(cell, ".") or is_number(cell, ","):
        return Kind.NUMBER
    if is_missing(cell):
        return Kind.MISSING
    return Kind.DATE if _DATE.fullmatch(narrow(cell).strip()) else Kind.WORD


def to_numbers(lines: str, decimal: str) -> NDArray[np.float64]:
    """One value for each line of the text, and NaN where the line is not a finite number."""
    # Whole-text operations run in C; a loop over the cells would take several times as long.
    if not lines.encode().translate(None, b"0123456789eE+- \n" + decimal.encode()):
        with suppress(ValueError):  # plain characters, yet not all numbers: an empty cell, or "-"
            return _floats(lines.replace(decimal, "."))
    numbers = _other_than_number(decimal).sub("\nnan", "\n" + narrow(lines))[1:]
    for decoration in (_CURRENCIES + " ',.").replace(decimal, ""):
        numbers = numbers.replace(decoration, "")
    return _floats(numbers.replace(decimal, ".").replace("▲", "-").replace("△", "-"))


def _floats(lines: str) -> NDArray[np.float64]:
    values = np.array(lines.split("\n"), np.float64)
    values[np.isinf(values)] = np.nan
    return values


@cache
def _other_than_number(decimal: str) -> re.Pattern[str]:
    """Matches each line that is no number, from the line break, which is found faster than `^`."""
    # `*+` and `++` never backtrack, so time is linear. `usual` is only a short cut.
    point, comma = (r"\.", ",") if decimal == "." else (",", r"\.")
    sign, currency = "[-+▲△] *+", f"[{re.escape(_CURRENCIES)}] *+"
    grouped = rf"[1-9][0-9]{{0,2}}(?:(?:{comma}[0-9]{{3}})++|(?:[ '][0-9]{{3}})++)"
    digits = rf"(?:(?:[0-9]++|{grouped})(?:{point}[0-9]*+)?|{point}[0-9]++)(?:[eE][-+]?[0-9]++)?"
    number = (
        rf"(?:{sign})?(?:{digits} *+(?:{currency})?|{currency}{digits})|{currency}{sign}{digits}"
    )
    usual = rf"-?+(?:[1-9][0-9]{{0,2}}+(?:{comma}[0-9]{{3}})++|[0-9]++)(?:{point}[0-9]++)?+"
    return re.compile(rf"\n(?!{usual}$)(?! *+(?:{number}) *+$).*", re.MULTILINE)
