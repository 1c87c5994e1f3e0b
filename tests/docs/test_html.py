"""What the built files must and must not hold."""

import re
from urllib.parse import unquote, urljoin, urlsplit

import pytest
from bs4 import BeautifulSoup

from sitekit.paths import DOCS

# Most of a page by far, and slow to parse.
DRAWINGS = re.compile(r"<(math|svg)\b.*?</\1>", re.DOTALL)


@pytest.fixture(scope="module")
def pages(site):
    """Each page by its path, such as "/en/cost/"."""
    return {
        "/" + file.relative_to(site).as_posix().removesuffix("index.html"): BeautifulSoup(
            DRAWINGS.sub("", file.read_text("utf-8")), "html.parser"
        )
        for file in site.rglob("index.html")
    }


def test_each_markdown_file_is_a_page_and_no_source_is_published(pages, site):
    assert len(pages) == len([*DOCS.glob("ja/**/*.md"), *DOCS.glob("en/**/*.md")])
    assert [file for file in site.rglob("*") if file.suffix in (".py", ".toml", ".md")] == []


def test_no_markup_is_left_unrendered(pages):
    stray = [
        (path, text.strip())
        for path, page in pages.items()
        for text in page.article.find_all(string=re.compile(r"\$|\*\*|@\{|\{#|```|:::|!!!"))
        if not text.find_parent(["code", "pre"])
    ]
    assert stray == []


def test_japanese_paragraphs_have_no_line_breaks(pages):
    broken = [
        (path, found[0])
        for path, page in pages.items()
        for paragraph in page.article.select("p")
        if not paragraph.br and (found := re.search(r".{0,9}[、-ヿ一-鿿]\n.", paragraph.text))
    ]
    assert broken == []


def test_every_link_inside_the_site_leads_somewhere(pages, site):
    """MkDocs checks only the links in Markdown, not those of templates and fences."""
    ids = {path: {tag["id"] for tag in page.select("[id]")} for path, page in pages.items()}
    broken = []
    for path, page in pages.items():
        for tag in page.select("[href], [src]"):
            target = urlsplit(urljoin(path, tag.get("href") or tag["src"]))
            if target.scheme:
                continue
            if target.path in ids:
                exists = not target.fragment or unquote(target.fragment) in ids[target.path]
            else:
                exists = (site / target.path.lstrip("/")).is_file()
            if not exists:
                broken.append((path, target.geturl()))
    assert broken == []


def test_pages_link_within_their_own_language(pages):
    for path, page in pages.items():
        targets = {urljoin(path, a["href"]).split("#")[0] for a in page.select("main a[href]")}
        languages = {target.startswith("/en/") for target in targets & pages.keys()}
        assert languages == {path.startswith("/en/")}, path


def test_pages_load_nothing_from_another_host(pages):
    loaded = "[src], link[rel=stylesheet], link[rel=icon], link[rel=preconnect]"
    tags = (tag for page in pages.values() for tag in page.select(loaded))
    assert [tag for tag in tags if urlsplit(tag.get("src") or tag["href"]).netloc] == []


def test_each_page_has_its_own_title_description_and_hreflang(pages):
    root = pages["/"].select_one("link[rel=canonical]")["href"].rstrip("/")
    for path, page in pages.items():
        japanese = path.removeprefix("/en")
        assert page.html["lang"] == ("ja" if path == japanese else "en")
        twins = {link["hreflang"]: link["href"] for link in page.select("link[hreflang]")}
        assert twins == {"ja": root + japanese, "en": f"{root}/en{japanese}"}
    assert len({page.title.text for page in pages.values()}) == len(pages)
    descriptions = {page.select_one("meta[name=description]")["content"] for page in pages.values()}
    assert len(descriptions) == len(pages)


def test_the_404_page_speaks_both_languages_and_needs_no_other_file(site):
    page = BeautifulSoup((site / "404.html").read_text("utf-8"), "html.parser")
    assert "ページが見つかりません" in page.main.text and "Page not found" in page.main.text
    japanese, english = (link["href"] for link in page.select("a"))
    assert english == japanese + "en/"
    assert not page.select("[src], link[rel=stylesheet]")


@pytest.mark.parametrize(
    "name",
    [
        "Pyodide",
        "CPython",
        "numpy",
        "normalizer",
        "calamine",
        "codemirror",
        "lezer",
        "morphdom",
        "fflate",
        "katex",
        "mkdocs-material",
        "RxJS",
    ],
)
def test_redistributed_software_is_credited_with_its_licence(pages, site, name):
    titles = re.findall(r"^={80}\n(.+)\n={80}$", (site / "licences.txt").read_text("utf-8"), re.M)
    assert any(name in title for title in titles)
    assert name.split("-")[-1].lower() in pages["/credits/"].article.text.lower()
