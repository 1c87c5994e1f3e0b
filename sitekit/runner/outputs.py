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
        # The span keeps a first newline, which the HTML parser drops straight after <pre>.
        return tag("pre", tag("span", self.text), class_="cell-text")


@dataclass
class Note:
    """Something that the site says about the run."""

    text: str

    def html(self) -> Html:
        return tag("p", self.text, class_="cell-note")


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

    def html(self) -> Html:
        verdict = "right" if self.passed else "wrong" if self.written else "unwritten"
        return tag("p", self.message, class_="cell-feedback", data_verdict=verdict)


@dataclass
class Error:
    """An exception, with the reader's own lines that led to it."""

    name: str
    message: str
    trail: list[tuple[str, str]]  # where, and the code there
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
            *(tag("pre", tag("b", where), " ", code) for where, code in self.trail),
            tag("pre", tag("b", self.name), self.message and f": {self.message}"),
            class_="cell-error",
        )


Output = Text | Note | Drawing | Picture | Feedback | Error
