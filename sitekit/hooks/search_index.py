"""Writes search.json at the root of each language."""

import json

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files

from sitekit import search
from sitekit.pages import page_name


def on_env(env: object, config: MkDocsConfig, files: Files) -> None:
    """Runs when every page has its HTML, just before static files are copied."""
    root = "" if config.theme["language"] == "ja" else "en/"
    pages = {
        page_name(file.src_uri): search.Page(page.url.removeprefix(root), page.content, page.meta)
        for file in files.documentation_pages()
        if (page := file.page) and page.content
    }
    content = json.dumps(search.index(pages), ensure_ascii=False, separators=(",", ":"))
    files.append(File.generated(config, f"{root}search.json", content=content))
