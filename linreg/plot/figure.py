"""A figure: panels with a caption, shown on the site, in a notebook or as a file."""

import builtins
import os
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from linreg.errors import LinregError
from linreg.i18n import language, tr
from linreg.plot import marks, readout, svg
from linreg.plot.given import one_input, one_of, refuse
from linreg.plot.marks import Hypothesis
from linreg.plot.panel import HEIGHT, WIDTH, Panel
from linreg.plot.readout import Line

# Away from the site a figure brings its own paper, since its colours assume a light one.
_STANDALONE = "background:#fff;color:#222;font-family:system-ui,sans-serif"
# On the narrowest phones the text shrinks, so that no line wraps as its numbers change.
_CAPTION = "font-size:min(1em,4.7cqw);font-variant-numeric:tabular-nums;white-space:pre-wrap"
_GAP, _LINE_HEIGHT = 12, 20


@dataclass(frozen=True, repr=False)
class Figure:
    """One or more pictures, with formulas below. A cell or a notebook shows it as it is.

    Attributes:
        panels: The pictures. Each has `.svg()` and, in words, a `.description`.
        lines: The lines of the caption.
    """

    panels: tuple[Panel, ...]
    lines: tuple[Line, ...] = ()

    @np.errstate(all="ignore")
    def line(
        self, h: Hypothesis, label: str = "", style: Literal["solid", "dashed", "faint"] = "solid"
    ) -> "Figure":
        """The same figure with one more line or curve in its first picture.

        Args:
            h: [θ₀, θ₁], a function of x for a curve, or rows [θ₀, θ₁] for many lines.
            label: Its name in the legend.
            style: `"solid"`, `"dashed"` or `"faint"`.

        Returns:
            A new figure.

        Examples:
            >>> from linreg import plot
            >>> figure = plot.scatter([0, 1, 2], [0, 1, 4])
            >>> figure = figure.line([0, 2], "line").line(lambda x: x**2, "curve", "dashed")
        """
        figure, panel = self._to_draw_on()
        marks.draw_line(panel, h, one_of(style, "style", marks.LINE_STYLES), label)
        return figure

    @np.errstate(all="ignore")
    def points(
        self,
        x: ArrayLike,
        y: ArrayLike,
        label: str = "",
        style: Literal["solid", "faint", "ring"] = "solid",
    ) -> "Figure":
        """The same figure with more points in its first picture. The axes stay as they are.

        Args:
            x: The inputs, shape (m,).
            y: The targets, shape (m,).
            label: Its name in the legend.
            style: `"solid"`, `"faint"` or `"ring"`.

        Returns:
            A new figure.
        """
        (figure, panel), (xs, ys) = self._to_draw_on(), one_input(x, y)
        marks.draw_points(panel, xs, ys, "data", one_of(style, "style", marks.POINT_STYLES), label)
        marks.describe_points(panel, xs, ys)
        return figure

    @np.errstate(all="ignore")
    def band(self, low: Hypothesis, high: Hypothesis, label: str = "") -> "Figure":
        """The same figure with a shaded band in its first picture.

        Args:
            low: The lower edge: [θ₀, θ₁] or a function of x.
            high: The upper edge.
            label: Its name in the legend.

        Returns:
            A new figure.
        """
        figure, panel = self._to_draw_on()
        marks.draw_band(panel, low, high, label)
        return figure

    def caption(self, *formulas: object) -> "Figure":
        """The same figure with more lines below it.

        Args:
            *formulas: Results of `plot.formula` and of `plot.formulas`, or anything to print.

        Returns:
            A new figure.
        """
        added = (line for given in formulas for line in readout.lines_of(given))
        return Figure(self.panels, (*self.lines, *added))

    def show(self) -> None:
        """Show the figure now, even from inside a loop or a function.

        A script has nowhere to draw, so there it prints the figure's description: use `save`.
        """
        getattr(builtins, "display", print)(self)  # notebooks and the site's cells provide it

    def readout_html(self) -> str:
        """The caption as HTML, or "" if there is none."""
        lines = "".join(map(readout.as_html, self.lines))
        return lines and (
            f'<div style="container-type:inline-size"><div style="{_CAPTION}">{lines}</div></div>'
        )

    def svg(self) -> str:
        """The whole figure as one SVG image, with its panels in a row."""
        width = len(self.panels) * (WIDTH + _GAP) + _GAP
        height = HEIGHT + 2 * _GAP + _LINE_HEIGHT * len(self.lines)
        parts = [
            f'<svg x="{_GAP + n * (WIDTH + _GAP)}" y="{_GAP}" width="{WIDTH}" height="{HEIGHT}">'
            f"{panel.svg()}</svg>"
            for n, panel in enumerate(self.panels)
        ]
        parts += [
            readout.as_svg(line, 2 * _GAP, _GAP + HEIGHT + n * _LINE_HEIGHT)
            for n, line in enumerate(self.lines, start=1)
        ]
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
            f'width="{1.5 * width:g}" height="{1.5 * height:g}" xml:lang="{language()}" '
            f'font-size="12" style="{_STANDALONE}">'
            f'<rect width="100%" height="100%" fill="#fff"/>{_plain("".join(parts))}</svg>'
        )

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the figure to a file.

        Args:
            path: A name that ends in `.svg` or `.html`.
        """
        from pathlib import Path  # slow to import, and no frame needs it

        if not isinstance(path, str | os.PathLike):
            raise refuse("path", path, tr("the name of a file"))
        file = Path(path)
        if file.suffix.lower() == ".svg":
            file.write_text(self.svg(), "utf-8")
        elif file.suffix.lower() == ".html":
            file.write_text(self._page(file.stem), "utf-8")
        else:
            raise LinregError(
                tr('A figure is saved as .svg or .html, but the name is "{name}".', name=file.name)
            )

    def __repr__(self) -> str:
        captions = ("".join(span.text for span in line) for line in self.lines)
        return "\n".join([*(panel.description for panel in self.panels), *captions])

    def _repr_html_(self) -> str:
        panels = "".join(
            f'<div style="flex:1 1 260px;max-width:440px">{panel.svg()}</div>'
            for panel in self.panels
        )
        return (
            f'<div lang="{language()}" style="{_STANDALONE};padding:12px;line-height:1.6">'
            f'<div style="display:flex;flex-wrap:wrap;gap:12px">{panels}</div>'
            f"{self.readout_html()}</div>"
        )

    def _to_draw_on(self) -> tuple["Figure", Panel]:
        first = self.panels[0].copy()
        return Figure((first, *self.panels[1:]), self.lines), first

    def _page(self, title: str) -> str:
        return (
            f'<!doctype html><html lang="{language()}"><meta charset="utf-8">'
            '<meta name="viewport" content="width=device-width,initial-scale=1">'
            f"<title>{svg.escape(title)}</title>{self._repr_html_()}</html>"
        )


def side_by_side(*figures: Figure) -> Figure:
    """Join figures into one, keeping their captions.

    Args:
        *figures: The figures, in order.

    Returns:
        A figure with all their panels.

    Examples:
        >>> from linreg import plot
        >>> x, y = [0, 1, 2], [1, 3, 4]
        >>> both = side_by_side(plot.scatter(x, y), plot.contours(x, y))
        >>> len(both.panels)
        2
    """
    if not figures or not all(isinstance(figure, Figure) for figure in figures):
        raise LinregError(tr("side_by_side needs one or more figures, separated by commas."))
    return Figure(
        tuple(panel for figure in figures for panel in figure.panels),
        tuple(line for figure in figures for line in figure.lines),
    )


def _plain(markup: str) -> str:
    """The markup with fixed colours, since drawing programs know no CSS variables."""
    for colour, value in svg.COLOURS.items():
        markup = markup.replace(f'="{svg.paint(colour)}"', f'="{value}"')
    return markup
