"""The offline copy, with a server that really goes away."""

import shutil

import pytest
from playwright.sync_api import expect

from sitekit.runtime import offline
from tests.support import server
from tests.support.reader import cell, follow, press, run, save_data, wait_for_python, write

NOT_CACHED = {"Cache-Control": "no-store"}
WITH_COPY = {"service_workers": "allow", "cdn": None, "failures": True}

SPOIL = """async () => {
    const cache = await caches.open((await caches.keys())[0])
    for (const key of await cache.keys()) await cache.put(key, new Response("spoilt"))
}"""


def wait_for_copy(page):
    page.wait_for_function("navigator.serviceWorker.controller", timeout=120_000)


def deploy(site, old, new):
    """Change both a page and the search index, as a build would."""
    for name in ("en/glossary/index.html", "en/search.json"):
        (site / name).write_text((site / name).read_text("utf-8").replace(old, new), "utf-8")
    offline.list_again(site)


def test_after_one_visit_the_whole_language_needs_no_network(visit, site):
    with server.serve(site, prefix="/course/", headers=NOT_CACHED) as address:
        page = visit(f"{address}en/", **WITH_COPY)
        wait_for_copy(page)
        expect(page.get_by_text("works without a network")).to_be_visible()

    pages = [f"{address}{file.parent.relative_to(site)}/" for file in site.glob("en/**/index.html")]
    fetch_all = "urls => Promise.all(urls.map(async (url) => (await fetch(url)).ok))"
    assert len(pages) > 20 and all(page.evaluate(fetch_all, pages))
    follow(page, "playground")  # on the Python that started before the copy was made
    expect(run(cell(page), "import numpy.random\n6 * 7")).to_have_text("42")

    failed = []
    page.on("requestfailed", lambda request: failed.append(request.url))
    page.goto(f"{address}en/playground/?any=query")
    write(cell(page), "while True: pass")
    press(cell(page), "run")
    expect(cell(page)).to_have_attribute("data-state", "running")
    press(cell(page), "stop")
    expect(run(cell(page), "import statistics\nstatistics.mean([1, 3])")).to_have_text("2")
    page.locator(".lr-search-open").click()
    page.keyboard.type("learning rate")
    expect(page.locator("dialog ol a").first).to_be_visible()
    page.keyboard.press("Escape")
    follow(page, "your-data")
    table = {"name": "a.csv", "mimeType": "text/csv", "buffer": b"rooms,rent\n0,1\n1,3\n2,4\n3,4\n"}
    page.locator(".own-data input[type=file]").set_input_files(table)
    expect(page.locator(".own-data-view")).to_contain_text("rooms")
    assert not failed


def test_a_deployment_shows_at_once_and_is_kept_only_whole(visit, site, tmp_path):
    site = shutil.copytree(site, tmp_path / "site")
    update = """async () => {
        const registration = await (await navigator.serviceWorker.ready).update()
        const worker = registration.installing ?? registration.waiting ?? registration.active
        while (!/activated|redundant/.test(worker.state))
            await new Promise((w) => setTimeout(w, 50))
    }"""
    kept = """() => Promise.all(["", "../search.json"].map(async (path) =>
        (await (await fetch(path)).text()).match(/Second|Third/)?.[0]))"""
    with server.serve(site, headers={"Cache-Control": "max-age=600"}) as address:
        page = visit(f"{address}en/glossary/", **WITH_COPY)
        wait_for_copy(page)
        deploy(site, "Glossary", "Second")
        page.goto(f"{address}en/credits/")
        page.goto(f"{address}en/glossary/")
        expect(page.locator("h1")).to_contain_text("Second")
        page.evaluate(update)
        deploy(site, "Second", "Third")
        (site / "en/search.json").write_text("half uploaded")
        page.evaluate(update)
    assert page.evaluate(kept) == ["Second", "Second"]


def test_readers_code_cannot_reach_the_copy_and_a_spoilt_one_is_not_used(visit):
    page = visit("en/playground/", **WITH_COPY)
    wait_for_copy(page)
    code = 'import js\n[hasattr(js, name) for name in ("caches", "Worker", "fetch")]'
    expect(run(cell(page), code)).to_have_text("[False, False, True]")
    page.evaluate(SPOIL)
    page.reload()
    expect(run(cell(page), "6 * 7")).to_have_text("42")


def test_saving_data_keeps_no_copy_and_stop_still_needs_no_network(visit, site):
    with server.serve(site, headers=NOT_CACHED) as address:
        page = visit(f"{address}en/playground/", prepare=save_data, **WITH_COPY)
        run(cell(page), "import numpy.random")
        wait_for_python(page)
        page.wait_for_timeout(2000)
        assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
    write(cell(page), "while True: pass")
    press(cell(page), "run")
    expect(cell(page)).to_have_attribute("data-state", "running")
    press(cell(page), "stop")
    expect(run(cell(page), "import numpy.random\n6 * 7")).to_have_text("42")


@pytest.mark.parametrize("home", ["", "en/"])
def test_each_language_can_be_added_to_a_home_screen(visit, address, home):
    page = visit(f"{home}glossary/")
    parsed = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert not parsed["errors"]
    assert parsed["manifest"]["startUrl"] == address + home
    assert page.request.get(parsed["manifest"]["icons"][0]["url"]).ok
