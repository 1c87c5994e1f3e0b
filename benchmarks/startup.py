"""From navigation to the result of a freshly edited cell, beside a plain Pyodide page.

python -m benchmarks.startup SITE
"""

import argparse
import os
import shutil
import statistics
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

from benchmarks.network import Link, host
from benchmarks.timing import duration, print_table
from sitekit.runtime import stock
from tests.support import chromium

# The plain page is spared linreg and an editor.
PLAIN_PAGE = """<!doctype html><head></head><script type="module">
import {{ loadPyodide }} from "{cdn}pyodide.mjs";
const pyodide = await loadPyodide();
await pyodide.loadPackage(new URL("{wheel}", location).href);
pyodide.runPython("import numpy as np; np.arange(4).sum()");
finished(performance.now());
</script>"""

EDIT_AND_RUN = """<script>
function finished(time) {
  finished = () => {};
  navigator.sendBeacon("/", time);
  const isFirst = performance.getEntriesByType("navigation")[0].type != "reload";
  if (isFirst) setTimeout(() => location.reload(), 1000);
}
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
  setTimeout(edit);
});
</script>"""

Visit = tuple[float, float, int]  # first visit and reload in seconds, and the bytes of both


def visit(address: str, link: Link) -> Visit:
    """In a new profile, and with no driver attached: one would copy every download."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        lobby = Path(profile, "lobby.html")  # lets the browser finish its own start
        lobby.write_text(f'<meta http-equiv="refresh" content="2;{address}">')
        options = [*chromium.ARGUMENTS, "--headless", f"--user-data-dir={profile}"]
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            options.append("--no-sandbox")
        command = [chromium.find() or "chromium", *options, lobby.as_uri()]
        link.sent = 0
        with subprocess.Popen(command, stderr=subprocess.DEVNULL) as browser:
            try:
                first, again = (float(link.reports.get(timeout=60)) / 1000 for _ in range(2))
            finally:
                browser.terminate()
    return first, again, link.sent


def rows(site: Path, rounds: int, speeds: list[float]) -> Iterator[list[str]]:
    link = Link()
    with ExitStack() as stack:
        cdn = stack.enter_context(host(stock.PYODIDE, link))
        plain = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        wheel = next(wheel for wheel in stock.wheels() if wheel.name.startswith("numpy"))
        shutil.copy(wheel, plain)
        (plain / "index.html").write_text(PLAIN_PAGE.format(cdn=cdn, wheel=wheel.name))

        def serve(folder: Path, cdn_address: str) -> str:
            def rewrite(html: bytes) -> bytes:
                text = html.decode().replace(stock.cdn(), cdn_address)
                return text.replace("</head>", EDIT_AND_RUN + "</head>").encode()

            return stack.enter_context(host(folder, link, rewrite))

        pages = {
            "plain page": serve(plain, cdn),
            "ours, CDN answering": serve(site, cdn) + "en/playground/",
            "ours, CDN unreachable": serve(site, stock.cdn()) + "en/playground/",
        }
        for address in pages.values():
            visit(address, link)  # has the servers gzip their files
        for megabits in speeds:
            link.bits_per_second = megabits * 1e6
            turns = [[visit(a, link) for a in pages.values()] for _ in range(rounds)]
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
