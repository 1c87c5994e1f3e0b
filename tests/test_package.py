"""linreg as someone installs it: away from the checkout, from a wheel or from a git address.

Set LINREG_TEST_PYTHONS to the interpreters to try, separated as in PATH. The default is this one.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import zipfile

import pytest

from sitekit.paths import PACKAGE, ROOT
from sitekit.wheel import wheel

PYTHONS = os.environ.get("LINREG_TEST_PYTHONS", sys.executable).split(os.pathsep)


def call(*command, cwd, **options):
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def from_wheel(folder):
    return wheel()


def from_git(folder):
    """A repository of the files as they are now, committed or not."""
    shutil.copytree(PACKAGE, folder / "linreg")
    shutil.copytree(ROOT / "sitekit", folder / "sitekit")
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    author = ("-c", "user.name=test", "-c", "user.email=test@example.invalid")
    for step in (["init"], ["add", "."], [*author, "commit", "-m", "test"]):
        call("git", *step, cwd=folder)
    return f"git+{folder.as_uri()}"


def test_the_wheel_holds_the_package_and_nothing_else():
    shipped = {name for name in zipfile.ZipFile(wheel()).namelist() if ".dist-info/" not in name}
    files = (file for file in PACKAGE.rglob("*") if file.is_file() and file.suffix != ".pyc")
    assert shipped == {file.relative_to(ROOT).as_posix() for file in files}
    assert {"linreg/py.typed", "linreg/locale/ja/core.toml"} <= shipped


def test_the_address_in_the_first_releases_notebooks_still_installs(site, tmp_path):
    address = (site / "linreg-0.1.0-py3-none-any.whl").resolve().as_uri()
    call(sys.executable, "-m", "pip", "install", "--no-deps", "--target=.", address, cwd=tmp_path)
    assert (tmp_path / "linreg/model.py").read_bytes() == (PACKAGE / "model.py").read_bytes()


@pytest.mark.parametrize("python", PYTHONS)
@pytest.mark.parametrize("source", [from_wheel, from_git])
def test_the_command_and_the_readmes_example_run(tmp_path, python, source):
    scripts = tmp_path / "venv/bin"
    call(python, "-m", "venv", "venv", cwd=tmp_path)
    call(scripts / "pip", "install", "--no-compile", source(tmp_path / "source"), cwd=tmp_path)

    fitted = call(scripts / "linreg", "fit", "--json", input="x,y\n1,3\n2,5\n3,7\n", cwd=tmp_path)
    assert json.loads(fitted)["theta"] == pytest.approx([1, 2])
    assert "使い方" in call(scripts / "linreg", "--help", "--lang", "ja", cwd=tmp_path)
    call(scripts / "python", "-m", "doctest", ROOT / "README.md", cwd=tmp_path)
    assert ">>> import linreg" in (ROOT / "README.md").read_text("utf-8")
    assert not re.search("mkdocs|deno", call(scripts / "pip", "list", cwd=tmp_path))
    call(scripts / "python", "-c", "import linreg; linreg.datasets.ames()", cwd=tmp_path)
