"""A faulty page fails the build, and `mkdocs serve` shows nothing stale."""

import subprocess
import sys

import pytest

from tests.support.preview import copy_checkout, edit, preview, shrink

PAGES = {
    "cost.md": """# Cost {#cost}

J is @{linreg.cost([0, 0], [1], [4]):g}, and n is @{n}. [Home](index.md#home)

```source
linreg.cost
```
""",
    "review.md": "# Review {#review}\n",  # the last page of the course has no notebook
    "index.md": "# Home {#home}\n",
    "api/model.md": "# API {#api}\n\n::: linreg.cost\n",
}


@pytest.fixture
def checkout(tmp_path):
    """The real tools, with four small pages and no cells."""
    copy_checkout(tmp_path)
    shrink(tmp_path, PAGES)
    (tmp_path / "docs/values/cost.py").write_text("n = 1")
    edit(tmp_path / "mkdocs.yml", "  - sitekit/hooks/live.py\n", "")
    return tmp_path


IN_A_FENCE = "```derivation\nx :: See [a](index.md#gone).\n```\n\n"


@pytest.mark.parametrize("fault", [r"$\frac{1}$", "[a](gone.md)", "[a](index.md#gone)", IN_A_FENCE])
def test_a_fault_fails_the_build_and_names_its_page(checkout, fault):
    edit(checkout / "docs/en/cost.md", "J is", fault)
    build = [sys.executable, "-m", "mkdocs", "build", "--strict"]
    done = subprocess.run(build, cwd=checkout, capture_output=True, text=True)
    assert done.returncode != 0
    assert "'en/cost.md'" in done.stderr


def test_every_kind_of_edit_reaches_the_preview(checkout):
    model = checkout / "linreg/model.py"
    with preview(checkout) as wait_for:
        wait_for("/en/cost/", "J is 8, and n is 1.")

        edit(checkout / "docs/en/cost.md", "# Cost", "# Loss")
        wait_for("/en/cost/", ">Loss</h1>")
        wait_for("/assets/_mkdocstrings.css", ".doc-")

        edit(checkout / "docs/values/cost.py", "1", "2")
        wait_for("/en/cost/", "n is 2.")
        wait_for("/en/cost/cost.ipynb", "n is 2.")

        edit(model, "/ (2 * m)", "/ (8 * m)")
        assert '<span class="mi">8</span>' in wait_for("/en/cost/", "J is 2,")

        edit(model, "Measure how badly", "Say how badly")
        wait_for("/en/api/model/", "Say how badly")

        edit(checkout / "sitekit/locale/ja/api.toml", '"引数："', '"ひきすう："')
        wait_for("/api/model/", "ひきすう：")
