"""On a first visit at 5 Mbit/s: how soon each page's first figure answers, and a slow CDN's cost.

python -m benchmarks.first_figure SITE [PATH ...]
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

from benchmarks.network import Link, host, with_cdn
from benchmarks.tab import Tab, new_tab
from benchmarks.timing import duration, print_table
from sitekit.runtime import stock

CONTROL = "[data-frames] [data-control]:not([aria-pressed=true])"
WATCH = f"""{{
  const control = document.querySelector("{CONTROL}");
  control.closest("details")?.setAttribute("open", "");
  new MutationObserver(() => window.moved ??= performance.now()).observe(
    control.closest(".figure").querySelector(".figure-panels"),
    {{ childList: true, subtree: true, attributeFilter: ["d", "points", "x2", "y2", "cx", "cy"] }},
  );
  control.focus();
  control.matches("[aria-pressed]") ? "Enter" : control.max && control.max == control.value
    ? "ArrowLeft" : "ArrowRight"
}}"""
KEY_CODES = {"Enter": 13, "ArrowRight": 39, "ArrowLeft": 37}
PAINTED = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime"
# Counts what has begun by then, whether or not the paint waited for it.
BYTES = """performance.getEntries()
  .filter((entry) => entry.startTime < {time} && !entry.name.includes("/frames/"))
  .reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"""


def first_answer(tab: Tab) -> float:
    """Press a key again and again, as someone would who saw nothing move."""
    tab.until(f"document.querySelector('{CONTROL}') && document.readyState != 'loading'")
    key = tab.evaluate(WATCH)
    while True:
        tab.press(key, windowsVirtualKeyCode=KEY_CODES[key], text="\r" if key == "Enter" else "")
        if moved := tab.evaluate("new Promise((w) => setTimeout(() => w(window.moved), 50))"):
            return float(moved) / 1000


def rows(site: Path, paths: list[str]) -> Iterator[list[str]]:
    link = Link(bits_per_second=5e6, latency=0.05)
    with host(stock.PYODIDE, link) as cdn, with_cdn(site, cdn) as copy, host(copy, link) as address:
        for path in paths:
            with new_tab() as tab:
                tab.send("Page.navigate", url=address + path)
                answered, painted = first_answer(tab), tab.until(PAINTED)
                size = tab.evaluate(BYTES.format(time=painted))
                yield [path, duration(painted / 1000), f"{size / 1000:.0f}", duration(answered)]


def cost_of_trickling(site: Path) -> float:
    """How much later Python is ready with a CDN at 20 kB/s than with one that is unreachable."""

    def ready(folder: Path) -> float:
        with host(folder, Link()) as address, new_tab() as tab:
            tab.send("Page.navigate", url=f"{address}playground/")
            editor = "performance.getEntries().find(({name}) => /editor-/.test(name))?.startTime"
            return float(tab.until(editor)) / 1000

    with host(stock.PYODIDE, Link(bits_per_second=8 * 20_000)) as cdn, with_cdn(site, cdn) as copy:
        return ready(copy) - ready(site)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path, help="a built site")
    parser.add_argument("paths", nargs="*", help="by default, every Japanese page with a figure")
    arguments = parser.parse_args()
    pages = [arguments.site / "index.html", *sorted(arguments.site.glob("*/index.html"))]
    recorded = [
        f"{page.parent.relative_to(arguments.site).as_posix()}/"
        for page in pages
        if b"data-frames=" in page.read_bytes()
    ]
    header = ["page", "first paint", "kB by then", "figure answers"]
    print_table(header, rows(arguments.site, arguments.paths or recorded))
    print(f"A trickling CDN costs {duration(cost_of_trickling(arguments.site))}")
