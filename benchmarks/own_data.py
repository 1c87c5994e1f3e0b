"""From dropping a file on the "Your own data" page to its figure on the screen.

python -m benchmarks.own_data SITE
"""

import argparse
import csv
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import openpyxl
from playwright.sync_api import Browser, Page, expect, sync_playwright

from benchmarks.timing import duration, print_table
from tests.support import chromium, server
from tests.support.reader import cell, follow, run

ROUNDS = 3
FILES = [
    (100_000, "utf-8"),
    (1_000_000, "utf-8"),
    (100_000, "cp932"),
    (100_000, "utf-16"),
    (100_000, "xlsx"),
]

# Settles, once the next figure has been painted, with its time and the longest task until then.
WATCH = """event => { window.painted = new Promise((resolve) => {
  const view = document.querySelector(".own-data-view");
  let start, longest = 0;
  const tasks = new PerformanceObserver((list) => {
    longest = Math.max(longest, ...list.getEntries().map((task) => task.duration));
  });
  addEventListener(event, () => {
    start = performance.now();
    tasks.observe({ type: "longtask" });
  }, { capture: true, once: true });
  new MutationObserver((_, observer) => {
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => {
      const time = performance.now() - start;
      setTimeout(() => resolve([time, longest]), 100);
    }));
  }).observe(view, { subtree: true, childList: true, characterData: true });
}) }"""


def write(file: Path, rows: int, form: str, seed: int) -> Path:
    """A table of four columns, one of them text."""
    random = np.random.default_rng(seed)
    area = random.uniform(20, 200, rows).round(1)
    price = (500 + 40 * area + random.normal(0, 600, rows)).round()
    towns = random.choice(["札幌", "仙台", "福岡"], rows)
    columns = (range(1, rows + 1), towns.tolist(), area.tolist(), price.astype(int).tolist())
    table = [("番号", "都市", "面積", "価格"), *zip(*columns, strict=True)]
    if form == "xlsx":
        book = openpyxl.Workbook()  # not write_only, which leaves out the size that Excel records
        sheet = book.worksheets[0]
        for row in table:
            sheet.append(list(row))
        book.save(file)
    else:
        with file.open("w", encoding=form, newline="") as text:
            csv.writer(text).writerows(table)
    return file


def drop(page: Page, *files: Path, height: float = 0.5) -> None:
    """Drag files from the desktop to a fraction of the way down the window."""
    devtools = page.context.new_cdp_session(page)
    x, y = page.evaluate("share => [innerWidth / 2, innerHeight * share]", height)
    data = {"items": [], "files": list(map(str, files)), "dragOperationsMask": 1}
    for step in ("dragEnter", "dragOver", "drop"):
        devtools.send("Input.dispatchDragEvent", {"type": step, "x": x, "y": y, "data": data})


def painted(page: Page, rows: int) -> list[float]:
    result: list[float] = page.evaluate("painted")
    assert f"Rows used: {rows}" in page.locator(".own-data-view").inner_text()
    return result


@contextmanager
def arrive(browser: Browser, address: str) -> Iterator[Page]:
    """Come to the page for the first time, from another one where Python has started."""
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(address + "en/playground/")
        run(cell(page))
        follow(page, "your-data")
        page.locator(".own-data").wait_for()
        yield page


def timings(browser: Browser, address: str, files: list[Path], rows: int) -> Iterator[list[float]]:
    def dropped(page: Page, file: Path) -> list[float]:
        page.evaluate(WATCH, "drop")
        drop(page, file)
        return painted(page, rows)

    with arrive(browser, address) as page:
        yield dropped(page, files[0])
    with arrive(browser, address) as page:
        page.wait_for_timeout(2000)  # the reader looks for the file
        yield from (dropped(page, file) for file in files)
        page.evaluate(WATCH, "change")
        page.select_option("[name=x]", index=0)
        yield painted(page, rows)


def results(browser: Browser, address: str, folder: Path) -> Iterator[list[str]]:
    for rows, form in FILES:
        files = [write(folder / f"table{seed}", rows, form, seed) for seed in (1, 2)]
        rounds = np.array([list(timings(browser, address, files, rows)) for _ in range(ROUNDS)])
        times, longest = rounds[..., 0].min(axis=0) / 1000, rounds[..., 1].max() / 1000
        size = f"{files[0].stat().st_size / 1e6:.1f} MB"
        task = duration(longest) if longest else "under 50 ms"  # browsers report no shorter ones
        yield [f"{rows:,}", form, size, *map(duration, times), task]


if __name__ == "__main__":
    expect.set_options(timeout=60_000)
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path, help="a built site")
    with (
        server.serve(parser.parse_args().site) as url,
        sync_playwright() as playwright,
        tempfile.TemporaryDirectory() as scratch,
    ):
        cases = ["on arrival", "2 s after arrival", "next file", "other column"]
        header = ["rows", "form", "size", *cases, "longest task"]
        print_table(header, results(chromium.launch(playwright), url, Path(scratch)))
