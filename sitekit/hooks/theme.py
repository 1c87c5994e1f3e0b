"""Publishes the theme's files, and gives its templates what they need."""

import zlib
from functools import cache

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import event_priority
from mkdocs.structure.files import File, Files

from linreg.i18n import tr
from sitekit import pages, references
from sitekit.markdown import routes
from sitekit.markdown.inline import render_inline
from sitekit.theme import assets

# Material's search, palettes and source maps, none of which a page asks for.
_UNUSED = ("/lunr/", "/workers/", "/palette.", "/favicon.png", ".map")


@event_priority(-110)  # after the i18n plugin, which fails on generated files
def on_files(files: Files, config: MkDocsConfig) -> None:
    for file in list(files):
        if file.src_uri.startswith("assets/") and any(part in file.src_uri for part in _UNUSED):
            files.remove(file)
    # mkdocstrings adds its stylesheet once for each language.
    config.extra_css = list(dict.fromkeys(config.extra_css))
    for font in assets.fonts():
        files.append(File.generated(config, f"assets/fonts/{font.name}", abs_src_path=str(font)))
    for suffix, content in (("css", assets.stylesheet()), ("js", assets.script())):
        # Named by content, so that no browser pairs a new page with an old file.
        uri = f"assets/theme.{zlib.crc32(content.encode()):08x}.{suffix}"
        files.append(File.generated(config, uri, content=content))
        config.extra[f"theme_{suffix}"] = uri


def on_env(env: Environment, **_: object) -> None:
    env.filters["inline"] = render_inline
    env.globals.update(
        tr=tr,
        page_name=pages.page_name,
        course=pages.course,
        has_routes=pages.has_routes,
        tasks=cache(pages.tasks),  # every page's navigation asks for them all
        duration=references.duration,
        route_switch=routes.switch,
    )
