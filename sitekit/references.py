"""Fills in what one page says of others: chapter numbers, titles and links to the API.

This rewrites the Markdown, so it serves fences and notebooks as well as prose.
"""

import posixpath
import re

from linreg.i18n import language, tr
from sitekit import pages

_LINK = re.compile(r"\[(?P<text>[^\[\]\n]*)\]\((?P<path>[\w./-]+)\.md(?P<anchor>#[\w.-]+)?\)")
# Headings, links and other code are matched only to be passed over.
_API_NAME = re.compile(
    r"^#.*|\[[^\]\n]*\][(\[]|`(?P<name>linreg(?:\.\w+)+)[^`\n]*`|`[^`\n]+`", re.MULTILINE
)
_CONTENTS = re.compile(r"^```chapters\s+```$", re.MULTILINE)


def resolve(markdown: str, page: str) -> str:
    folder = posixpath.dirname(page)
    entries = api_entries()

    def page_link(link: re.Match[str]) -> str:
        target = posixpath.normpath(posixpath.join(folder, link["path"]))
        text = link["text"] or pages.title(target, language())
        if "#" in text:
            text = text.replace("#", str(pages.number(target)))
        if not link["text"]:
            text = text.replace("'", "’")  # the link may be inside a quoted YAML string
        return f"[{text}]({link['path']}.md{link['anchor'] or ''})"

    def api_link(code: re.Match[str]) -> str:
        address = code["name"] and _api_address(code["name"], entries)
        if not address or address == f"{page}.md":
            return code[0]
        return f"[{code[0]}]({posixpath.relpath(address, folder or '.')})"

    if page in pages.chapters():
        markdown = pages.TITLE.sub(rf"# {pages.number(page)}. \g<title>", markdown, count=1)
    markdown = _CONTENTS.sub(lambda _: _contents(), markdown)
    return _API_NAME.sub(api_link, _LINK.sub(page_link, markdown))


def api_entries() -> dict[str, str]:
    """The page of each documented name, such as "api/model" for "linreg.cost"."""
    return {
        name: page
        for page in pages.sections()["API"]
        for name in re.findall(r"^::: (\S+)", pages.read(page, "en")[0], re.MULTILINE)
    }


def _api_address(name: str, entries: dict[str, str]) -> str | None:
    """The entry for a name or for its class, or the page about a module."""
    for entry in (name, name.rpartition(".")[0]):
        if entry in entries:
            return f"{entries[entry]}.md#{entry}"
    inside = (page for entry, page in entries.items() if entry.startswith(f"{name}."))
    return next((f"{page}.md" for page in inside), None)


def duration(page: str) -> str:
    """How long a page takes, as HTML that shows the time for the reader's route."""
    meta = pages.front_matter(page, language())
    if "minutes" not in meta:
        return ""
    whole = tr("about {minutes} min", minutes=meta["minutes"])
    if "minutes_without_code" not in meta:
        return whole
    short = tr("about {minutes} min", minutes=meta["minutes_without_code"])
    return f'<span class="with-code">{whole}</span><span class="no-code">{short}</span>'


def _contents() -> str:
    """The `chapters` fence: the whole course as a list."""
    rows = []
    for page in pages.course():
        meta = pages.front_matter(page, language())
        notes = (meta.get("summary") or meta.get("description"), duration(page))
        place = f'data-number="{pages.number(page)}"' if page in pages.chapters() else ""
        route = "" if pages.has_routes(page) else 'class="with-code"'
        note = " · ".join(filter(None, notes))
        rows.append(f'<li markdown="span" {place}{route}>[]({page}.md)<small>{note}</small></li>')
    return "\n".join(['<ul class="lr-chapters" markdown="block">', *rows, "</ul>"])
