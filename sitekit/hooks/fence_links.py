"""Resolves and checks links such as `cost.md#squares` inside fences, where MkDocs doesn't look."""

import posixpath
import re

from mkdocs.exceptions import PluginError
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

_LINK = re.compile(r'<a href="(?P<path>[\w./-]+\.md)(?P<anchor>#[^"]+)?"')


def on_page_content(html: str, page: Page, files: Files, **_: object) -> str:
    def resolve(link: re.Match[str]) -> str:
        uri = posixpath.normpath(posixpath.join(posixpath.dirname(page.file.src_uri), link["path"]))
        if not (target := files.src_uris.get(uri)):
            raise PluginError(f"the link to {link['path']} leads to no page")
        if link["anchor"] and page.links_to_anchors is not None:
            anchors = page.links_to_anchors.setdefault(target, {})
            anchors[link["anchor"][1:]] = link["path"] + link["anchor"]
        return f'<a href="{target.url_relative_to(page.file)}{link["anchor"] or ""}"'

    return _LINK.sub(resolve, html)
