"""Where each cell of a text starts and ends. No cell becomes a string until it is asked for."""

import csv
import io
import re
from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

from linreg.errors import LinregError
from linreg.i18n import tr
from linreg.tables.cells import LONGEST

Rows = NDArray[np.int32]
"""Rows by their number, from 1."""
Block = NDArray[np.uint8]
"""The bytes of some cells, one cell a row, filled up with zeros."""

COLUMN_LIMIT = 16_384  # as in Excel
_NEWLINE, _QUOTE = b'\n"'
_CHUNK_BYTES, _BLOCK_ROWS = 1 << 18, 1 << 14  # small enough for the processor's cache
_FIRST_BYTES = np.array([256**count - 1 for count in range(9)], "<u8")


class Grid:
    """The cells of UTF-8 text whose lines end in a line feed.

    Attributes:
        lengths: The number of cells in each row, by the row's number.
    """

    def __init__(self, text: bytes, separator: str) -> None:
        self._separator = ord(separator)
        if not self._split(text, check=True):
            self._split(_without_stray_quotes(text, separator), check=False)
        self.lengths = np.diff(self._first, append=np.int32(len(self._ends) - 1))
        if self.lengths.max() > COLUMN_LIMIT:
            message = tr("The table is wider than the limit of {n:,} columns.", n=COLUMN_LIMIT)
            raise LinregError(message)

    @classmethod
    def of_rows(cls, rows: Iterable[Iterable[object]]) -> "Grid":
        text = io.StringIO()
        csv.writer(text, delimiter="\t", lineterminator="\n").writerows(rows)
        return cls(text.getvalue().encode(errors="replace"), "\t")

    def _split(self, text: bytes, check: bool) -> bool:
        """Find the ends of the cells, unless a quotation mark is not at the edge of one."""
        codes = self._codes = np.empty(len(text) + 1 + LONGEST, np.uint8)
        self._text = codes.data
        self._text[: len(text)], self._text[len(text) :] = text, b"\n" + bytes(LONGEST)
        edges = np.zeros(256, np.int8)
        edges[[0, _QUOTE]], edges[[self._separator, _NEWLINE]] = 1, 2
        ends, first = [np.array([-1], np.int32)], [np.zeros(2, np.int32)]
        quoted, inside, count = b'"' in text, False, 1
        for start in range(0, len(text) + 1, _CHUNK_BYTES):
            chunk = codes[start : start + _CHUNK_BYTES]
            marks = (chunk == self._separator) | (chunk == _NEWLINE)
            at = np.flatnonzero(marks | (chunk == _QUOTE) if quoted else marks)
            found = chunk.take(at)
            at += start
            if quoted and len(at):
                quotes = found == _QUOTE
                pairs = at.compress(quotes)
                opening, closing = pairs[int(inside) :: 2], pairs[1 - inside :: 2]
                beside = edges.take(codes.take(np.append(opening - 1, closing + 1)))
                if check and not (beside.all() and (edges.take(codes.take(opening + 1)) < 2).all()):
                    return False
                within = np.logical_xor.accumulate(quotes) ^ inside
                inside, outside = bool(within[-1]), ~(within | quotes)
                at, found = at.compress(outside), found.compress(outside)
            ends.append(at.astype(np.int32))
            first.append((np.flatnonzero(found == _NEWLINE) + count).astype(np.int32))
            count += len(at)
        # Cell i lies between _ends[i] and _ends[i + 1]. Row r starts with cell _first[r].
        self._ends, self._first = np.concatenate(ends), np.concatenate(first)[:-1]
        return not inside

    def filled_rows(self) -> tuple[Rows, Rows]:
        """The rows that are not blank, and apart from them the comments."""
        starts = self._ends.take(self._first[1:]) + 1
        firsts = self._codes.take(starts)
        blank = np.zeros(256, bool)
        blank[[*b' \t"', self._separator]] = True
        filled = firsts != _NEWLINE
        unsure = np.flatnonzero(blank.take(firsts))
        for step in range(1, 3 * COLUMN_LIMIT):
            if not len(unsure):
                break
            codes = self._codes[starts[unsure] + step]
            filled[unsure[codes == _NEWLINE]] = False
            unsure = unsure[blank[codes]]
        hashes = np.flatnonzero(firsts == ord("#"))
        after = self._codes[starts[hashes] + 1]  # #1 and #N/A are cells, except among spaces
        marked = (after == ord(" ")) | (after == ord("#")) | (after == _NEWLINE)
        comments = hashes[marked | (self._separator == ord(" "))]
        filled[comments] = False
        return np.flatnonzero(filled).astype(np.int32) + 1, comments.astype(np.int32) + 1

    def cell(self, row: int, column: int, raw: bool = False) -> str:
        if column >= self.lengths[row]:
            return ""
        index = self._first[row] + column
        text = self._text[self._ends[index] + 1 : self._ends[index + 1]]
        return str(text, errors="replace") if raw else unquote(text)

    def row(self, row: int, most: int = COLUMN_LIMIT) -> list[str]:
        ends = self._ends[self._first[row] :][: min(self.lengths[row], most) + 1].tolist()
        return [unquote(self._text[ends[i] + 1 : ends[i + 1]]) for i in range(len(ends) - 1)]

    def spans(self, column: int, rows: Rows) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
        """Where the cells of a column start, and how many bytes they have."""
        there = self.lengths.take(rows) > column
        cells = self._first.take(rows) + np.int32(column) * there
        starts = self._ends.take(cells) + 1
        return starts, (self._ends.take(cells + 1) - starts) * there

    def cells(self, column: int, rows: Rows) -> list[str]:
        spans = zip(*(each.tolist() for each in self.spans(column, rows)), strict=True)
        return [unquote(self._text[start : start + size]) for start, size in spans]

    def has_text(self, column: int, rows: Rows) -> NDArray[np.bool_]:
        """Whether each cell has more than spaces and quotation marks."""
        found = self.spans(column, rows)[1] > 0
        if found.any():
            blocks = self.blocks(column, rows[found])
            found[found] = np.concatenate([(block > _QUOTE).any(axis=1) for block in blocks])
        return found

    def blocks(self, column: int, rows: Rows) -> Iterator[Block]:
        """The cells of a column, copied eight bytes at a time."""
        words = np.ndarray(len(self._text) - 7, "<u8", self._text, strides=(1,))
        for at in range(0, len(rows), _BLOCK_ROWS):
            starts, sizes = self.spans(column, rows[at : at + _BLOCK_ROWS])
            block = np.empty((len(starts), (min(max(sizes.max(), 1), LONGEST) + 7) // 8), "<u8")
            for i in range(block.shape[1]):
                block[:, i] = words[starts + 8 * i] & _FIRST_BYTES.take(sizes - 8 * i, mode="clip")
            yield block.view(np.uint8)

    def texts(self, column: int, rows: Rows) -> tuple[list[str], NDArray[np.intp]]:
        """The different cells of a column, and which of them each row has."""
        known: dict[bytes, int] = {}
        codes = [np.empty(0, np.intp)]
        for block in self.blocks(column, rows):
            cells, which = distinct(block)
            codes.append(np.array([known.setdefault(cell, len(known)) for cell in cells])[which])
        return [unquote(cell).strip() for cell in known], np.concatenate(codes)


def distinct(block: Block) -> tuple[list[bytes], NDArray[np.intp]]:
    """The different cells of a block, and which of them each row has."""
    keys, *rest = block.view("<u8").T
    for word in rest:  # a 64-bit hash, since numbers sort far faster than strings
        keys = (keys ^ (keys >> np.uint64(29))) * np.uint64(0xBF58476D1CE4E5B9)
        keys = (keys ^ (keys >> np.uint64(32))) * np.uint64(0x94D049BB133111EB) + word
    ordered = np.sort(keys)
    ordered = ordered[np.append(True, ordered[1:] != ordered[:-1])]
    which = ordered.searchsorted(keys)
    examples = np.empty(len(ordered), np.intp)
    examples[which] = np.arange(len(keys))
    return block[examples].view(f"S{block.shape[1]}").ravel().tolist(), which


def unquote(cell: bytes | memoryview) -> str:
    text = str(cell, "utf-8", "replace").lstrip(" ")
    if text.startswith('"'):
        return text.rstrip(" ")[1:].removesuffix('"').replace('""', '"').replace("\n", "↵")
    return text


def _without_stray_quotes(text: bytes, separator: str) -> bytes:
    """The text with ″ for each quotation mark that encloses no cell: inches, dittos and slips."""
    mark = re.escape(separator).encode()
    ditto = rb'%b[^"\n]*+\n|\n[^"\n%b]*+%b' % (mark, mark, mark)
    cell = rb'(?<![^\n%b]) *+"(?!%b)(?:[^"]++|"")*+" *?(?![^\n%b])' % (mark, ditto, mark)
    return re.sub(rb'(%b)|"' % cell, lambda found: found[1] or "″".encode(), text)
