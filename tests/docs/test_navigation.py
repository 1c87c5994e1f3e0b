"""The site in a browser, on a plain server and at addresses other than `site_url`."""

import gzip
import re

import pytest
from playwright.sync_api import expect

from sitekit.pages import chapters
from tests.support import server
from tests.support.reader import save_data

PHONE = {"viewport": {"width": 320, "height": 640}}
# The click comes before Material has noted the new position, as it does after a flick.
SCROLL_AND_CLICK = "link => { scrollBy(0, -20); setTimeout(() => link.click(), 50) }"


def arrive(page, url, heading_id):
    expect(page).to_have_url(url)
    expect(page.locator("h1")).to_have_attribute("id", heading_id)


@pytest.mark.parametrize("sitemap_matches", [False, True])
@pytest.mark.parametrize("language", ["", "en/"])
def test_links_stay_in_the_page_under_any_path(site, visit, language, sitemap_matches):
    failed = []
    with server.serve(site, "/some/path/") as base:

        def prepare(context):
            save_data(context)
            context.on("response", lambda got: got.ok or failed.append(got.url))
            context.on("request", lambda sent: base in sent.url or failed.append(sent.url))
            if sitemap_matches:  # as it does once published
                sitemap = (site / "sitemap.xml").read_text("utf-8")
                body = sitemap.replace(min(re.findall("<loc>(.*?)<", sitemap), key=len), base)
                context.route("**/sitemap.xml", lambda route: route.fulfill(body=body))

        root = base + language
        page = visit(root + "line/", prepare=prepare)
        page.wait_for_load_state("networkidle")
        page.evaluate("window.sameDocument = true")
        page.locator("a[rel=next]").scroll_into_view_if_needed()
        page.wait_for_function("history.state?.y > 1000")  # Material has seen the scroll
        page.locator("a[rel=next]").evaluate(SCROLL_AND_CLICK)
        arrive(page, root + "cost/", "cost")
        page.wait_for_function("scrollY === 0")
        page.wait_for_timeout(300)  # Material notes the position after a pause
        page.go_back()
        arrive(page, root + "line/", "line")
        page.wait_for_function("scrollY > 1000")
        page.locator(".md-nav--primary a[href$='/api/model/']").click()
        arrive(page, root + "api/model/", "model")
        page.locator(".md-nav--secondary a[href$='#linreg.step']").click()
        expect(page.locator("[id='linreg.step']")).to_be_in_viewport()
        assert page.evaluate("window.sameDocument")

        page.locator(".lr-language").click()
        expect(page).to_have_url(f"{base}{'' if language else 'en/'}api/model/#linreg.step")
        expect(page.locator("html")).to_have_attribute("lang", "ja" if language else "en")
        page.wait_for_load_state("networkidle")
    assert failed == []


def test_the_language_switch_keeps_the_page_without_scripts(visit, address):
    page = visit("cost/", java_script_enabled=False)
    page.get_by_role("link", name="English").click()
    arrive(page, address + "en/cost/", "cost")


def test_a_phone_reaches_any_chapter_by_keyboard(visit, address):
    page = visit("en/line/", prepare=save_data, **PHONE)
    link = page.locator(".md-nav--primary a[href$='/scaling/']")
    expect(link).to_be_hidden()
    page.locator(".md-header [for=__drawer]").press("Enter")
    expect(link).to_be_visible()
    link.press("Enter")
    arrive(page, address + "en/scaling/", "scaling")
    expect(link).to_be_hidden()


def test_colours_follow_the_system_but_paper_is_white(visit):
    page = visit("cost/", java_script_enabled=False, color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(27, 29, 35)")
    page.emulate_media(media="print")
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")
    expect(page.locator(".md-header")).to_be_hidden()
    expect(page.locator(".lr-derivation").first).to_be_visible()


@pytest.mark.parametrize("language", ["", "en/"])
def test_a_chapter_paints_with_under_200_kb(site, visit, address, language):
    page = visit(language, prepare=save_data)
    for chapter in chapters():
        page.goto(f"{language}{chapter}/")
        page.evaluate("document.fonts.ready")
        urls = page.evaluate("performance.getEntriesByType('resource').map(entry => entry.name)")
        files = [site / url.removeprefix(address) for url in {*urls, page.url + "index.html"}]
        assert any(file.suffix == ".woff2" for file in files)
        weight = sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)
        assert weight < 200_000, chapter
