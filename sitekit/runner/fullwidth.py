"""Finds and mends what a Japanese keyboard, or a word processor, leaves in code."""

import ast
import keyword
import re
import warnings
from dataclasses import dataclass

from linreg.characters import PLAIN
from linreg.i18n import tr

_WIDE_SPACE = "\u3000"
_INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"
_ASCII = {**PLAIN, "「": "[", "」": "]", "×": "*", "÷": "/"}
_TO_ASCII = str.maketrans({**_ASCII, **dict.fromkeys(_INVISIBLE, " ")})
# The key for [ gives 「, but 「」 are also Japanese quotation marks. Numbers, or names with commas
# between them, are a list, and so is whatever follows a name. The rest is text.
_QUOTATION = re.compile(r'(?<![\w)\]）」])「[^「」"\\\n]+」')
_LIST = re.compile(r"\[(?:[-+*/ \d.,]+|[ -~]*(?:,| for )[ -~]*)\]")
_MAX_LISTED = 5

# ー lengthens the vowel of a kana, as in データ. Anywhere else it was meant as a minus.
_WORD = re.compile(r"(?:[ぁ-ゖァ-ヺｦ-ｯｱ-ﾟ][ーｰ]*|[^\Wーｰ]|＿)+")
_PREFIX = re.compile(r"(?i)[bfrtu]|[bft]r|r[bft]")
_NUMBER_FORMAT = re.compile(r"[-+<>^=\d,_.]*[a-zA-Z%]?")


@dataclass(frozen=True)
class Repair:
    code: str
    found: list[tuple[int, str, str]]  # line, character, replacement

    @property
    def message(self) -> str:
        """Which characters stand where, and how to avoid them."""
        lines: dict[tuple[str, str], int] = {}
        for line, character, replacement in self.found:
            lines.setdefault((character, replacement[:1]), line)
        items = [
            tr("a wide space (line {line})", line=line)
            if new == " "
            else tr("an invisible character (line {line})", line=line)
            if not new
            else tr("{old} for {new} (line {line})", old=old, new=new, line=line)
            for (old, new), line in lines.items()
        ]
        if len(items) > _MAX_LISTED:
            items[_MAX_LISTED:] = ["…"]
        return tr(
            "The code has full-width or look-alike characters: {items}. "
            "Outside strings and comments, Python needs the plain, half-width ones.",
            items=tr(", ").join(items),
        )


def repair(source: str) -> Repair | None:
    """The code with such characters replaced, or None if it has none."""
    scanner = _Scanner(source)
    try:
        scanner.code()
    except RecursionError:  # f-strings nested deeper than Python itself allows
        return None
    if not scanner.wrong:
        return None
    # A wide space in an indent may stand for one, two or four plain ones.
    return max((_replace(source, scanner.wrong, width) for width in (1, 2, 4)), key=_tidiness)


def _replace(source: str, wrong: dict[int, str], indent_width: int) -> Repair:
    characters, found = list(source), []
    line, indenting = 1, True
    for position, character in enumerate(source):
        if position in wrong:
            width = indent_width if indenting and character == _WIDE_SPACE else 1
            characters[position] = wrong[position] * width
            found.append((line, character, characters[position]))
        line += character == "\n"
        indenting = character == "\n" or (indenting and character.isspace())
    return Repair("".join(characters), found)


def _tidiness(mended: Repair) -> tuple[bool, bool]:
    """Whether the code now parses, and whether the mended lines are indented in fours."""
    lines = mended.code.split("\n")
    changed = (lines[number - 1] for number in {line for line, _, _ in mended.found})
    in_fours = all((len(line) - len(line.lstrip(" "))) % 4 == 0 for line in changed)
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse(mended.code)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False, in_fours
    return True, in_fours


class _Scanner:
    """Walks the code, noting the positions to mend. Python's tokenizer stops at the first."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.plain = source.translate(_TO_ASCII)  # the same length, so positions agree
        self.at = 0
        self.wrong: dict[int, str] = {}  # what belongs at each position

    def mend(self, length: int = 1) -> None:
        """Step over characters that are code."""
        span = range(self.at, min(self.at + length, len(self.source)))
        for i in span:
            if self.source[i] != self.plain[i]:
                self.wrong[i] = "" if self.source[i] in _INVISIBLE else self.plain[i]
        self.at += length

    def code(self, in_field: bool = False) -> None:
        depth = 0
        while self.at < len(self.source):
            character = self.plain[self.at]
            if in_field and depth <= 0 and character in ":}":
                return
            if word := _WORD.match(self.source, self.at):
                self.word(word.end())
            elif (quoted := _QUOTATION.match(self.source, self.at)) and not _LIST.fullmatch(
                self.plain, *quoted.span()
            ):
                self.wrong[self.at] = self.wrong[quoted.end() - 1] = '"'
                self.at = quoted.end()
            elif character in "\"'":
                self.string(formatted=False)
            elif character == "#":
                self.mend()
                self.at = self.line_end()
            else:
                depth += (character in "([{") - (character in ")]}")
                self.mend()

    def word(self, end: int) -> None:
        typed, plain = self.source[self.at : end], self.plain[self.at : end]
        if _PREFIX.fullmatch(plain) and self.plain.startswith(("'", '"'), end):
            self.mend(len(typed))
            self.string(formatted=bool({"f", "t"} & set(plain.lower())))
        elif typed.isidentifier() and not keyword.iskeyword(plain):
            self.at = end  # Python reads ｘ１ as x1, so any name is fine as it is.
        else:
            for character in typed:
                if character in "ーｰ":
                    self.at += 1
                else:
                    self.mend()

    def string(self, formatted: bool) -> None:
        quote = self.plain[self.at]
        if self.plain.startswith(quote * 3, self.at):
            quote *= 3
        opened_plainly = self.source.startswith(quote, self.at)
        self.mend(len(quote))
        # In a string with plain quotes at both ends, curly ones are part of the text.
        closer = self.source.find(quote, self.at)
        closes = closer >= 0 and (len(quote) == 3 or self.unbroken(closer))
        text = self.source if opened_plainly and closes else self.plain
        while self.at < len(self.source):
            if text.startswith(quote, self.at):
                return self.mend(len(quote))
            pair = self.source[self.at : self.at + 2]
            if pair[0] == "\n" and len(quote) == 1:
                break
            if pair == "{{" or (pair[0] == "\\" and pair != "\\{"):
                self.at += 2
            elif formatted and pair[0] == "{":
                self.field()
            else:
                self.at += 1
        return None

    def field(self) -> None:
        """An f-string's {expression:format}."""
        self.at += 1
        self.code(in_field=True)
        if self.plain.startswith(":", self.at):
            self.mend()
            spec = _NUMBER_FORMAT.match(self.plain, self.at)
            assert spec  # It matches the empty text too.
            is_fill = self.plain.startswith(("<", ">", "^"), self.at + 1)
            if is_fill or not self.plain.startswith("}", spec.end()):
                return  # Any other format may hold text.
            self.mend(len(spec[0]))
        self.mend()

    def unbroken(self, end: int) -> bool:
        return "\n" not in self.source[self.at : end].replace("\\\n", "")

    def line_end(self) -> int:
        end = self.source.find("\n", self.at)
        return len(self.source) if end < 0 else end
