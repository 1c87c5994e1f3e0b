"""Getting Python to the reader over networks that are slow, closed or wrong."""

import gzip
import hashlib
import io
import re
import zipfile

import pytest
from playwright.sync_api import expect

from benchmarks.network import Link, host
from sitekit.runtime import stock
from tests.support.fixtures import ANY_ORIGIN, answer_from_local_files
from tests.support.reader import cell, follow, press, run, save_data, wait_for_python, write


def test_the_page_paints_first_and_an_early_run_waits_its_turn(visit):
    held = []
    page = visit(
        "en/playground/", prepare=lambda c: c.route("**/start-*.bin", lambda r: held.append(r))
    )
    expect(page.locator(".figure-panel > svg").first).to_be_visible()
    expect(page.get_by_role("progressbar", name="Getting Python ready")).to_be_visible()
    write(cell(page), "6 * 7")
    press(cell(page), "run")
    expect(cell(page)).to_have_attribute("data-state", "queued")
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    expect(cell(page).locator("[data-output]")).to_have_text("42")
    expect(page.get_by_role("progressbar", name="Getting Python ready")).to_have_count(0)


@pytest.mark.parametrize("path", [".", "en/descent/"])
def test_nothing_shifts_as_python_arrives(visit, path):
    phone = {"width": 375, "height": 667}
    page = visit(path, viewport=phone, reduced_motion="reduce")
    places = (
        "[...document.querySelectorAll('[data-cell], h2')].map(e => e.getBoundingClientRect().y)"
    )
    without_scripts = visit(
        path,
        viewport=phone,
        prepare=lambda c: c.route(
            "**/main.js", lambda r: r.fulfill(content_type="text/javascript")
        ),
    )
    wait_for_python(page)
    assert page.evaluate(places) == without_scripts.evaluate(places)


def test_save_data_waits_to_be_asked(visit):
    page = visit("en/playground/", prepare=save_data)
    page.wait_for_timeout(1000)
    assert not page.workers
    expect(run(cell(page), "6 * 7")).to_have_text("42")


def silent(route):
    pass


def tampered(route):
    route.fulfill(body="throw 'not Pyodide'", headers=ANY_ORIGIN)


@pytest.mark.parametrize("cdn", [silent, tampered])
def test_the_sites_copy_takes_over_from_a_bad_cdn(visit, cdn):
    page = visit("en/playground/", cdn=cdn, failures=True)
    expect(run(cell(page), "6 * 7")).to_have_text("42")


def test_a_trickling_cdn_is_left_for_the_sites_copy(visit):
    link = Link(bits_per_second=8 * 20_000)  # three minutes for the interpreter
    with host(stock.PYODIDE, link) as slow:

        def trickle(route):
            address = route.request.url.replace(stock.cdn(), slow)
            route.fulfill(status=307, headers={"Location": address, **ANY_ORIGIN})

        page = visit("en/playground/", cdn=trickle, failures=True)
        expect(run(cell(page), "6 * 7")).to_have_text("42")
    assert 0 < link.sent < 1_000_000


def test_a_tab_that_died_while_python_started_waits_to_be_asked(visit):
    page = visit("en/playground/", prepare=lambda c: c.route("**/start-*.bin", silent))
    starting = page.get_by_role("progressbar", name="Getting Python ready")
    expect(starting).to_be_visible()
    page.reload()  # leaving is no death
    expect(starting).to_be_visible()

    # A page that dies gets no last word.
    page.add_init_script("addEventListener('pagehide', (e) => e.stopImmediatePropagation(), true)")
    page.reload()
    expect(starting).to_be_visible()
    page.reload()
    expect(page.get_by_text("Last time, this page closed")).to_be_visible()
    expect(starting).to_have_count(0)
    page.context.unroute("**/start-*.bin")
    page.get_by_role("button", name="Start Python").click()
    expect(run(cell(page), "6 * 7")).to_have_text("42")
    page.reload()
    wait_for_python(page)


def test_a_browser_that_is_too_old_is_told_so(visit):
    notice = "Safari or iOS 16.4"
    expect(visit("en/playground/", prepare=save_data).get_by_text(notice)).to_be_hidden()
    page = visit(
        "en/playground/", prepare=lambda c: c.add_init_script("delete self.DecompressionStream")
    )
    expect(page.get_by_text(notice)).to_be_visible()
    run(cell(page))
    expect(cell(page)).to_contain_text("too old")
    assert not page.workers


IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"
COUNT_REFUSALS = """self.refusals = 0;
WebAssembly.CompileError = class extends WebAssembly.CompileError { count = self.refusals++ };"""


@pytest.mark.parametrize(("options", "refusals"), [({"user_agent": IPHONE}, "2"), ({}, "0")])
def test_only_webkit_goes_without_the_two_wasm_gc_helpers(visit, options, refusals):
    def count(route):
        route.fulfill(body=COUNT_REFUSALS + route.fetch().text(), content_type="text/javascript")

    page = visit("en/playground/", prepare=lambda c: c.route("**/worker.js", count), **options)
    expect(run(cell(page), "import js\njs.refusals")).to_have_text(refusals)


def refused(route):
    route.abort()


@pytest.mark.parametrize(("cdn", "asks_again"), [(refused, False), (answer_from_local_files, True)])
def test_a_reload_asks_the_cdn_unless_it_has_failed(visit, cdn, asks_again):
    page = visit("en/playground/", cdn=cdn, failures=True)
    run(cell(page))
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    page.reload()
    expect(run(cell(page), "6 * 7")).to_have_text("42")
    assert any(address.startswith(stock.cdn()) for address in asked) == asks_again


def corrupted(route):
    body = bytearray(route.fetch().body())
    body[len(body) // 2] ^= 1
    route.fulfill(body=bytes(body))


@pytest.mark.parametrize("fault", [refused, corrupted])
def test_a_bad_download_gives_a_retry_that_works(visit, fault):
    page = visit(
        "en/playground/", prepare=lambda c: c.route("**/start-*.bin", fault), failures=True
    )
    run(cell(page), "6 * 7")
    expect(cell(page)).to_contain_text("could not be downloaded")
    page.context.unroute("**/start-*.bin")
    page.get_by_role("button", name="Retry").click()
    expect(cell(page).locator("[data-output]")).to_have_text("42")

    page.context.route("**/random-*", fault)
    output = run(cell(page), "import numpy.random\n'here'")
    expect(output).to_contain_text("numpy.random could not be downloaded")
    page.context.unroute("**/random-*")
    output.get_by_role("button", name="Retry").click()
    expect(output).to_have_text("'here'")


def deploy(route):
    page = route.fetch().text()
    route.fulfill(
        body=re.sub(r"(build&quot;: &quot;)\w+", r"\1newer", page), content_type="text/html"
    )


def test_a_page_of_a_newer_deployment_starts_afresh(visit):
    page = visit("en/playground/")
    run(cell(page))
    page.context.route("**/cost/", deploy)
    with page.expect_event("load"):
        follow(page, "cost")
    assert page.url.endswith("/cost/")


def test_retry_loads_the_newer_deployment_when_our_files_are_gone(visit):
    def remove(context):
        context.route("**/own-*.bin", lambda route: route.fulfill(status=404))

    page = visit("en/playground/", prepare=remove, failures=True)
    run(cell(page), "6 * 7")
    page.context.unroute("**/own-*.bin")
    page.context.route("**/playground/", deploy)
    with page.expect_event("load"):
        page.get_by_role("button", name="Retry").click()
    expect(run(cell(page))).to_have_text("42")


def test_without_the_cdn_another_package_says_why(visit):
    page = visit("en/playground/", cdn=None, failures=True)
    expect(run(cell(page), "import matplotlib.pyplot")).to_contain_text("CDN, which could not be")
    expect(run(cell(page), "import no_such_package")).not_to_contain_text("CDN")


def wheel(name, code):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr(f"{name}.py", code)
        archive.writestr(f"{name}-1.dist-info/METADATA", f"Name: {name}\nVersion: 1\n")
    return data.getvalue()


def test_another_package_comes_from_the_cdn_and_gets_our_numpy(visit):
    """The CDN's wheels are on the CDN alone, so two small ones stand in for a real pair."""
    packages = stock.lock()["packages"]
    assert set(packages["patsy"]["depends"]) == {"numpy", "six"}
    wheels = {"patsy": wheel("patsy", "import six, numpy"), "six": wheel("six", "")}
    by_address = {stock.cdn() + packages[name]["file_name"]: data for name, data in wheels.items()}
    asked = []

    def cdn(route):
        asked.append(route.request.url)
        if body := by_address.get(route.request.url):
            route.fulfill(body=body, headers=ANY_ORIGIN)
        else:
            answer_from_local_files(route)

    def trust_the_stand_ins(route):
        repacked = io.BytesIO()
        start = zipfile.ZipFile(io.BytesIO(gzip.decompress(route.fetch().body())))
        with zipfile.ZipFile(repacked, "w") as archive:
            for path in start.namelist():
                content = start.read(path)
                for name, data in wheels.items():
                    digest = hashlib.sha256(data).hexdigest()
                    content = content.replace(packages[name]["sha256"].encode(), digest.encode())
                archive.writestr(path, content)
        route.fulfill(body=gzip.compress(repacked.getvalue(), 1))

    page = visit(
        "en/playground/", cdn=cdn, prepare=lambda c: c.route("**/start-*", trust_the_stand_ins)
    )
    output = run(cell(page), "import patsy\nprint(patsy.numpy.__version__)")
    expect(output).to_have_text(re.search(r"numpy==(\S+)", stock.WHEEL_LIST.read_text())[1])
    assert not [url for url in asked if "numpy" in url]
