"""Tells `linreg`, the theme and the Markdown extensions which language and page are being built."""

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import event_priority
from mkdocs.structure.pages import Page

from linreg.i18n import add_catalogue, language, set_language
from sitekit import fresh, references
from sitekit.pages import page_name
from sitekit.paths import DOCS, SITEKIT


@event_priority(100)
def on_config(config: MkDocsConfig) -> None:
    """Runs once for each language, before any plugin."""
    fresh.refresh()
    i18n = config.plugins["i18n"]
    set_language(i18n.current_language or i18n.default_language)  # type: ignore[attr-defined]
    add_catalogue(SITEKIT / "locale")
    add_catalogue(DOCS / "locale")
    config.theme["language"] = language()
    config.plugins["mkdocstrings"].config["locale"] = language()


@event_priority(100)  # before a notebook is made of it
def on_page_markdown(markdown: str, page: Page, config: MkDocsConfig, **_: object) -> str:
    name = page_name(page.file.src_uri)
    config.mdx_configs["sitekit.markdown.values"] = {"page": name}
    return references.resolve(markdown, name)
