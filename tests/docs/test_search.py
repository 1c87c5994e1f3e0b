"""Search puts the section that explains first, in the reader's language only."""

import json
import tomllib
from pathlib import Path

import pytest
from playwright.sync_api import expect

QUERIES = tomllib.loads(Path(__file__).with_name("search_queries.toml").read_text("utf-8"))
ROOTS = {"ja": "", "en": "en/"}
FLOORS = {"tuning": {"ja": 0.88, "en": 0.83}, "held_out": {"ja": 0.9, "en": 0.9}}
FIRST_RESULTS = """async (box, queries) => {
    const firsts = []
    for (const query of queries) {
        box.value = query
        box.dispatchEvent(new Event("input"))
        await scheduler.yield()
        firsts.push([...document.querySelectorAll(".lr-search a")].slice(0, 3).map(a => a.href))
    }
    return firsts
}"""


def place(url, root):
    path, _, anchor = url.removeprefix(root).partition("#")
    return f"{path.rstrip('/') or 'index'}#{anchor}"


def open_search(page):
    page.locator(".lr-search-open").click()
    return page.get_by_role("searchbox"), page.locator(".lr-search a")


@pytest.mark.parametrize(
    ("group", "language"),
    [(group, language) for group in QUERIES for language in ROOTS if QUERIES[group][language]],
)
def test_the_explaining_section_comes_first(visit, address, group, language):
    """With -rP, this prints the figure and each miss."""
    queries, root = QUERIES[group][language], ROOTS[language]
    box, results = open_search(visit(f"{root}credits/"))
    box.fill("linreg")
    expect(results.first).to_be_visible()  # the index has arrived
    found = dict(zip(queries, box.evaluate(FIRST_RESULTS, list(queries)), strict=True))
    ranked = {query: [place(url, address + root) for url in urls] for query, urls in found.items()}
    right = {query: [at in queries[query].split() for at in ranked[query]] for query in queries}
    misses = {query: ranked[query][:1] for query in queries if not any(right[query][:1])}
    print(f"Of {len(queries)}: first {len(queries) - len(misses)},", end=" ")
    print(f"in the first three {sum(map(any, right.values()))}. Missed:", misses)
    assert 1 - len(misses) / len(queries) >= FLOORS[group][language]


def test_a_page_can_have_several_results_and_a_term_shows_its_meaning(visit):
    box, results = open_search(visit("en/credits/"))
    box.fill("partial deriv")
    expect(results.first).to_contain_text("the others are held constant")
    assert results.filter(has_text="Which way is down?").count() > 1


def test_every_term_leads_to_a_section_that_search_knows(site):
    for root in ROOTS.values():
        index = json.loads((site / root / "search.json").read_text("utf-8"))
        known = {section["url"] for section in index["sections"]}
        assert {term["url"] for term in index["terms"]} - known == set()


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
    box.fill("slope")
    expect(results.first).to_be_visible()
    box.fill("")
    expect(results).to_have_count(0)
