"""What the columns are called, and which one a name or a number means."""

import unicodedata
from collections import Counter
from itertools import accumulate

from linreg.errors import LinregError
from linreg.i18n import tr
from linreg.tables.wording import excerpt, listing, one_line


def fold(name: str) -> str:
    """A form of the name that ignores case, character width and surrounding spaces."""
    return one_line(unicodedata.normalize("NFKC", name)).casefold()


class Names:
    """The labels that the header rows give to each column.

    In a `tentative` header, which may be a row of data, a cell "2" does not hide column 2.
    """

    def __init__(self, header: list[list[str]], width: int, tentative: bool) -> None:
        self._numbers = {str(i + 1): i for i in range(width)}
        self._reserved = {"", *self._numbers} if tentative else {""}
        self._rows = [[*map(one_line, row), *[""] * width][:width] for row in header]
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

    def labelled(self, key: str | int) -> list[int]:
        """The indices of the columns that go by this name."""
        if not isinstance(key, str) or fold(key) in self._reserved:
            return []
        for form in (one_line, fold):  # `x` and `X` may be two columns
            wanted = form(key)
            if found := [i for i, name in enumerate(self.shown) if form(name) == wanted]:
                return found
            for depth, row in enumerate(self._rows, 1):
                if found := [i for i, label in enumerate(row) if form(label) == wanted]:
                    bare = [i for i in found if not any(below[i] for below in self._rows[depth:])]
                    return bare or found
        return []

    def index(self, key: str | int) -> int:
        """The index of the column with this name, or else with this number from 1."""
        found = self.labelled(key)
        if len(found) > 1:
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


def _joined(labels: list[str]) -> str:
    return " / ".join(dict.fromkeys(filter(None, labels)))
