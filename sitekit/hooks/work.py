"""MkDocs glue for the reader's work and the teachers' page."""

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url

from sitekit.pages import page_name
from sitekit.work import data_files, outline


def on_page_markdown(markdown: str, page: Page, config: MkDocsConfig, files: Files) -> None:
    if page_name(page.file.src_uri) == "teachers":
        for name, data in data_files.data_sets().items():
            content = data_files.as_csv(data)
            files.append(File.generated(config, f"{page.url}{name}.csv", content=content))


def on_page_context(context: object, page: Page, config: MkDocsConfig, nav: Navigation) -> None:
    if page_name(page.file.src_uri) == "my-work":
        pages = [
            outline.Built(
                page_name(other.file.src_uri),
                str(other.title),
                get_relative_url(other.url, page.url),
                other.content or "",
            )
            for other in nav.pages
        ]
        page.content = outline.fill(page.content or "", pages)
