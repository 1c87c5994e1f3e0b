"""Whether the decimal mark is a point or a comma, and when the file does not tell."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from linreg.tables.cells import is_number, narrow

# The one shape that is a number either way: 1,228 or 1.228.
_TWO_WAYS = r"^[^\d\n.,]*+[1-9]\d{{0,2}}[{marks}]\d{{3}}(?:[eE][-+]?\d++)?[^\d\n.,]*+$"
_EITHER = re.compile(_TWO_WAYS.format(marks=".,"))
_MARKED = re.compile(rf"\n(?!{_EITHER.pattern})([^\n.,]*+[.,].*)", re.MULTILINE)
_POINT_COUNTRIES = re.compile("[ぁ-ヿ一-鿿▲¥￥£$]")  # Japanese, or the yen, pound or dollar
_VOTES_A_COLUMN = 200


@dataclass(frozen=True)
class Notation:
    """The decimal mark, and the marks that leave a number such as 1,228 in doubt."""

    decimal: str
    doubtful: str = ""

    def first_in_doubt(self, lines: str) -> int | None:
        """The index of the first line that could be read as two different numbers."""
        lines = narrow(lines)
        if not any(mark in lines for mark in self.doubtful):
            return None
        found = re.search(_TWO_WAYS.format(marks=self.doubtful), lines, re.MULTILINE)
        return found and lines.count("\n", 0, found.start())


def find_notation(columns: list[list[str]], separator: str, header: str) -> Notation:
    """The notation of these numeric columns, each given as blocks of lines."""
    votes = Counter(mark for texts in columns for mark in islice(_evidence(texts), _VOTES_A_COLUMN))
    tops = [narrow(texts[0]).split("\n")[:_VOTES_A_COLUMN] for texts in columns]
    if separator == ",":
        # Such files nearly always have points, so one mistyped 12,5 must not turn every 1,228.
        votes["."] += sum(bool(_EITHER.match(cell)) for cells in tops for cell in cells)
        return Notation(".") if votes["."] >= votes[","] else Notation(",", "." * bool(votes["."]))
    if votes:
        return Notation(votes.most_common(1)[0][0], ".," if len(votes) > 1 else "")
    if any(map(_POINT_COUNTRIES.search, [header, *(texts[0] for texts in columns)])):
        return Notation(".")
    # A point is a decimal point, unless a semicolon, or 852 beside 1.416, hints at Europe.
    european = separator == ";" or any(map(_mixes_hundreds_and_points, tops))
    return Notation(".", ".," if european else ",")


def _evidence(texts: Iterable[str]) -> Iterator[str]:
    """The decimal mark of each cell that is a number one way only."""
    for text in map(narrow, texts):
        if "." in text or "," in text:
            for cell in _MARKED.findall("\n" + text):
                yield from (mark for mark in ".," if is_number(cell, mark))


def _mixes_hundreds_and_points(cells: list[str]) -> bool:
    hundreds = any(re.fullmatch(r" *-?\d{3} *", cell) for cell in cells)
    return hundreds and any("." in cell for cell in cells)
