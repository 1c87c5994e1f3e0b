"""From navigation to the result of a freshly typed cell, beside a plain Pyodide page.

python -m benchmarks.startup SITE
"""

import argparse
import random
import shutil
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from benchmarks.network import Link, host, with_cdn
from benchmarks.tab import Tab, new_tab
from benchmarks.timing import duration, print_table
from sitekit.runtime import stock

# The plain page is spared linreg, an editor and the typing.
PLAIN_PAGE = """<!doctype html><script type="module">
import {{ loadPyodide }} from "{cdn}pyodide.mjs";
const pyodide = await loadPyodide();
await pyodide.loadPackage(new URL("{wheel}", location).href);
pyodide.runPython("import numpy as np; np.arange(4).sum()");
window.finished = performance.now();
</script>"""

CELL = '[data-cell="playground/scratch"]'
WATCH = """{{
  const output = document.querySelector('{cell} [data-output]');
  new MutationObserver(() => output.textContent.trim() == {slope}
    && (window.finished ??= performance.now())
  ).observe(output, {{ childList: true, subtree: true, characterData: true }});
}}"""

Visit = tuple[float, float, int]  # first visit and reload in seconds, and the first visit's bytes


def type_and_run(tab: Tab) -> None:
    """As fast as the page takes each click and key."""
    slope = random.randrange(100, 1000)
    tab.until(f"!window.finished && document.querySelector('{CELL} [data-icon=up]') != null")
    tab.evaluate(WATCH.format(cell=CELL, slope=slope))
    tab.click(f"{CELL} [data-code]")
    tab.press("a", modifiers=2, windowsVirtualKeyCode=65, commands=["selectAll"])
    for character in f"import linreg; round(linreg.fit([0,1], [0,{slope}]).theta[1])":
        tab.press(character, text=character)
    tab.click(f"{CELL} [data-action=run]")


def visit(address: str, link: Link, is_ours: bool) -> Visit:
    with new_tab() as tab:

        def timed() -> float:
            if is_ours:
                type_and_run(tab)
            return float(tab.until("window.finished")) / 1000

        link.sent = 0
        tab.send("Page.navigate", url=address)
        first, sent = timed(), link.sent
        if is_ours:
            tab.until("Boolean(navigator.serviceWorker.controller)")
        time.sleep(1)
        before = tab.evaluate("performance.timeOrigin")
        tab.send("Page.reload")
        tab.until(f"performance.timeOrigin > {before}")
        return first, timed(), sent


def rows(site: Path, rounds: int, speeds: list[float]) -> Iterator[list[str]]:
    link = Link()
    with ExitStack() as stack:
        cdn = stack.enter_context(host(stock.PYODIDE, link))
        plain = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        wheel = next(wheel for wheel in stock.wheels() if wheel.name.startswith("numpy"))
        shutil.copy(wheel, plain)
        (plain / "index.html").write_text(PLAIN_PAGE.format(cdn=cdn, wheel=wheel.name), "utf-8")

        def page(folder: Path, path: str) -> Callable[[], Visit]:
            return partial(visit, stack.enter_context(host(folder, link)) + path, link, bool(path))

        pages = {
            "plain page": page(plain, ""),
            "ours, CDN answering": page(stack.enter_context(with_cdn(site, cdn)), "en/playground/"),
            "ours, CDN unreachable": page(site, "en/playground/"),
        }
        for megabits in speeds:
            link.bits_per_second = megabits * 1e6
            turns = [[once() for once in pages.values()] for _ in range(rounds)]
            medians = [
                [statistics.median(figure) for figure in zip(*visits, strict=True)]
                for visits in zip(*turns, strict=True)
            ]
            for name, (first, again, sent) in zip(pages, medians, strict=True):
                yield [
                    f"{megabits:g} Mbit/s" if megabits else "loopback",
                    name,
                    f"{duration(first)} ({medians[0][0] / first:.2f}×)",
                    f"{duration(again)} ({medians[0][1] / again:.2f}×)",
                    f"{sent / 1e6:.2f}",
                ]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path, help="a built site")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--mbits", type=float, nargs="+", default=[0, 20], help="0 is unlimited")
    arguments = parser.parse_args()
    header = ["link", "page", "first visit", "reload", "MB before the result"]
    print_table(header, rows(arguments.site, arguments.rounds, arguments.mbits))
