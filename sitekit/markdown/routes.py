"""The two routes through the course. The class `with-code` or `no-code` keeps a passage to one.

On a heading it covers the whole section. theme/styles/route.css hides the other route's passages.
"""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.treeprocessors import Treeprocessor

from linreg.i18n import tr
from sitekit.markdown.fence import fence
from sitekit.runner.markup import Html, tag


def switch() -> Html:
    """The buttons that theme/scripts/route.ts listens to."""
    return tag(
        "div",
        tag("button", tr("With code"), type="button", data_choose_route="code"),
        tag("button", tr("Without code"), type="button", data_choose_route="no-code"),
        class_="lr-route",
        role="group",
        aria_label=tr("How to take the course"),
    )


@fence
def route(body: str, md: Markdown) -> str:
    return switch()


def _level(element: Element) -> int:
    return int(element.tag[1]) if re.fullmatch("h[1-6]", element.tag) else 7


def _route_of(element: Element) -> str | None:
    classes = element.get("class", "").split()
    return next((name for name in ("with-code", "no-code") if name in classes), None)


class _SectionWrapper(Treeprocessor):
    def run(self, root: Element) -> None:
        self.root = root
        section, level = None, 0
        for element in list(root):
            if _level(element) <= level:
                section, level = None, 0
            if section is None and _level(element) < 7 and (name := _route_of(element)):
                section, level = Element("div", {"class": name}), _level(element)
                root.insert(list(root).index(element), section)
            if section is not None:
                root.remove(element)
                section.append(element)


class RoutesExtension(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        md.treeprocessors.register(_SectionWrapper(md), "routes", 7)  # after "attr_list"


makeExtension = RoutesExtension


def outside_code(markdown: str) -> str:
    """The plain text of all that is not marked `with-code`."""

    def texts(element: Element) -> Iterator[str]:
        if _route_of(element) != "with-code":
            yield element.text or ""
            for child in element:
                yield from texts(child)
        yield element.tail or ""

    blocks = ["admonition", "attr_list", "md_in_html", "pymdownx.details"]
    md = Markdown(extensions=[*blocks, RoutesExtension()])
    md.convert(markdown)
    wrapper = md.treeprocessors["routes"]
    assert isinstance(wrapper, _SectionWrapper)
    return "".join(texts(wrapper.root))
