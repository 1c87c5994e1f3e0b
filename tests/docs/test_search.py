"""Search puts the right page first, in the reader's language only."""

import pytest
from playwright.sync_api import expect

QUERIES = {
    "": {
        "学習率": "learning-rate",
        "学習率とは": "learning-rate",
        "発散する": "learning-rate",
        "偏微分": "gradient",
        "連鎖律": "gradient",
        "最急降下法": "descent",
        "勾配降下法": "descent",
        "同時更新": "descent",
        "損失関数": "cost",
        "教師あり学習": "line",
        "パラメーター": "line",
        "等高線": "shape",
        "標準化": "scaling",
        "決定係数": "trust",
        "重回帰": "many-inputs",
        "ミニバッチ": "many-inputs",
        "ＮａｍｅＥｒｒｏｒ": "troubleshooting",
        "欠損値": "api/command",
        "read_table": "api/tables",
    },
    "en/": {
        "learning rate": "learning-rate",
        "What is a learning rate?": "learning-rate",
        "diverging": "learning-rate",
        "chain rule": "gradient",
        "partial derivatives": "gradient",
        "gradient descent": "descent",
        "simultaneous update": "descent",
        "loss": "cost",
        "supervised learning": "line",
        "contours": "shape",
        "standardization": "scaling",
        "R²": "trust",
        "Anscombe": "trust",
        "minibatch": "many-inputs",
        "NameError": "troubleshooting",
        "missing values": "api/command",
        "linreg.cost": "api/model",
    },
}


def open_search(page):
    page.locator(".lr-search-open").click()
    return page.get_by_role("searchbox"), page.locator(".lr-search a")


@pytest.mark.parametrize("language", QUERIES)
def test_the_right_page_comes_first(visit, address, language):
    box, results = open_search(visit(f"{language}credits/"))
    box.fill("linreg")
    expect(results.first).to_be_visible()  # the index has arrived
    firsts = {}
    for query in QUERIES[language]:
        box.fill(query)
        urls = results.evaluate_all("links => links.map(link => link.href.split('#')[0])")
        assert all(url.startswith(address + "en/") == bool(language) for url in urls)
        firsts[query] = urls and urls[0].removeprefix(address + language).rstrip("/")
    assert firsts == QUERIES[language]


def test_enter_opens_the_first_result_unless_it_ends_a_conversion(visit, address):
    page = visit("credits/")
    box, results = open_search(page)
    box.fill("欠損値")
    expect(results.first.locator("strong")).to_contain_text("欠損値")
    box.dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    expect(box).to_be_visible()
    box.press("Enter")
    expect(page).to_have_url(address + "api/command/#missing")
    expect(page.locator("#missing")).to_be_in_viewport()
    expect(box).to_be_hidden()


def test_the_index_is_fetched_on_opening_and_a_failure_is_explained(visit):
    page = visit("en/credits/", failures=True)
    assert not page.evaluate("performance.getEntries().some(e => e.name.endsWith('search.json'))")
    page.route("**/search.json", lambda route: route.abort())
    box, results = open_search(page)
    status = page.locator(".lr-search [role=status]")
    expect(status).to_contain_text("could not be loaded")
    page.unroute("**/search.json")
    box.fill("slope (")
    expect(results.first).to_be_visible()
    box.fill("<b>zzzz[")
    expect(status).to_contain_text("Nothing was found")
