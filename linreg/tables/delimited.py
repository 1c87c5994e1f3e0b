"""From the bytes of a text file to a grid: its encoding and its separator."""

import codecs
import csv
import io
import math
import re

import numpy as np

from linreg.errors import LinregError
from linreg.i18n import tr
from linreg.tables.cells import Kind, shape_of
from linreg.tables.grid import Grid
from linreg.tables.layout import HEAD_ROWS
from linreg.tables.wording import excerpt

ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp932", "cp1252")
# Those that also stand inside cells come last.
_SEPARATORS = "\t;|,，、 "
_SAMPLE = 1 << 14  # bytes
# What Shift_JIS makes of °, ö and ã, and Windows-1252 of ㎡.
_GARBLED = re.compile("(?<![｡-ﾟ])[｡-ﾟ](?![｡-ﾟ])|[\ue000-\uf8ff]|[A-Za-z][一-鿿][a-z]|‡[a-z]")
_TWO_NUMBERS = re.compile(r"[-+\d.,]*\d\.?\s+[-+]?\d[-+\d.,eE\s]*")


def detect_encoding(data: bytes) -> str:
    """The name of the codec that reads these bytes."""
    head = data[:_SAMPLE]
    wide = head[:2] in (codecs.BOM_LE, codecs.BOM_BE) or head.count(0) > len(head) / 10  # UTF-16
    if data.isascii() and not wide:
        return "ascii"
    from charset_normalizer import from_bytes

    codes = [code for code in ENCODINGS if code.startswith("utf-16") == wide]
    sample = head if wide else _non_ascii_cells(data)
    # The library rates prose, and a table has too few words for its threshold.
    matches = from_bytes(sample, threshold=math.inf, cp_isolation=codes)
    best = min(
        matches, key=lambda m: (m.encoding != "utf_8", bool(_GARBLED.search(str(m)))), default=None
    )
    if best is None:
        raise not_a_table()
    name = codecs.lookup(best.encoding).name
    return "utf-8-sig" if name == "utf-8" and best.bom else name


def _non_ascii_cells(data: bytes) -> bytes:
    """The first few, once each. Numbers and repeats would drown a table's few words."""
    start = next(i for i in range(0, len(data), _SAMPLE) if not data[i : i + _SAMPLE].isascii())
    end = data.find(b"\n", start + _SAMPLE) + 1 or len(data)
    cells = re.split(rb"[,;\t\r\n]", data[data.rfind(b"\n", 0, start) + 1 : end], maxsplit=_SAMPLE)
    return b" ".join([*dict.fromkeys(cell for cell in cells if not cell.isascii())][:HEAD_ROWS])


def not_a_table() -> LinregError:
    return LinregError(
        tr(
            "This is neither a text table nor a readable workbook. "
            "Save it as CSV or .xlsx, without a password."
        )
    )


def to_utf8(data: bytes, encoding: str) -> bytes:
    """The text with no byte order mark, and with every line ending a line feed."""
    try:
        text = data
        if encoding != "ascii" or not data.isascii():
            reader = io.TextIOWrapper(io.BytesIO(data), encoding, newline="")
            text = b"".join(map(str.encode, iter(lambda: reader.read(4 * _SAMPLE), "")))
    except LookupError:
        message = tr(
            'There is no encoding "{encoding}". Try utf-8, cp932, cp1252 or utf-16.',
            encoding=excerpt(encoding),
        )
        raise LinregError(message) from None
    except UnicodeError:
        message = tr("The file cannot be read as {name}. Choose another encoding.", name=encoding)
        raise LinregError(message) from None
    if b"\0" in text[:_SAMPLE]:
        raise not_a_table()
    text = text.removeprefix(codecs.BOM_UTF8)
    return text.replace(b"\r\n", b"\n").replace(b"\r", b"\n") if b"\r" in text else text


def detect_separator(text: bytes) -> str:
    """The first separator that splits the first rows into numbers about as well as any."""
    lines = text[: 64 * _SAMPLE].split(b"\n", HEAD_ROWS)[:HEAD_ROWS]
    head = b"\n".join(line[:400] for line in lines if not line.startswith(b"# "))
    present = [mark for mark in _SEPARATORS if mark.encode() in head or mark == " "]
    scores = {mark: _score(head, mark) for mark in present}
    best = max(scores.values())
    mark = next((mark for mark, score in scores.items() if score > best / 2), ",")
    # Tabs that only line the columns up vary in number, while the cells do not.
    rows = [line.strip() for line in head.split(b"\n") if b"\t" in line.strip()]
    ragged = len({row.count(b"\t") for row in rows}) > 1 == len({len(row.split()) for row in rows})
    return " " if mark == "\t" and ragged else mark


def _score(head: bytes, separator: str) -> float:
    text, mark = _with_one_byte(head, separator)
    score = 0.0
    for line in text.decode(errors="replace").split("\n"):
        cells = next(csv.reader([line], delimiter=mark, skipinitialspace=True), [])
        words = [cell.strip() for cell in cells if shape_of(cell).kind is Kind.WORD]
        if len(cells) > 1 and not any(map(_TWO_NUMBERS.fullmatch, words)):
            score += 0.01 + min(sum(map(bool, cells)) - len(words), 2)
    return score


def text_grid(text: bytes, separator: str) -> Grid:
    return Grid(*_with_one_byte(text, separator))


def _with_one_byte(text: bytes, separator: str) -> tuple[bytes, str]:
    """The text with one ASCII character between its cells, and that character."""
    if separator in "，、":
        return text.replace("，".encode(), b",").replace("、".encode(), b","), ","
    if separator in " \u3000":
        codes = np.frombuffer(text.replace("\u3000".encode(), b" ").replace(b"\t", b" "), np.uint8)
        spare = codes == ord(" ")
        spare[1:] &= spare[:-1] | (codes[:-1] == ord("\n"))
        return codes[~spare].tobytes().replace(b" \n", b"\n").rstrip(b" "), " "
    if separator.isascii():
        return text, separator
    return text.replace(separator.encode(), b"\x1f"), "\x1f"
