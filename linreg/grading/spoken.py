"""Takes the words off a number written as people say it: 約80%, J = 3.5, 31万5千ドル."""

import re

from linreg.characters import plain
from linreg.grading.arithmetic import DECIMAL

_SPELLINGS = {
    **dict.fromkeys("×·⋅", "*"),
    **dict.fromkeys(["minus", "マイナス"], "-"),
    **dict.fromkeys(["sqrt", plain("ルート")], "√"),
    **{"÷": "/", "²": "^2", "³": "^3", "**": "^"},
    **dict(zip("〇一二三四五六七八九", "0123456789", strict=True)),
}
_POWERS = {
    **dict.fromkeys(["%", "percent", "per cent", plain("パーセント")], -2),
    **{"割": -1, "k": 3, "thousand": 3, "千": 3, "万": 4, "million": 6, "百万": 6, "億": 8},
}
_UNITS = plain(
    r"dollars?|usd|yen|(?:sq\.? ?|square )?(?:ft|feet|m)(?:\^?2)?|°c?|℃|degrees?|steps?|times"
    r"|examples?|houses?|days?|ドル|円|平方(?:フィート|メートル)|ステップ|[㎡度個件軒回歩倍人日点$]"
)
_ANSWER = re.compile(
    r"(?:[^\W\d][^=≈≒]*[=≈≒]|[=≈≒])?\s*(?:約|およそ|about)?(?P<number>.*?)"
    rf"\s*(?P<open>\()?(?P<scale>{'|'.join(_POWERS)})?\s*(?:{_UNITS})?(?(open)\))\s*(?:です\.?)?"
)
_THOUSANDS = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?:,\d{3})+(?!\d)")
_PLACES = {"億": 10**8, "万": 10**4, "千": 1000, "百": 100, "十": 10}
_WITH_PLACES = re.compile(rf"(?:{DECIMAL}?[億万千百十])+\d*")


def split_off_words(typed: str) -> tuple[str, int]:
    """The calculation in plain characters, and the power of ten that a word after it stands for."""
    text = " ".join(plain(typed).lower().split())
    for spelling, sign in _SPELLINGS.items():
        text = text.replace(spelling, sign)
    text = _THOUSANDS.sub(lambda number: number[0].replace(",", ""), text)
    answer = _ANSWER.fullmatch(re.sub(r"[$¥￥](?=[-\d])", "", text))
    assert answer  # its middle matches anything
    number, scale = answer["number"], answer["scale"] or ""
    if scale and re.fullmatch(rf"\s*[-+]?\s*{DECIMAL}", number):
        return number, _POWERS[scale]
    return _WITH_PLACES.sub(lambda numeral: _in_figures(numeral[0]), number + scale), 0


def _in_figures(numeral: str) -> str:
    """31万5千 as 315000. One that repeats a place is left as it is, to be refused."""

    def value(text: str) -> float:
        for place, size in _PLACES.items():
            if place in text:
                high, low = text.split(place)
                return value(high or "1") * size + value(low or "0")
        return float(text)

    try:
        return f"{value(numeral):.15g}"
    except ValueError:
        return numeral
