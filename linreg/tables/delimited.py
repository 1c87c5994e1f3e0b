"""Rows from a text file: its encoding and its separator."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from linreg.errors import LinregError
from linreg.i18n import tr
from linreg.tables.cells import Kind, kind_of
from linreg.tables.layout import HEAD_ROWS
from linreg.tables.wording import excerpt

ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp932", "cp1252")
# The comma comes last, because it also stands inside numbers.
_SEPARATORS = "\t;|,"


def detect_encoding(data: bytes) -> str:
    """The name of the codec that reads these bytes."""
    import chardet

    encoding = chardet.detect(
        data if b"\0" in data else _non_ascii_words(data),  # only UTF-16 text has zero bytes
        include_encodings=ENCODINGS,
        no_match_encoding="cp932",
        empty_input_encoding="ascii",
        compat_names=False,
    )["encoding"]
    if encoding is None:
        raise not_a_table()
    return encoding


def _non_ascii_words(data: bytes) -> bytes:
    """chardet expects prose. Numbers and repeats would drown a table's few Japanese words."""
    if data.isascii():
        return b""
    lines = b"".join(islice((line for line in io.BytesIO(data) if not line.isascii()), 1000))
    words = list(dict.fromkeys(re.findall(rb"[\x80-\xff][\x40-\xff]*+.?", lines)))
    return b"".join(word + b" " for word in words[:1] + words)  # it passes over a lone 円


def not_a_table() -> LinregError:
    return LinregError(
        tr(
            "This is neither a text table nor a readable .xlsx workbook. "
            "Save it as CSV or .xlsx, without a password."
        )
    )


def detect_separator(data: bytes, encoding: str) -> str:
    """The separator that splits the first rows into numbers."""
    scores = {separator: _score(data, encoding, separator) for separator in _SEPARATORS}
    best = max(scores.values())
    return next((separator for separator, score in scores.items() if score > best / 2), ",")


def _score(data: bytes, encoding: str, separator: str) -> float:
    score = 0.0
    # A wrong separator may stumble on quotes. Real faults are reported when the rows are read.
    with suppress(csv.Error, UnicodeError):
        for row in islice(csv.reader(_text(data, encoding), delimiter=separator), HEAD_ROWS):
            if len(row) > 1:
                numbers = (cell for cell in row if kind_of(cell) is Kind.NUMBER)
                score += 0.01 + len(list(islice(numbers, 2)))
    return score


def text_rows(data: bytes, encoding: str, separator: str) -> Iterator[list[str]]:
    """Each row's cells. The text is decoded as it is read, so it is never in memory whole."""
    done = 0
    try:
        # Without `strict`, an unclosed quote would swallow the rows after it.
        text = _text(data, encoding)
        for row in csv.reader(text, delimiter=separator, skipinitialspace=True, strict=True):
            yield row
            done += 1
    except UnicodeError:
        raise LinregError(
            tr(
                "The file cannot be read as {encoding}. Choose its encoding (option: encoding).",
                encoding=encoding,
            )
        ) from None
    except csv.Error:
        raise LinregError(
            tr(
                "Row {row} has a quotation mark that is out of place or never closed, "
                "or a cell of more than {limit} characters.",
                row=done + 1,
                limit=csv.field_size_limit(),
            )
        ) from None


def _text(data: bytes, encoding: str) -> io.TextIOWrapper:
    try:
        text = io.TextIOWrapper(io.BytesIO(data), encoding, newline="")
    except LookupError:
        raise LinregError(
            tr(
                'There is no encoding "{encoding}". Try utf-8, cp932, cp1252 or utf-16.',
                encoding=excerpt(encoding),
            )
        ) from None
    if text.read(1) != "\ufeff":  # a byte order mark is no part of the first cell
        text.seek(0)
    return text
