"""An edited cell and a figure, in Firefox."""

from tests.support import firefox

EDIT_AND_RUN = """(async () => {
    const until = async (found) => {
        while (!found()) await new Promise((wake) => setTimeout(wake, 50))
    }
    const run = async (cell) => {
        cell.querySelector("[data-output]").replaceChildren()
        cell.querySelector("[data-action=run]").click()
        await until(() => /done|error/.test(cell.dataset.state))
        return cell.querySelector("[data-output]")
    }
    const [, picture, scratch] = document.querySelectorAll("[data-cell]")
    scratch.querySelector("[data-code]").click()
    const box = scratch.querySelector("textarea")
    box.value = "import numpy as np, linreg; linreg.cost([0, 0], np.random.rand(2), [3, 3])"
    box.dispatchEvent(new Event("input"))
    await until(() => scratch.querySelector(".cm-content"))
    const panels = (await run(picture)).querySelectorAll(".figure-panel").length
    return `${panels} panels, J = ${(await run(scratch)).textContent.trim()}`
})()"""


def test_cells_run_in_firefox(playwright, address):
    with firefox.launch(firefox.find() or playwright.firefox.executable_path) as send:
        tab = {"context": send("browsingContext.create", type="tab")["context"]}
        send("browsingContext.navigate", url=f"{address}playground/", wait="complete", **tab)
        ran = send("script.evaluate", expression=EDIT_AND_RUN, target=tab, awaitPromise=True)
    assert ran.get("result", {}).get("value") == "2 panels, J = 4.5", ran
