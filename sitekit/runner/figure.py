"""A figure with its controls, as the HTML that browser/figure.ts brings to life."""

import json
import math

from linreg.controls import Choice, Control, Draggable, Player, Slider
from linreg.i18n import tr
from linreg.plot import Figure
from linreg.plot.panel import Panel
from sitekit.runner.markup import Html, button, join, tag


def figure_html(figure: Figure | None, controls: list[Control]) -> Html:
    points = {control.label: control for control in controls if isinstance(control, Draggable)}
    panels = figure.panels if figure else []
    return tag(
        "div",
        tag("div", *(_panel(panel, points) for panel in panels), class_="figure-panels"),
        tag("div", *map(_control, controls), class_="figure-controls"),
        tag("div", Html(figure.readout_html()) if figure else None, class_="figure-readout"),
        class_="figure",
    )


def _panel(panel: Panel, points: dict[str, Draggable]) -> Html:
    handles = (
        tag(
            "button",
            type="button",
            class_="figure-handle",
            style=f"left:{handle.left:.2%};top:{handle.top:.2%}",
            aria_label=tr(
                "{label}, at {x:.3g}, {y:.3g}. Move it with the arrow keys.",
                label=tr(point.label),
                x=point.value[0],
                y=point.value[1],
            ),
            data_control=point.label,
            data_point=json.dumps(
                {
                    "value": point.value,
                    "x": point.x,
                    "y": point.y,
                    "step": point.step,
                    "extent": panel.extent,
                }
            ),
        )
        for handle in panel.handles
        if (point := points.get(handle.label))
    )
    return tag("div", Html(panel.svg()), *handles, class_="figure-panel")


def _control(control: Control) -> Html | None:
    match control:
        case Slider(label, low, high, value, log=True):
            logs = map(math.log10, (low, high, value))
            return _range(label, f"{value:.3g}", *logs, step="any", data_log=True)
        case Slider(label, low, high, value, step):
            return _range(label, f"{value:.6g}", low, high, value, step=step or "any")
        case Player(label, last, value, autoplay):
            return tag(
                "div",
                button(tr("Play"), "play", data_playing=tr("Pause"), data_paused=tr("Play")),
                button("‹", "back", aria_label=tr("One step back")),
                button("›", "forward", aria_label=tr("One step forward")),
                _range(label, str(value), 0, last, value, step=1),
                class_="figure-player",
                data_autoplay=autoplay,
            )
        case Choice():
            return _choice(control)
    return None  # a point's handle is on its panel


def _range(
    label: str, shown: str, low: float, high: float, value: float, /, **extra: object
) -> Html:
    slider = tag(
        "input",
        type="range",
        min=low,
        max=high,
        **extra,
        value=value,
        aria_valuetext=shown,
        data_control=label,
    )
    number = tag("span", shown.replace("-", "−"), class_="figure-value", aria_hidden="true")
    return tag("label", tag("span", tr(label)), slider, number, class_="figure-slider")


def _choice(choice: Choice) -> Html:
    options = (
        button(
            tr(str(option)),
            "choose",
            value=index,
            data_control=choice.label,
            aria_pressed=str(option is choice.value).lower(),
        )
        for index, option in enumerate(choice.options)
    )
    name = tr(choice.label)
    return tag(
        "div",
        tag("span", name),
        join(*options),
        class_="figure-choice",
        role="group",
        aria_label=name,
    )
