"""The built site, and a browser to visit it with."""

import atexit
import os
import subprocess
import sys
from contextlib import ExitStack
from functools import cache
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from sitekit.paths import ROOT
from sitekit.runtime import stock
from tests.support import chromium, server

ANY_ORIGIN = {"Access-Control-Allow-Origin": "*"}

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A strict build, or the one that LINREG_TEST_SITE names."""
    if built := os.environ.get("LINREG_TEST_SITE"):
        return Path(built)
    folder = tmp_path_factory.mktemp("site")
    build = [sys.executable, "-m", "mkdocs", "build", "--strict", "--site-dir", folder]
    done = subprocess.run(build, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return folder


@pytest.fixture(scope="session")
def address(site):
    with server.serve(site) as url:
        yield url


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    return chromium.launch(playwright)


_open_until_exit = ExitStack()
# Any later, the server's thread is frozen, and shutting it down waits for ever.
atexit.register(_open_until_exit.close)


@cache
def _local_cdn():
    return _open_until_exit.enter_context(server.serve(stock.PYODIDE, headers=ANY_ORIGIN))


def answer_from_local_files(route):
    """By a redirect: Playwright is slow enough with a large body to look like a silent CDN."""
    local = route.request.url.replace(stock.cdn(), _local_cdn())
    route.fulfill(status=307, headers={"Location": local, **ANY_ORIGIN})


@pytest.fixture
def visit(browser, address):
    """Open a path of the site, or a whole address, in a fresh profile.

    `cdn` answers the CDN's addresses; None leaves it unreachable. `prepare(context)` runs first.
    The offline copy is off, unless `service_workers="allow"`.
    Script errors fail the test, and so do failed requests unless `failures` expects them.
    """
    contexts, problems = [], []

    def open_page(path, cdn=answer_from_local_files, prepare=None, failures=False, **options):
        context = browser.new_context(base_url=address, **{"service_workers": "block", **options})
        contexts.append(context)
        if cdn:
            context.route(stock.cdn() + "**", cdn)
        if prepare:
            prepare(context)
        context.on("weberror", lambda error: problems.append(str(error.error)))
        if not failures:
            context.on("console", lambda said: said.type == "error" and problems.append(said.text))
        page = context.new_page()
        page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not problems
