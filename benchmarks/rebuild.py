"""Seconds from saving a file to seeing the change under `mkdocs serve`, with the whole site."""

import tempfile
import time
from pathlib import Path

from tests.support.preview import copy_checkout, edit, preview

# The file, a text in it to put a mark before, and the page that shows the mark.
EDITS = {
    "a chapter": ("docs/en/gradient.md", "chain rule {#", "/en/gradient/"),
    "an API page": ("docs/en/api/model.md", "Each of these", "/en/api/model/"),
    "a docstring": ("linreg/model.py", "Measure how badly", "/en/api/model/"),
}


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        copy_checkout(folder)
        with preview(folder) as wait_for:
            wait_for("/", "</html>", seconds=600)
            for name, (file, text, page) in EDITS.items():
                times = []
                for attempt in range(3):
                    mark = f"Mark{attempt}{time.time_ns()} "
                    start = time.perf_counter()
                    edit(folder / file, text, mark + text)
                    wait_for(page, mark, seconds=600)
                    times.append(time.perf_counter() - start)
                print(f"{name:12} best {min(times):.2f} s, worst {max(times):.2f} s", flush=True)


if __name__ == "__main__":
    main()
