"""Under `mkdocs serve`, converts only the pages that have changed.

MkDocs converts every page on each rebuild. Its `--dirty` option doesn't, but leaves pages stale
when a cell or `linreg` changes, so this compares everything that a page is made from.
"""

from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

from sitekit import fresh

# All that `Page.render` sets.
_RESULTS = ("content", "toc", "_title_from_render", "present_anchor_ids", "links_to_anchors")

_converted: dict[str, tuple[object, dict[str, Any]]] = {}


def on_pre_build(config: MkDocsConfig) -> None:
    # mkdocstrings writes the styles of only the handlers that this build has asked for.
    config.plugins["mkdocstrings"].get_handler("python")  # type: ignore[attr-defined]


def on_pre_page(page: Page, **_: object) -> None:
    convert = page.render

    def render(config: MkDocsConfig, files: Files) -> None:
        key, results = _converted.get(page.file.src_uri, (None, {}))
        if key != (page.markdown, fresh.inputs()):
            convert(config, files)
            return
        vars(page).update(results)
        links = (page.links_to_anchors or {}).items()
        page.links_to_anchors = {files.src_uris[old.src_uri]: anchors for old, anchors in links}

    page.render = render  # type: ignore[method-assign]


@event_priority(-100)  # after autorefs has turned references into links
def on_env(env: object, files: Files, **_: object) -> None:
    for file in files.documentation_pages():
        if page := file.page:
            results = {name: getattr(page, name) for name in _RESULTS}
            _converted[file.src_uri] = (page.markdown, fresh.inputs()), results
