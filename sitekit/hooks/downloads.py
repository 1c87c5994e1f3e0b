"""Publishes what a reader can download: notebooks, the wheel they install, and licences."""

from functools import lru_cache

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

from sitekit import fresh, licences
from sitekit.notebook import notebook
from sitekit.pages import course, page_name
from sitekit.wheel import EARLIER_VERSIONS, wheel


@event_priority(-110)  # after the i18n plugin, which fails on generated files
def on_files(files: Files, config: MkDocsConfig) -> None:
    for built in map(wheel, (None, *EARLIER_VERSIONS)):
        files.append(File.generated(config, built.name, abs_src_path=str(built)))
    # The byte order mark names the encoding on servers that don't.
    text = licences.text().encode("utf-8-sig")
    files.append(File.generated(config, "licences.txt", content=text))


@lru_cache(maxsize=64)
def _notebook(name: str, markdown: str, page_url: str, wheel_url: str, cache_key: str) -> str:
    return notebook(name, markdown, page_url, wheel_url)


def on_page_markdown(markdown: str, page: Page, config: MkDocsConfig, files: Files) -> str:
    wheel_url = f"{config.site_url}{wheel().name}"
    name = page_name(page.file.src_uri)
    if name in course()[:-1]:
        page.meta["notebook"] = uri = f"{page.url}{name}.ipynb"
        page_url = f"{config.site_url}{page.url}"
        content = _notebook(name, markdown, page_url, wheel_url, cache_key=fresh.inputs())
        files.append(File.generated(config, uri, content=content))
    return markdown.replace("WHEEL_URL", wheel_url)
