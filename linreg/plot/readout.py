"""Lines of a formula with the current numbers in it, in the colours of their symbols."""

import re
from dataclasses import dataclass
from string import Formatter

import numpy as np

from linreg.arrays import as_real
from linreg.errors import LinregError
from linreg.i18n import tr
from linreg.plot import svg
from linreg.plot.given import refuse
from linreg.plot.notation import number

SYMBOL_COLOURS = {"θ₀": "theta0", "θ₁": "theta1", "h": "line", "J": "error", "α": "path"}
FIELD_COLOURS = {"theta0": "theta0", "theta1": "theta1", "h": "line", "J": "error", "alpha": "path"}

_SYMBOL = re.compile(r"(θ₀|θ₁|α|(?<![A-Za-z])[hJ](?![A-Za-z]))")
_SPEC = re.compile(r"(<?)(\+?)(\d*)(.*)")
_SCRIPT = re.compile("[₀-₉]+|[⁻⁰¹²³⁴-⁹]+")
_LEVEL = str.maketrans("₀₁₂₃₄₅₆₇₈₉⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789−0123456789")


@dataclass(frozen=True)
class Span:
    """A run of text in one colour. A number keeps `width` characters free, so nothing jumps."""

    text: str
    colour: str = "ink"
    width: int = 0
    align: str = "right"


class Line(tuple[Span, ...]):
    """One line of a formula. `str()` gives its plain text."""

    def __str__(self) -> str:
        return "".join(span.text for span in self)


def formula(template: str, /, **values: object) -> list[Line]:
    """A formula or a remark with the current numbers in it, for `Figure.caption`.

    The symbols θ₀, θ₁, h, J and α get their colours, as do the fields `theta0`, `theta1`, `h`,
    `J` and `alpha`. A field with a width, like `{J:5.2f}` or `{J:<5.2f}`, keeps that much room as
    its number changes. One with a plus, like `{theta1:+.2f}`, is a term to add or subtract.

    Args:
        template: One or more lines, with fields as for `str.format`.
        **values: The number or text for each field.

    Returns:
        The lines.

    Examples:
        >>> print(*formula("y = 1 {theta1:+.1f}x", theta1=-2))
        y = 1 − 2.0x
    """
    try:
        return [_line(text, values) for text in tr(str(template)).splitlines()]
    except LinregError:
        raise
    except ValueError as error:
        raise refuse("template", template, tr("text with fields such as {J:.2f}")) from error


def lines_of(given: object) -> list[Line]:
    """A formula's lines as they are, and anything else as `print` would write it."""
    listed = [given] if isinstance(given, Line) or not isinstance(given, list) else given
    if all(isinstance(line, Line) for line in listed):
        return listed  # type: ignore[return-value]
    return [Line([Span(text)]) for text in str(given).split("\n")]


def as_html(line: Line) -> str:
    """One line as a block of HTML."""
    return f"<div>{''.join(map(_span_html, line))}</div>"


def as_svg(line: Line, x: float, y: float) -> str:
    """One line as SVG text."""
    spans = (f'<tspan fill="{svg.paint(s.colour)}">{svg.escape(s.text)}</tspan>' for s in line)
    return f'<text x="{x}" y="{y}" xml:space="preserve">{"".join(spans)}</text>'


def _line(template: str, values: dict[str, object]) -> Line:
    spans: list[Span] = []
    for words, name, spec, _ in Formatter().parse(template):
        parts = filter(None, _SYMBOL.split(words))
        spans += [Span(part, SYMBOL_COLOURS.get(part, "ink")) for part in parts]
        if name is not None:
            if name not in values:
                raise LinregError(tr("The formula has no value for {{{name}}}.", name=name))
            spans += _field(values[name], spec or "", FIELD_COLOURS.get(name.split("_")[0], "ink"))
    return Line(spans)


def _field(value: object, spec: str, colour: str) -> list[Span]:
    real = as_real(value.item() if isinstance(value, np.ndarray) and not value.ndim else value)
    if real is None:
        return [Span(str(value), colour)]
    left, as_term, width, digits = _SPEC.findall(spec)[0]
    written = number(real, ".0f" if digits == "d" else digits or ".4g")
    sign = [Span("− " if written.startswith("−") else "+ ")] if as_term else []
    shown = written.lstrip("−") if as_term else written
    return [*sign, Span(shown, colour, int(width or 0), "left" if left else "right")]


def _span_html(span: Span) -> str:
    content = _SCRIPT.sub(_script_html, svg.escape(span.text))
    # Many fonts draw the bar of a mean beside its letter.
    for mean, letter in (("x̄", "x"), ("ȳ", "y")):
        content = content.replace(mean, f'<span style="text-decoration:overline">{letter}</span>')
    style = "" if span.colour == "ink" else f"color:{svg.paint(span.colour)};"
    if span.width:
        style += f"display:inline-block;min-width:{span.width}ch;text-align:{span.align}"
    return f'<span style="{style}">{content}</span>' if style else content


def _script_html(match: re.Match[str]) -> str:
    tag = "sub" if "₀" <= match[0][0] <= "₉" else "sup"
    return f'<{tag} style="font-size:.7em;line-height:0">{match[0].translate(_LEVEL)}</{tag}>'
