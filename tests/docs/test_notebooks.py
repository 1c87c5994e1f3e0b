"""The notebooks that the site publishes."""

import os
import re

import nbformat
import pytest
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_notebook

from sitekit.markdown.math import MACROS, typeset
from sitekit.pages import FENCE, course, page_file

CHAPTERS = course()[:-1]
ROUTES = ("with-code", ".no-code", '"no-code"')
ROOTS = {"ja": "", "en": "en/"}


def read(site, language, chapter):
    return nbformat.read(site / f"{ROOTS[language]}{chapter}/{chapter}.ipynb", as_version=4)


@pytest.mark.parametrize("chapter", CHAPTERS)
@pytest.mark.parametrize("language", ROOTS)
def test_a_notebook_holds_its_chapter_in_plain_markdown(site, language, chapter):
    notebook = read(site, language, chapter)
    nbformat.validate(notebook)
    prose = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    page = page_file(chapter, language).read_text("utf-8")
    kinds = [fence["kind"] for fence in FENCE.finditer(page)]
    code = kinds.count("cell") + kinds.count("figure") + 2 * kinds.count("exercise")
    code += any("labels" in cell.metadata.get("tags", []) for cell in notebook.cells)
    assert sum(cell.cell_type == "code" for cell in notebook.cells) == 2 + code
    for heading in re.findall(r"^#+( .+?) *\{#(?!.*no-code)", page, re.MULTILINE):
        assert f"{heading}\n" in prose
    for leftover in ("@{", "!!! ", "??? ", ".md)", ".md#", " :: ", "```quiz", *ROUTES, *MACROS):
        assert leftover not in prose
    for formula in re.findall(r"^\$\$\n(.+?)\n\$\$$", prose, re.MULTILINE | re.DOTALL):
        typeset(formula, display=True)
    assert f'{chapter}.ipynb" download' in (
        site / f"{ROOTS[language]}{chapter}/index.html"
    ).read_text("utf-8")


@pytest.mark.parametrize("language", ROOTS)
def test_the_notebooks_run_on_the_published_wheel(site, address, tmp_path, language):
    """One kernel installs the wheel into a scratch folder, then runs each chapter afresh."""
    chapters = [
        [cell for cell in read(site, language, chapter).cells if cell.cell_type == "code"]
        for chapter in CHAPTERS
    ]
    (install,) = {chapter[0].source for chapter in chapters}
    cells = [new_code_cell(re.sub(r"http\S+/", address, install))]
    for chapter in chapters:
        cells += [new_code_cell("%reset -f"), *chapter[1:]]
    cells.append(new_code_cell("print(linreg.__file__)"))
    for number, cell in enumerate(cells):
        cell.id = str(number)
    notebook = new_notebook(cells=cells)
    offline = {"PIP_NO_INDEX": "1", "PIP_NO_DEPS": "1", "PIP_NO_CACHE_DIR": "1", "no_proxy": "*"}
    scratch = dict.fromkeys(("PIP_TARGET", "PYTHONPATH", "IPYTHONDIR"), str(tmp_path))

    NotebookClient(notebook).execute(cwd=tmp_path, env=os.environ | offline | scratch)

    assert notebook.cells[-1].outputs[0].text.startswith(str(tmp_path))
    drawn = str([cell.outputs for cell in notebook.cells])
    assert ("絶対値" in drawn) == (language == "ja")  # a legend
    for cell in notebook.cells:
        if "plot." in cell.source.splitlines()[-1]:
            assert "<svg" in cell.outputs[-1].data["text/html"]
        if "linreg.check(" in cell.source:
            assert bool(re.search("[ぁ-ん]", str(cell.outputs[0].data))) == (language == "ja")
