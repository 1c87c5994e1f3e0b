"""What a reader does with a cell."""

import re

from playwright.sync_api import BrowserContext, Locator, Page, expect


def save_data(context: BrowserContext) -> None:
    """Turn on Save-Data, under which Python waits for the first Run."""
    script = "Object.defineProperty(navigator, 'connection', {value: {saveData: true}})"
    context.add_init_script(script)


def cell(page: Page, cell_id: str = "playground/scratch") -> Locator:
    return page.locator(f'[data-cell="{cell_id}"]')


def press(found: Locator, action: str) -> None:
    _unfold(found)
    found.locator(f"[data-action={action}]").first.click()


def write(found: Locator, code: str) -> None:
    _unfold(found)
    found.locator("[data-code]").click()
    found.page.keyboard.press("ControlOrMeta+a")
    found.page.keyboard.insert_text(code)


def run(found: Locator, code: str | None = None) -> Locator:
    """Run the cell, with new code if any is given, and give its output."""
    if code is not None:
        write(found, code)
    press(found, "run")
    expect(found).to_have_attribute("data-state", re.compile("done|error"))
    return found.locator("[data-output]")


def code_of(found: Locator) -> Locator:
    return found.locator("[data-code] .cm-content")


def follow(page: Page, name: str) -> None:
    """Go to another page by its link in the navigation."""
    page.locator(f'.md-nav--primary a[href$="/{name}/"]').first.click()
    expect(
        page.locator(f'.md-nav--primary a.md-nav__link--active[href$="/{name}/"]')
    ).to_be_attached()


def wait_for_python(page: Page) -> None:
    """The editor is fetched as soon as Python is ready."""
    page.wait_for_function("performance.getEntries().some(({name}) => /editor-/.test(name))")


def _unfold(found: Locator) -> None:
    """Open the box that the cell is folded in, and then a figure's code."""
    for where in ("ancestor::details", "details[.//*[@data-code]]"):
        summary = found.locator(f"xpath={where}[not(@open)]/summary")
        if summary.count():
            summary.click()
