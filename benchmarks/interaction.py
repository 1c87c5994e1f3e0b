"""How quickly a page answers once Python is running.

python -m benchmarks.interaction SITE
"""

import argparse
import statistics
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from benchmarks.timing import duration, print_table
from sitekit.pages import chapters
from tests.support import chromium, server
from tests.support.reader import follow, run

FRAMES = 100

# Does something, and gives the milliseconds until the change that it brings has been painted.
TIMER = """
window.timed = (watched, act) => new Promise((resolve) => {
  const start = performance.now();
  const observer = new MutationObserver(() => {
    if (watched.closest("[data-cell]").dataset.state != "done") return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
  });
  observer.observe(watched,
    { subtree: true, childList: true, attributes: true, characterData: true });
  act();
});
"""

RUN = """cell => timed(cell, () => cell.querySelector("[data-action=run]").click())"""

MOVE = """async (output, frames) => {
  const times = [];
  for (let frame = 0; frame < frames; frame++) {
    const handle = output.querySelector("[data-point]");
    const slider = output.querySelector("input");
    const choice = output.querySelector("[aria-pressed=false]");
    await new Promise((wake) => setTimeout(wake, 20 * Math.random()));
    times.push(await timed(output, () => {
      if (slider && !(handle && frame % 2)) {
        const old = slider.value;
        while (slider.value == old)
          slider.value = +slider.min + (slider.max - slider.min) * Math.random();
        slider.dispatchEvent(new Event("input", { bubbles: true }));
      } else if (handle) {
        const key = frame % 8 < 4 ? "ArrowDown" : "ArrowUp";
        handle.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      } else choice.click();
    }));
  }
  return times;
}"""


def rows(page: Page) -> Iterator[list[str]]:
    for name in ("index", *chapters()):
        if name != "index":
            follow(page, name)
        page.wait_for_timeout(1000)  # the reader's first look
        first = page.locator("[data-cell]").first.evaluate(RUN) / 1000
        for figure in page.locator(".cell-folded:has([data-control])").all():
            figure.scroll_into_view_if_needed()
            times = [ms / 1000 for ms in figure.locator("[data-output]").evaluate(MOVE, FRAMES)]
            slow = statistics.quantiles(times, n=20)[-1]
            label = figure.get_attribute("data-cell") or ""
            yield [name, duration(first), label, duration(statistics.median(times)), duration(slow)]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path, help="a built site")
    with server.serve(parser.parse_args().site) as address, sync_playwright() as playwright:
        tab = chromium.launch(playwright).new_page(reduced_motion="reduce", service_workers="block")
        tab.add_init_script(TIMER)
        tab.goto(address)
        run(tab.locator("[data-cell]").first)
        tab.wait_for_timeout(3000)  # the browser is still optimising Python
        print_table(["page", "first Run", "figure", "median frame", "95th percentile"], rows(tab))
