"""Until the reader edits, the runner leaves out the cells above that a cell does not use."""

import json
import re

import pytest

from sitekit.cells import source
from sitekit.paths import DOCS
from sitekit.runner.session import Session

FENCE = re.compile(r"```(cell|figure|exercise)\n *(?:name: )?(\S+)")
PAGES = {file.stem: FENCE.findall(file.read_text("utf-8")) for file in (DOCS / "en").glob("*.md")}


def outputs(fences, edited):
    session, above = Session(lambda *_: None), []
    for kind, name in fences:
        code = source(f"exercises/{name}" if kind == "exercise" else name)
        request = {"id": name, "code": code, "above": above, "edited": edited}
        answer = session.answer(
            json.dumps(request | {"call": "cell", "language": "en", "visit": 1})
        )
        yield name, json.loads(answer)["html"]
        if kind != "figure":
            above.append({"id": name, "code": code, "original": code})


@pytest.mark.parametrize("page", sorted(name for name, fences in PAGES.items() if fences))
def test_leaving_them_out_changes_no_output(page):
    assert dict(outputs(PAGES[page], edited=False)) == dict(outputs(PAGES[page], edited=True))
