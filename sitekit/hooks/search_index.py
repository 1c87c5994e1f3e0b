"""Writes search.json at the root of each language."""

import json

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files

from sitekit import search
from sitekit.pages import page_name


def on_env(env: object, config: MkDocsConfig, files: Files) -> None:
    """Runs when every page has its HTML, just before static files are copied."""
    root = "" if config.theme["language"] == "ja" else "en/"
    sections: list[search.Section] = []
    terms: list[search.Term] = []
    for file in files.documentation_pages():
        if file.page and (html := file.page.content):
            name = page_name(file.src_uri)
            own = list(search.sections(name, file.page.url.removeprefix(root), html))
            own[0]["keywords"] += map(str, file.page.meta.get("keywords", []))
            sections += own
            terms += search.terms(html) if name == "glossary" else []
    content = json.dumps({"sections": sections, "terms": terms}, ensure_ascii=False)
    files.append(File.generated(config, f"{root}search.json", content=content))
