"""The hints for a line that Python cannot read. Each is given only if its change mends the line."""

import ast
import keyword
import re
import warnings
from collections.abc import Mapping
from itertools import combinations
from typing import NamedTuple

from linreg.i18n import tr, translatable
from sitekit.runner.hints.messages import POWER, TIMES

_STRING = re.compile(r"""(["'])(?:\\.|(?!\1).)*\1|#.*""")
_NUMBER = r"(?<![\w.])\d+(?:\.\d*)?(?!e[-+]?\d|[\d.])"
_KEYWORD = "|".join(keyword.kwlist)
_NAME = rf"(?!(?:{_KEYWORD})\b)[^\W\d]\w*"
_BLOCK = "def|for|while|if|elif|else|class|try|except|with"
_INSTEAD = translatable("In Python, write {python} for {name}.")
_SPELLINGS = {
    "&&": "and",
    "||": "or",
    "=>": ">=",
    "=<": "<=",
    "≥": ">=",
    "≤": "<=",
    "≧": ">=",
    "≦": "<=",
    "<>": "!=",
    "≠": "!=",
    "===": "==",
    ".*": "*",
    "./": "/",
    ".^": "**",
    "else if": "elif",
    "elseif": "elif",
    "elsif": "elif",
    "function": "def",
    **{word.title(): word for word in f"{_BLOCK}|return|import|from".split("|")},
}


class Mend(NamedTuple):
    """What to look for, what to try in its place, and what to say if that mends the line."""

    pattern: str
    replacement: str
    hint: str  # {0} is what was found, and {1} and on are the pattern's groups
    values: Mapping[str, str] = {}


def _spelling(typed: str, python: str) -> Mend:
    if typed[0].isalpha():
        return Mend(rf"\b{typed}\b", python, _INSTEAD, {"name": typed, "python": python})
    return Mend(re.escape(typed), f" {python} ", _INSTEAD, {"name": typed, "python": python})


_MENDS = [
    Mend(
        r"^(\s*)[!%]?(?:pip3?|conda)\s+install\b.*",
        r"\1pass",
        translatable(
            "Cells need no installing, so remove this line. NumPy and linreg are here, and "
            "pandas, matplotlib and scikit-learn are fetched when you import them."
        ),
    ),
    Mend(
        r"^(\s*)(?:%+|!)[a-z].*",
        r"\1pass",
        translatable("A line that starts with % or ! is for Jupyter, not Python. Remove it."),
    ),
    Mend(
        r"^(?:\s*>>>|\.\.\.|In \[\d*\]:) ?",
        "",
        translatable("{0} is a prompt that was copied along with the code. Remove it."),
    ),
    Mend(r"^\s*```\w*$", "", translatable("``` marks code in a chat or a document. Remove it.")),
    Mend(r"(?<![\w)\]]) ?(?://|/\*).*", "", translatable("A comment starts with # in Python.")),
    *(_spelling(typed, python) for typed, python in _SPELLINGS.items()),
    Mend(r"(?<=\w)\+\+\s*;?$", " += 1", _INSTEAD, {"name": "i++", "python": "i += 1"}),
    Mend(r"(?<=\w)--\s*;?$", " -= 1", _INSTEAD, {"name": "i--", "python": "i -= 1"}),
    Mend(r"(?<=[ (])!(?=[\w(])", "not ", _INSTEAD, {"name": "!", "python": "not"}),
    Mend(
        r"\bfor *(?:\(.*;.*;.*\)|\w+ *=.*)\s*[:{]?$",
        "for i in x:",
        translatable("A counting loop is written for i in range(10):"),
    ),
    Mend(
        r"\s*\{\s*$",
        ":",
        translatable("Python marks a block with a colon and indentation, not with braces."),
    ),
    Mend(
        r"\b(?:var|let|const|int|float|double) +(?=\w+ *=)",
        "",
        translatable("A variable needs no declaring. Leave out {0}."),
    ),
    Mend(r":=", "=", translatable("The := of the formulas is a plain = in Python.")),
    Mend(
        rf"\b(?:{_KEYWORD})\b(?= *(?:[-+*/]?=[^=]|[,)*/]))",
        "name",
        translatable("{0} is one of Python's own words, so it can't be a name. Choose another."),
    ),
    Mend(
        r"(?<![=!<>])=(?!=)(?=.*:\s*$)",
        "==",
        translatable("To compare two values, write ==. A single = stores a value."),
    ),
    Mend(
        rf"{_NAME}(?:(?: +|-)\w+)+(?= *=[^=])",
        "name",
        translatable("A name can't contain a space or a hyphen. Join its words with _."),
    ),
    Mend(
        rf"{_NUMBER}(?=(?:[a-zA-Zθα]\d?|theta\w*|alpha)\b)|(?<=[)\]])(?={_NAME})",
        r"\g<0>*",
        TIMES,
    ),
    Mend(
        rf"{_NUMBER}(?:[^\W\d]\w*|%(?= *(?:$|[,)\]*])))",
        "name",
        translatable(
            "Python can't read {0}. A name can't start with a digit, a number takes no unit, "
            "and a multiplication needs its *."
        ),
    ),
    Mend(r"[²³]", "**2", POWER),
    Mend(
        r"(?<=\bprint) +(?![ =(]).*",
        "()",
        translatable("print needs brackets, as in print(x)."),
    ),
    Mend(
        r"(?<=\belse) +[^:]+(?=:)",
        "",
        translatable("else takes no condition. To test another one, write elif."),
    ),
    Mend(
        r"(\bdef +\w+) *(?=:)",
        r"\1()",
        translatable("A def line needs brackets after the name, as in def f(x):"),
    ),
    Mend(
        rf"^(\s*({_BLOCK})\b.*?)(?<!:);?$",
        r"\1:",
        translatable("A line that starts with {2} must end with a colon (:)."),
    ),
]


def unreadable_line(error: SyntaxError, source: str) -> str | None:
    lines, number = source.split("\n"), error.lineno or 0
    if isinstance(error, IndentationError) or not 0 < number <= len(lines):
        return None
    # No mend may look inside text or a comment.
    line = _STRING.sub(lambda found: '""' if found[1] else "", lines[number - 1][:500]).rstrip()
    matching = [(mend, found) for mend in _MENDS if (found := re.search(mend.pattern, line))]
    for chosen in (*combinations(matching, 1), *combinations(matching[:8], 2)):
        mended = line
        for mend, _ in chosen:
            mended = re.sub(mend.pattern, mend.replacement, mended)
        if _reads_past([*lines[: number - 1], mended, *lines[number:]], number):
            return " ".join(
                tr(mend.hint).format(found[0].strip(), *found.groups(), **mend.values)
                for mend, found in chosen
            )
    return None


def _reads_past(lines: list[str], number: int) -> bool:
    """Whether Python now gets beyond this line, whatever it makes of the later ones."""
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse("\n".join(lines))
    except SyntaxError as error:
        return (error.lineno or 0) > number or "expected an indented block" in error.msg
    except (ValueError, RecursionError, MemoryError):
        return False
    return True
