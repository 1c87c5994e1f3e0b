"""MkDocs glue for the cells: adds their files to the site, and their settings to each page."""

import re
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url

from sitekit.runtime.assets import Assets

_assets: Assets
_tasks: dict[str, list[str]] = {}


def on_pre_build(config: MkDocsConfig) -> None:
    global _assets
    _assets = Assets()
    _tasks.clear()


def on_page_content(html: str, page: Page, config: MkDocsConfig, files: Files) -> None:
    if tasks := re.findall(r'data-task="([^"]+)"', html):
        _tasks[page.url] = tasks


def on_post_page(output: str, page: Page, config: MkDocsConfig) -> str:
    root = get_relative_url(".", page.url).rstrip("/") + "/"
    # Instant navigation replaces the article, so each page's settings go inside it.
    output = output.replace("</article>", _assets.settings(root, _tasks) + "</article>", 1)
    return output.replace("</head>", _assets.head(root) + "</head>", 1)


def on_post_build(config: MkDocsConfig) -> None:
    _assets.copy_to(Path(config.site_dir))
