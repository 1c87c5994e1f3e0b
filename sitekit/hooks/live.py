"""MkDocs glue for the cells: adds their files to the site, and their settings to each page."""

import os
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import event_priority
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url

from sitekit.runtime.assets import Assets

_assets: Assets
_is_preview = False


def on_startup(command: str, dirty: bool) -> None:
    global _is_preview
    _is_preview = command == "serve"


def on_pre_build(config: MkDocsConfig) -> None:
    global _assets
    records = not _is_preview and os.environ.get("LINREG_FRAMES") != "off"
    _assets = Assets(records=records, keeps_offline=not _is_preview)


def on_post_page(output: str, page: Page, config: MkDocsConfig) -> str:
    return _assets.add_to(output, root=get_relative_url(".", page.url).rstrip("/") + "/")


@event_priority(-90)  # the offline copy lists what every other hook has written
def on_post_build(config: MkDocsConfig) -> None:
    _assets.copy_to(Path(config.site_dir), config.site_name)
