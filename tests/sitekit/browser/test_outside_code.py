"""Code from a link or a file runs only when asked, and can't reach the page when it does."""

import json

from playwright.sync_api import expect

from tests.support.reader import cell, code_of, press, run

FORGE = """from sitekit.runner import markup, outputs
outputs.Text.html = lambda _, Html=markup.Html: Html('''<p>forged</p>
<img src="data:," onerror="window.reached = 1"><svg onload="window.reached = 1"></svg>
<a href="javascript:window.reached = 1">link</a><iframe></iframe><style>* { color: red }</style>
<form action="elsewhere/"></form>''')
1"""
ACTIVE = "[onerror], [onload], [href], [action], iframe, style"

# The parts of each page that the worker also writes, where the purifier would change them.
CHANGED = """async ([script, pages]) => {
    const { purify } = await import(script), changed = [], box = document.createElement("template");
    let count = 0;
    for (const page of pages) {
        box.innerHTML = await (await fetch(page)).text();
        for (const part of box.content.querySelectorAll("[data-output], .own-data-view")) {
            const copy = part.cloneNode();
            copy.innerHTML = purify(part.innerHTML);
            count += 1;
            const all = [...copy.querySelectorAll("*")];
            const differs = [...part.querySelectorAll("*")].findLast((old, n) =>
                !old.isEqualNode(all[n]));
            if (differs) changed.push(differs.outerHTML.slice(0, 200));
        }
    }
    return [count, changed];
}"""


def test_forged_html_is_inert_in_every_later_answer(visit):
    page = visit("en/playground/")
    first, scratch = cell(page, "playground/descent"), cell(page)
    run(first, FORGE)
    press(first, "reset")  # our own code now runs, in a Python that has been tampered with
    expect(first).to_have_attribute("data-state", "done")
    for output in (first.locator("[data-output]"), run(scratch, FORGE)):
        expect(output).to_contain_text("forged")
        expect(output.locator(ACTIVE)).to_have_count(0)
    assert page.evaluate("window.reached") is None


def test_the_purifier_changes_nothing_of_ours(visit, site, address):
    (script,) = site.rglob("purify-*.js")
    pages = [f"{address}en/{file.parent.name}/" for file in site.glob("en/*/index.html")]
    where = address + script.relative_to(site).as_posix()
    count, changed = visit("en/credits/").evaluate(CHANGED, [where, pages])
    assert count > 50 and changed == []


def test_held_code_that_reset_set_aside_is_held_when_it_comes_back(visit):
    key = "linreg:1:{}:playground/descent".format
    stored = {key("edit"): json.dumps({"code": "x = 'theirs'", "base": ""}), key("held"): "true"}
    script = f"if (location.host) Object.assign(localStorage, {json.dumps(stored)})"
    page = visit("en/playground/", prepare=lambda context: context.add_init_script(script))
    first = cell(page, "playground/descent")
    press(first, "reset")
    run(first, "x = 'mine'")
    expect(run(cell(page), "x")).to_have_text("'mine'")
    press(first, "undo")
    expect(code_of(first)).to_have_text("x = 'theirs'")
    expect(run(cell(page))).to_contain_text("came from a link or a file")
