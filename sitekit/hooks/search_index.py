"""Writes search.json at the root of each language."""

import json

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files

from sitekit import search


def on_env(env: object, config: MkDocsConfig, files: Files) -> None:
    """Runs when every page has its HTML, just before static files are copied."""
    root = "" if config.theme["language"] == "ja" else "en/"
    index = [
        {
            "url": page.url.removeprefix(root),
            "keywords": [str(word) for word in page.meta.get("keywords", [])],
            "sections": search.sections(page.content or ""),
        }
        for file in files.documentation_pages()
        if (page := file.page)
    ]
    content = json.dumps(index, ensure_ascii=False)
    files.append(File.generated(config, f"{root}search.json", content=content))
