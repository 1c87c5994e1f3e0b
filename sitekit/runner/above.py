"""Which of the cells above a cell draws on, and what to tell the reader when one lets it down."""

from typing import NamedTuple, NotRequired, TypedDict

from linreg.i18n import tr
from sitekit.runner.names import names_in, words_in
from sitekit.runner.outputs import Error, Trouble


class CellAbove(TypedDict):
    id: str
    code: str
    original: str
    # Why it must not be run on behalf of another: "stopped", or "held" if it came from outside.
    withheld: NotRequired[str | None]


class Use(NamedTuple):
    cell: CellAbove
    lost: frozenset[str]  # wanted names that our code set, and the reader's does not


def uses(code: str, above: list[CellAbove]) -> list[Use]:
    """The cells that set what `code` reads, those that they draw on in turn, and so on."""
    wanted, found = set(names_in(code).needs), []
    for cell in reversed(above):
        ours, theirs = names_in(cell["original"]), names_in(cell["code"])
        edited = cell["code"] != cell["original"]
        # Code that does not compile might have been meant to set any word in it.
        sets = theirs.binds if any(theirs) else words_in(cell["code"])
        if wanted & (sets | ours.binds):
            found.append(Use(cell, frozenset(wanted & (ours.binds - sets))))
            if not edited:  # the reader's may set a name only under an `if`
                wanted -= ours.binds
            wanted |= theirs.needs
    return found[::-1]


def troubles(
    above: list[CellAbove], used: list[Use], errors: dict[str, Error], failed: bool
) -> list[Trouble]:
    """A note on each cell that fell short, if this one uses it or has `failed` too."""
    lost = {use.cell["id"]: use.lost for use in used}
    notes = []
    for cell in above:
        matters = cell["id"] in lost or (failed and cell["code"] != cell["original"])
        if matters and (text := _trouble(cell, errors.get(cell["id"]), lost.get(cell["id"]))):
            notes.append(Trouble(text, cell["id"]))
    return notes


def _trouble(cell: CellAbove, error: Error | None, lost: frozenset[str] | None) -> str | None:
    if cell.get("withheld") == "held":
        return tr("A cell above came from a link or a file, and waits for you to read and run it.")
    if cell.get("withheld"):
        return tr("A cell above had to be stopped. It is left out until you change it or run it.")
    if error:
        lines = cell["code"].split("\n")
        line = lines[min(error.line or 1, len(lines)) - 1].strip()[:80]
        if not any(names_in(cell["code"])):  # it did not compile, or has no names
            return tr("A cell above failed with {error}, at: {line}", error=error.name, line=line)
        return tr(
            "A cell above ran only until it failed with {error}, at: {line}",
            error=error.name,
            line=line,
        )
    if lost:
        return tr("A cell above no longer sets {names}.", names=", ".join(sorted(lost)))
    return None
