"""HTML in which every plain string stays text."""

from html import escape

_VOID = {"img", "input", "link"}


class Html(str):
    """A string that is HTML already, and so is not escaped again."""


def join(*children: str | None) -> Html:
    """The children one after another, without any that are None."""
    parts = (child if isinstance(child, Html) else escape(child) for child in children if child)
    return Html("".join(parts))


def tag(name: str, /, *children: str | None, **attributes: object) -> Html:
    """One element. `data_cell=` gives data-cell and `class_=` class; True stands alone."""
    written = "".join(
        " "
        + key.rstrip("_").replace("_", "-")
        + ("" if value is True else f'="{escape(str(value))}"')
        for key, value in attributes.items()
        if value is not None and value is not False
    )
    if name in _VOID:
        return Html(f"<{name}{written}>")
    return Html(f"<{name}{written}>{join(*children)}</{name}>")


def button(label: str, action: str, **attributes: object) -> Html:
    """A button that the browser code knows by its action."""
    return tag("button", label, type="button", data_action=action, **attributes)
