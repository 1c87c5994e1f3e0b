"""A figure: panels with a caption, shown on the site, in a notebook or as a file."""

import builtins
import os
from dataclasses import dataclass

from linreg.errors import LinregError
from linreg.i18n import language, tr
from linreg.plot import readout, svg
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

    def caption(self, *formulas: list[Line] | str) -> "Figure":
        """The same figure with more lines below it.

        Args:
            *formulas: Plain text, or results of `plot.formula` and of `plot.formulas`.

        Returns:
            A new figure.
        """
        lines = list(self.lines)
        for given in formulas:
            lines += [Line([readout.Span(given)])] if isinstance(given, str) else given
        return Figure(self.panels, tuple(lines))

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
