"""What a cell can give, and the HTML for each."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from linreg.controls import Control
from linreg.i18n import tr
from sitekit.runner.markup import Html, button, tag

if TYPE_CHECKING:
    from linreg.plot import Figure


@dataclass
class Text:
    """Printed text, or the value of the last line."""

    text: str

    def html(self) -> Html:
        is_long = self.text.count("\n") > 24 or len(self.text) > 1500
        return tag(
            "pre",
            tag("span", self.text),  # keeps a first newline, which is dropped straight after <pre>
            class_="cell-text cell-long" if is_long else "cell-text",
            tabindex=0 if is_long else None,  # for the keyboard to scroll it
        )


@dataclass
class Note:
    """Something that the site says about the run."""

    text: str

    def html(self) -> Html:
        return tag("p", self.text, class_="cell-note")


@dataclass
class Trouble:
    """Something that is wrong with another cell, which this one needs."""

    text: str
    cell_id: str

    def html(self) -> Html:
        link = _link(tr("Go to that cell"), self.cell_id)
        return tag("p", self.text, " ", link, class_="cell-note cell-trouble")


@dataclass
class Drawing:
    """A `linreg.plot` figure and the controls that move it. Either may be missing."""

    figure: "Figure | None"
    controls: list[Control]

    def html(self) -> Html:
        from sitekit.runner.figure import figure_html  # slow to import: see Session.warm_up

        return figure_html(self.figure, self.controls)


@dataclass
class Picture:
    """A matplotlib figure."""

    png_base64: str

    def html(self) -> Html:
        source = f"data:image/png;base64,{self.png_base64}"
        return tag("img", src=source, alt=tr("A figure drawn with matplotlib"))


@dataclass
class Feedback:
    """What `linreg.check` said of an exercise."""

    message: str
    passed: bool
    written: bool
    change: str | None = None  # the repaired line, which the reader has to ask for
    line: int | None = None

    def html(self) -> Html:
        verdict = "right" if self.passed else "wrong" if self.written else "unwritten"
        change = self.change and tag(
            "details", tag("summary", tr("Show the change")), tag("pre", self.change)
        )
        return tag("div", self.message, change, class_="cell-feedback", data_verdict=verdict)


@dataclass
class Error:
    """An exception, with the reader's own lines that led to it."""

    name: str
    message: str
    trail: list[tuple[str, str, str]]  # where, the code there, and the id of any other cell
    line: int | None  # in the cell that was run
    hint: str | None = None
    repaired: str | None = None
    can_retry: bool = False

    def html(self) -> Html:
        return tag(
            "div",
            tag("p", self.hint, class_="cell-hint") if self.hint else None,
            button(tr("Repair"), "repair", value=self.repaired) if self.repaired else None,
            button(tr("Retry"), "run") if self.can_retry else None,
            *(_place(*place) for place in self.trail),
            tag("pre", tag("b", self.name), self.message and f": {self.message}"),
            class_="cell-error",
        )


def _place(where: str, code: str, cell_id: str) -> Html:
    return tag("pre", tag("b", _link(where, cell_id) if cell_id else where), " ", code)


def _link(text: str, cell_id: str) -> Html:
    return tag("a", text, href="#" + cell_id.replace("/", "-", 1), class_="cell-link")


Output = Text | Note | Trouble | Drawing | Picture | Feedback | Error
