"""What the columns are called, and which one a name or a number means."""

import unicodedata
from collections import Counter
from collections.abc import Callable
from itertools import accumulate

from linreg.errors import LinregError
from linreg.i18n import tr
from linreg.tables.wording import excerpt, listing, one_line

Key = str | int


def fold(name: str) -> str:
    """A form of the name that ignores case, character width and surrounding spaces."""
    return one_line(unicodedata.normalize("NFKC", name)).casefold()


class Names:
    """The labels that the header rows give to each column.

    In a `tentative` header, which may be a row of data, a cell "2" does not hide column 2.
    """

    def __init__(
        self, header: list[list[str]], width: int, tentative: bool, cells: Callable[[int], object]
    ) -> None:
        self._cells = cells
        self._numbers = {str(i + 1): i for i in range(width)}
        self._reserved = {"", *self._numbers} if tentative else {""}
        self._rows = [[*map(one_line, row), *[""] * width][:width] for row in header]
        self.count = max(
            (i + 1 for row in self._rows for i in range(width) if row[i]), default=width
        )
        self.lacks_first = bool(header) and not any(row[0] for row in self._rows)
        self._found: dict[tuple[object, int], dict[str, list[int]]] = {}
        self.shown = tuple(
            name or tr("Column {number}", number=number)
            for number, name in enumerate(self._shortest_names(width), 1)
        )

    def _shortest_names(self, width: int) -> list[str]:
        """Each column's label in the most telling rows, and more only where that repeats."""
        variety = [(len(set(row) - {""}), sum(map(bool, row))) for row in self._rows]
        telling = [i for i, score in enumerate(variety) if score == max(variety)]
        top = min(telling, default=0)
        # A group's label stands once, in a merged cell over its columns.
        groups = [[*accumulate(row, lambda a, b: str(b or a))] for row in self._rows[:top]]
        names = [""] * width
        for rows in ([self._rows[i] for i in telling], self._rows[top:], groups + self._rows[top:]):
            uses = Counter(names)
            names = [
                name if name and uses[name] == 1 else _joined([row[column] for row in rows])
                for column, name in enumerate(names)
            ]
        return names

    def labelled(self, key: Key) -> list[int]:
        """The indices of the columns that go by this name."""
        if not isinstance(key, str) or fold(key) in self._reserved:
            return []
        for form in (one_line, fold, _without_hash):  # `x` and `X` may be two columns
            for depth, row in enumerate([self.shown, *self._rows]):
                if (form, depth) not in self._found:
                    columns = self._found[form, depth] = {}
                    for i, label in enumerate(row):
                        columns.setdefault(form(label), []).append(i)
                if found := self._found[form, depth].get(form(key)):
                    bare = [i for i in found if not any(below[i] for below in self._rows[depth:])]
                    return bare or found
        return []

    def has(self, key: Key) -> bool:
        return bool(self.labelled(key)) or fold(str(key)) in self._numbers

    def key(self, index: int) -> Key:
        """The column's name if that means it alone, and otherwise its number."""
        name = self.shown[index]
        has_name = name != tr("Column {number}", number=index + 1)
        return name if has_name and self.labelled(name) == [index] else index + 1

    def index(self, key: Key) -> int:
        """The index of the column with this name, or else with this number from 1."""
        found = self.labelled(key)
        if any(self._cells(i) != self._cells(found[0]) for i in found[1:]):
            raise LinregError(
                tr(
                    'More than one column is called "{name}": {columns}. Choose one by its number.',
                    name=excerpt(str(key)),
                    columns=self.numbered(found),
                )
            )
        if found:
            return found[0]
        if fold(str(key)) in self._numbers:
            return self._numbers[fold(str(key))]
        raise LinregError(
            tr(
                'There is no column "{name}". The columns are: {columns}.',
                name=excerpt(str(key)),
                columns=self.numbered(list(range(len(self.shown)))),
            )
        )

    def numbered(self, indices: list[int]) -> str:
        """These columns with their numbers, for a message."""
        return listing([f'{i + 1} "{excerpt(self.shown[i])}"' for i in indices], most=100)


def _without_hash(name: str) -> str:
    return fold(name).lstrip("# ")


def _joined(labels: list[str]) -> str:
    return " / ".join(dict.fromkeys(filter(None, labels)))
