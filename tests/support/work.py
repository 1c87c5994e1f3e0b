"""What a reader does with their stored work."""

from pathlib import Path

from playwright.sync_api import Page

from tests.support.reader import save_data


def stored(page: Page) -> dict[str, str]:
    return page.evaluate("({...localStorage})")


def visit_with(visit, path: str, storage: dict[str, str], **options) -> Page:
    """Open a page in a browser that has this stored. Python waits for the first Run."""
    page = visit("licences.txt", prepare=save_data, **options)
    page.evaluate("(items) => Object.assign(localStorage, items)", storage)
    page.goto(path)
    page.wait_for_load_state("networkidle")  # the page's own script comes last
    return page


def do(page: Page, action: str) -> None:
    page.locator(f"[data-do={action}]").first.click()


def download(page: Page, action: str) -> str:
    with page.expect_download() as started:
        do(page, action)
    return Path(started.value.path()).read_text("utf-8")


def open_file(page: Page, content: str | bytes, name: str = "work.json") -> None:
    data = content.encode() if isinstance(content, str) else content
    with page.expect_file_chooser() as chooser:
        do(page, "open")
    chooser.value.set_files({"name": name, "mimeType": "", "buffer": data})
