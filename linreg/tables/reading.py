"""How a file was read, in words that let the reader check it."""

from dataclasses import dataclass

from linreg.i18n import tr, translatable
from linreg.tables.wording import listing

SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "space": " "}
DECIMALS = {"point": ".", "comma": ","}

_WORDS = {
    ",": translatable("comma"),
    ";": translatable("semicolon"),
    "\t": translatable("tab"),
    " ": translatable("space"),
    ".": translatable("point (.)"),
}
_ENCODINGS = {
    "ascii": "ASCII",
    "utf-8": "UTF-8",
    "utf-8-sig": "UTF-8 (BOM)",
    "utf-16": "UTF-16",
    "cp932": "Shift_JIS (CP932)",
    "cp1252": "Windows-1252",
}


@dataclass(frozen=True)
class Reading:
    """How a table was read. `str()` says it in one line.

    Attributes:
        encoding: The codec's name, or `None` for a workbook or for text.
        separator: The character between cells, or `None` for a workbook.
        decimal: `"."` or `","`.
        header_rows: The numbers of the rows that name the columns.
        sheet: The sheet's name, or `None` if this is no workbook.
        sheets: The names of all the sheets.
        across: Whether the table was turned on its side, as its variables were rows.
    """

    encoding: str | None
    separator: str | None
    decimal: str
    header_rows: tuple[int, ...]
    sheet: str | None
    sheets: tuple[str, ...]
    across: bool = False

    def __str__(self) -> str:
        words = {mark: tr(word) for mark, word in _WORDS.items()}
        parts = []
        if self.sheet is not None:
            number, count = self.sheets.index(self.sheet) + 1, len(self.sheets)
            parts.append(tr("sheet: {name} ({n} of {of})", name=self.sheet, n=number, of=count))
        if self.encoding:
            parts.append(tr("encoding: {name}", name=_ENCODINGS.get(self.encoding, self.encoding)))
        if self.separator:
            parts.append(tr("separator: {name}", name=words.get(self.separator, self.separator)))
        parts.append(tr("decimal mark: {name}", name=words[self.decimal]))
        rows = listing(self.header_rows)
        header = tr("header row: {rows}", rows=rows) if rows else tr("no header")
        parts.append(tr("variables in rows, turned on its side") if self.across else header)
        return " · ".join(parts)
