"""From navigation to the result of a freshly edited cell, beside a plain Pyodide page.

python -m benchmarks.startup SITE
"""

import argparse
import shutil
import statistics
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import Playwright, sync_playwright

from benchmarks.network import Link, host
from benchmarks.timing import duration, print_table
from sitekit.runtime import stock
from tests.support import chromium

# The plain page is spared linreg and an editor.
PLAIN_PAGE = """<!doctype html><script type="module">
import {{ loadPyodide }} from "{cdn}pyodide.mjs";
const pyodide = await loadPyodide();
await pyodide.loadPackage(new URL("{wheel}", location).href);
pyodide.runPython("import numpy as np; np.arange(4).sum()");
finished(performance.now());
</script>"""

EDIT_AND_RUN = """
window.result = new Promise((resolve) => window.finished = resolve);
addEventListener("DOMContentLoaded", () => {
  const cell = document.querySelector('[data-cell="playground/scratch"]');
  if (!cell) return;
  const slope = Math.floor(Math.random() * 1e6);
  const output = cell.querySelector("[data-output]");
  new MutationObserver(() => output.textContent.trim() == slope && finished(performance.now()))
    .observe(output, { childList: true, subtree: true, characterData: true });
  const edit = () => {
    cell.querySelector("[data-code]").click();
    const box = cell.querySelector("textarea, .cm-content");
    if (!box) return setTimeout(edit, 10);
    box.focus();
    document.execCommand("selectAll");
    document.execCommand("insertText", false,
      `import numpy as np, linreg; x = np.arange(4); round(linreg.fit(x, ${slope} * x).theta[1])`);
    setTimeout(() => cell.querySelector("[data-action=run]").click());
  };
  edit();
});
"""

Visit = tuple[float, float, int]  # first visit and reload in seconds, and the first visit's bytes


def visit(playwright: Playwright, address: str, link: Link) -> Visit:
    """In a new profile, whose cache is on disk as a reader's is."""
    with tempfile.TemporaryDirectory() as profile:
        context = playwright.chromium.launch_persistent_context(
            profile, executable_path=chromium.find(), args=chromium.ARGUMENTS
        )
        context.add_init_script(EDIT_AND_RUN)
        page = context.pages[0]
        page.wait_for_timeout(1000)  # lets the browser finish its own start
        link.sent = 0
        page.goto(address, wait_until="commit")
        first = page.evaluate("result") / 1000
        page.wait_for_timeout(1000)
        sent = link.sent
        page.reload(wait_until="commit")
        again = page.evaluate("result") / 1000
        context.close()
    return first, again, sent


def rows(site: Path, rounds: int, speeds: list[float]) -> Iterator[list[str]]:
    link = Link()
    with ExitStack() as stack:
        cdn = stack.enter_context(host(stock.PYODIDE, link))
        plain = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        wheel = next(wheel for wheel in stock.wheels() if wheel.name.startswith("numpy"))
        shutil.copy(wheel, plain)
        (plain / "index.html").write_text(PLAIN_PAGE.format(cdn=cdn, wheel=wheel.name))
        real, local = stock.cdn().encode(), cdn.encode()
        with_cdn = stack.enter_context(host(site, link, lambda html: html.replace(real, local)))
        pages = {
            "plain page": stack.enter_context(host(plain, link)),
            "ours, CDN answering": with_cdn + "en/playground/",
            "ours, CDN unreachable": stack.enter_context(host(site, link)) + "en/playground/",
        }
        playwright = stack.enter_context(sync_playwright())
        for address in pages.values():
            visit(playwright, address, link)  # has the servers gzip their files
        for megabits in speeds:
            link.bits_per_second = megabits * 1e6
            turns = [[visit(playwright, a, link) for a in pages.values()] for _ in range(rounds)]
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
    header = ["link", "page", "first visit", "reload", "MB"]
    print_table(header, rows(arguments.site, arguments.rounds, arguments.mbits))
