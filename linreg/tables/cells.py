"""What the text of a cell means: a number, a date, a missing value or a word.

That depends only on its shape, the text with every digit written as 1. A million cells have a
few dozen shapes, so these rules run once a shape, and say what each digit's place is worth.
"""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import IntEnum
from functools import lru_cache

from linreg.characters import plain

MISSING_MARKS = (
    *("NA", "N/A", "NaN", "#N/A", "null", "?", ".", ":"),
    *("-", "--", "---", "***", "X", "×", "…", "..", "...", "///"),
)
LONGEST = 256  # bytes of a cell that are looked at
ONES = bytes.maketrans(b"0123456789", b"1" * 10)

_MISSING = frozenset(["", *map(str.lower, MISSING_MARKS)])
_EXACT_DIGITS = 15  # a float holds any whole number of this length
# Shift_JIS keeps the yen sign where ASCII has the backslash.
_CURRENCIES = {sign: signs[0] for signs in ("$", "€", "£￡", "¥￥円\\", "₩", "₹") for sign in signs}
_MONEY = f"(?:[A-Z]{{1,2}}(?=[$]))?[{re.escape(''.join(_CURRENCIES))}]"
_NUMBER = re.compile(
    rf"""(?P<bound>[<>≤≥~約]\ ?)? (?P<sign>[-+▲△]\ *)? (?:(?P<money>{_MONEY})\ *(?P<minus>[-▲△])?)?
    (?P<digits>[.,]?\d(?:[\d.,]|[ '](?=\d{{3}}))*+) (?P<power>[eE][-+]?\d+)?
    \ *(?P<unit>[^-+\d\s:;_]\D{{0,11}}(?:(?<=m)\d)?)?""",
    re.VERBOSE | re.ASCII,
)
_DIGITS = {
    mark: re.compile(rf"(?:\d*|\d{{1,3}}(?:[{other} ']\d{{3}})+)(?:[{mark}](\d*))?")
    for mark, other in (".,", ",.")
}

_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()  # noqa: SIM905
_ERAS = {"明治": 1867, "大正": 1911, "昭和": 1925, "平成": 1988, "令和": 2018}
_PARTS = {
    "Y": r"(?P<year>\d{4})",
    "y": r"(?P<year>\d{4}|\d\d)",
    "E": rf"(?P<era>{'|'.join(_ERAS)})\ ?(?:(?P<year>\d\d?)|元)",
    "M": r"(?P<month>\d\d?)",
    "N": rf"(?P<name>{'|'.join(_MONTHS)})[a-z]*\.?",
    "D": r"(?P<day>\d\d?)",
    "Q": r"Q(?P<quarter>\d)",
    "T": r"(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d(?:\.\d+)?))?\ ?(?P<half>[ap]m)?"
    r"\ ?(?:z|utc|(?P<zone>[-+]\d\d:?\d\d))?",
}
_DAYS = ("Y[-/.]M[-/.]D", "M[-/]D[-/]y", r"D\.M\.y", "D[- ]?N[- ]?y", "N D,? Y", "M/D")
_JAPANESE_DAYS = ("Y年 ?M月 ?D日", "E年M月D日", "M月D日")
_DATES = (
    *(rf"{day}(?: ?\(.\))?(?:,?[ t]T)?" for day in _DAYS + _JAPANESE_DAYS),
    *(
        "Y[-/m]M",
        "M[-/]Y",
        "Y年 ?M月",
        "E年M月",
        "N[- ]?Y",
        "N-y",
        "Y[- ]N",
        "Y[- ]?Q",
        "Q[- ]Y",
        "T",
    ),
    r"E年度?(?: ?\(\d{4}年?\))?",
)
_HINT_OF_DATE = "|".join([r"\d[-/:年月mq]|q\d|元年|\.\d+\.", *_MONTHS])
# A date is the number YYYYMMDD, and its time a number of seconds.
_DAY_PLACES = {"year": 10_000, "month": 100, "quarter": 300, "day": 1}
_TIME_PLACES = {"hour": 3600, "minute": 60}


class Kind(IntEnum):
    MISSING = 0
    NUMBER = 1
    DATE = 2
    WORD = 3


@dataclass(frozen=True, eq=False)
class Shape:
    """How to read every cell of one shape. Places are counted in bytes of UTF-8.

    Attributes:
        worth: What a 1 in each place adds to `offset`. The sum ignores any decimal mark.
        decimals: For each decimal mark that makes it a number, how many digits follow the mark.
        spelling: If `worth` would round the number: its places and signs, as `float` reads them.
        seconds: What a 1 in each place adds to the time of day.
        parts: The parts that a date has, and the orders that they may be in. `worth` is for "mdy".
    """

    kind: Kind
    worth: dict[int, float] = field(default_factory=dict)
    offset: float = 0
    decimals: dict[str, int] = field(default_factory=dict)
    spelling: tuple[int | str, ...] = ()
    unit: str = ""
    currency: str = ""
    seconds: dict[int, float] = field(default_factory=dict)
    parts: frozenset[str] = frozenset()


_WORD, _NOTHING = Shape(Kind.WORD), Shape(Kind.MISSING)


def shape_of(cell: str) -> Shape:
    return read_shape(cell.encode()[:LONGEST].translate(ONES))


def month_of(word: str) -> int:
    """The number of the month with this name, or 0."""
    found = _date_pattern("N").fullmatch(word)
    return _MONTHS.index(found["name"].lower()) + 1 if found else 0


def usual(shapes: Iterable[Shape]) -> tuple[Kind, str]:
    """The kind and unit of at least half the values among these cells. Otherwise they are words."""
    counts = Counter((shape.kind, shape.unit) for shape in shapes if shape.kind)
    commonest = min(counts, key=lambda key: (-counts[key], key), default=(Kind.MISSING, ""))
    return commonest if 2 * counts[commonest] >= counts.total() else (Kind.WORD, "")


@lru_cache(maxsize=4096)
def read_shape(shape: bytes) -> Shape:
    written = shape.decode(errors="replace")
    text = plain(written)
    bare = text.strip(' \t\n"')
    if bare.lower() in _MISSING or not bare.strip("*-"):
        return _NOTHING
    if len(shape) >= LONGEST or not re.search("[0-9元]", bare):
        return _WORD
    start = text.index(bare)
    written, before = written[start : start + len(bare)], len(written[:start].encode())
    # The last byte of a digit ends in the digit's four bits, in either width.
    places = [before + len(written[: i + 1].encode()) - 1 for i in range(len(bare))]
    if re.fullmatch(rf"\({_MONEY}.+\)", bare):  # an accountant's negative
        bare = "-" + bare[1:-1]
    match = _NUMBER.fullmatch(bare)
    return (match and _number(match, places, written)) or _date(bare, places) or _WORD


def _worth(match: re.Match[str], part: str, places: list[int], last: float) -> dict[int, float]:
    digits = [places[i] for i in range(*match.span(part)) if match.string[i].isdigit()]
    return {place: last * 10.0**power for power, place in enumerate(reversed(digits))}


def _number(match: re.Match[str], places: list[int], written: str) -> Shape | None:
    readings = {mark: pattern.fullmatch(match["digits"]) for mark, pattern in _DIGITS.items()}
    decimals = {mark: len(found[1] or "") for mark, found in readings.items() if found}
    if not decimals:
        return None
    unit = (match["bound"] or "") + written[slice(*match.span("unit"))]
    currency = _CURRENCIES.get(plain(unit)) or _CURRENCIES.get((match["money"] or " ")[-1], "")
    unit = "" if plain(unit) in _CURRENCIES else unit.replace("％", "%")
    negative = match["minus"] or (match["sign"] or "+")[0] != "+"
    worth = _worth(match, "digits", places, -1 if negative else 1)
    if len(worth) <= _EXACT_DIGITS and not match["power"]:
        return Shape(Kind.NUMBER, worth, decimals=decimals, unit=unit, currency=currency)
    mark = max(decimals, key=decimals.__getitem__)
    spelling: list[int | str] = ["-" if negative else "+"]
    for i in range(match.start("digits"), max(match.end("digits"), match.end("power"))):
        if (character := match.string[i]).isdigit():
            spelling.append(places[i])
        elif character in mark + "eE+-":
            spelling.append(character.replace(",", "."))
    marks = dict.fromkeys(mark if decimals[mark] else decimals, 0)
    return Shape(Kind.NUMBER, {}, 0, marks, tuple(spelling), unit, currency)


@lru_cache(maxsize=len(_DATES))
def _date_pattern(form: str) -> re.Pattern[str]:
    return re.compile("".join(_PARTS.get(letter, letter) for letter in form), re.I | re.ASCII)


def _date(text: str, places: list[int]) -> Shape | None:
    if text.count(",") > 1 or not re.search(_HINT_OF_DATE, text.lower()):
        return None  # which spares most tables the compiling of the patterns
    for form in _DATES:
        if match := _date_pattern(form).fullmatch(text):
            break
    else:
        return None
    found = {part: value for part, value in match.groupdict().items() if value}
    year = _ERAS[found["era"]] + ("year" not in found) if "era" in found else 0
    if found.keys() <= {"era", "year"}:
        worth = _worth(match, "year", places, 1)
        unit = "年度" if "年度" in text else "年"
        return Shape(Kind.NUMBER, worth, year, {".": 0, ",": 0}, unit=unit)
    worth, seconds = {}, dict[int, float]()
    for part in found.keys() & _DAY_PLACES:
        worth |= _worth(match, part, places, _DAY_PLACES[part])
    for part in found.keys() & _TIME_PLACES:
        seconds |= _worth(match, part, places, _TIME_PLACES[part])
    if "second" in found:
        seconds |= _worth(match, "second", places, 0.1 ** len(found["second"][3:]))
    if "zone" in found:
        sign = 1 if found["zone"][0] == "-" else -1
        zone = _worth(match, "zone", places, 1)
        seconds |= {at: sign * n for at, n in zip(zone, (60, 600, 3600, 36_000), strict=True)}
    month = month_of(found["name"]) if "name" in found else -2 * ("Q" in form)
    parts = {*found, found.get("half", "").lower()}
    if form.startswith(("M[-/]D", "M/D")):
        short = len(found["month"]) == len(found.get("year", "")) == 2
        parts |= {"mdy", "dmy", "ymd"} if short else {"mdy", "dmy"}
    offset = 10_000 * year + 100 * month
    return Shape(Kind.DATE, worth, offset, seconds=seconds, parts=frozenset(parts))
