"""Cells at build time: failures name their page, and an edit to linreg reaches the browser."""

import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.support.preview import copy_checkout, edit, preview, shrink
from tests.support.reader import cell, run


@pytest.fixture
def checkout(tmp_path):
    """The real tools, with one page of one cell."""
    copy_checkout(tmp_path)
    shrink(tmp_path, {"index.md": "# A {#a}\n\n```cell\none\n```\n"})
    (tmp_path / "docs/cells/one.py").write_text("import linreg\n-linreg.cost([0, 0], [1], [4])")
    return tmp_path


@pytest.mark.parametrize(
    ("file", "old", "new", "said"),
    [
        ("cells/one.py", "[4]", "1 / 0", "one.py, line 2: ZeroDivisionError"),
        ("ja/index.md", "one", "one raises NameError", "meant to raise NameError"),
    ],
)
def test_an_unexpected_result_fails_the_build(checkout, file, old, new, said):
    edit(checkout / "docs" / file, old, new)
    build = [sys.executable, "-m", "mkdocs", "build"]
    done = subprocess.run(build, cwd=checkout, capture_output=True, text=True)
    assert done.returncode != 0
    assert "'ja/index.md'" in done.stderr
    assert said in done.stderr


def test_edits_reach_the_preview_and_its_python(checkout, visit):
    with preview(checkout) as wait_for:
        wait_for("/", "<span>-8.0")
        edit(checkout / "docs/cells/one.py", "[4]", "[8]")
        wait_for("/", "<span>-32.0")
        edit(checkout / "linreg/model.py", "/ (2 * m)", "/ (8 * m)")
        served = wait_for("/en/", "<span>-8.0")
        page = visit(
            re.search(r'rel="canonical" href="([^"]+)"', served)[1], service_workers="allow"
        )
        expect(run(cell(page, "one"), "import linreg\nlinreg.cost([0, 0], [1], [4])")).to_have_text(
            "2.0"
        )
        page.wait_for_timeout(2000)
        assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
        page.close()  # before the server that it listens to
