"""An edited cell and a figure in Firefox and WebKit, and again once the server has gone."""

from tests.support import firefox, server, webkit

UNTIL = """const until = async (found) => {
    for (const start = Date.now(); !found(); await new Promise((wake) => setTimeout(wake, 50)))
        if (Date.now() - start > 60000) throw new Error(`Never: ${found}`)
}"""

COST = "import numpy as np, linreg; linreg.cost([0, 0], np.random.rand(2), [3, 3])"
EDIT_AND_RUN = f"""(async () => {{
    {UNTIL}
    const run = async (cell) => {{
        cell.querySelector("[data-output]").replaceChildren()
        cell.querySelector("[data-action=run]").click()
        await until(() => /done|error/.test(cell.dataset.state))
        return cell.querySelector("[data-output]")
    }}
    const cell = (name) => document.querySelector(`[data-cell="playground/${{name}}"]`)
    const scratch = cell("scratch")
    await until(() => {{
        scratch.querySelector("[data-code]").click()
        return scratch.querySelector("textarea, .cm-content")
    }})
    const box = scratch.querySelector("textarea")  // on a second visit, the edit is there already
    if (box) box.value = {COST!r}
    box?.dispatchEvent(new Event("input"))
    await until(() => scratch.querySelector(".cm-content"))
    const panels = (await run(cell("picture"))).querySelectorAll(".figure-panel").length
    const output = (await run(scratch)).textContent.trim()
    await until(() => navigator.serviceWorker.controller)
    return `${{panels}} panels, ${{output}}`
}})()"""

NOT_CACHED = {"Cache-Control": "no-store"}


def works_online_and_off(site, open_and_evaluate):
    with server.serve(site, headers=NOT_CACHED) as address:
        page = f"{address}playground/"
        assert open_and_evaluate(page, EDIT_AND_RUN) == "2 panels, 4.5"
    assert open_and_evaluate(f"{page}?again", EDIT_AND_RUN) == "2 panels, 4.5"


def test_firefox(playwright, site):
    with firefox.launch(firefox.find() or playwright.firefox.executable_path) as send:
        tab = {"context": send("browsingContext.create", type="tab")["context"]}

        def open_and_evaluate(url, expression):
            send("browsingContext.navigate", url=url, wait="complete", **tab)
            ran = send("script.evaluate", expression=expression, target=tab, awaitPromise=True)
            assert "result" in ran, ran["exceptionDetails"]["text"]
            return ran["result"]["value"]

        works_online_and_off(site, open_and_evaluate)


def test_webkit(site):
    with webkit.launch() as send:

        def open_and_evaluate(url, expression):
            send("url", url=url)
            return send("execute/sync", script=f"return {expression}", args=[])

        works_online_and_off(site, open_and_evaluate)
