"""Publishes the theme's files."""

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import event_priority
from mkdocs.structure.files import File, Files

from sitekit.theme import assets


@event_priority(-110)  # after the i18n plugin, which fails on generated files
def on_files(files: Files, config: MkDocsConfig) -> None:
    files.append(File.generated(config, "assets/theme.css", content=assets.stylesheet()))
    for font in assets.fonts():
        files.append(File.generated(config, f"assets/fonts/{font.name}", abs_src_path=str(font)))
