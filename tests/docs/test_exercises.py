"""Each exercise's starter runs and is unwritten, and its solution passes."""

import runpy

import pytest

import linreg
from linreg.grading.exercises import EXERCISES
from sitekit.paths import CELLS

FOLDER = CELLS / "exercises"
ON_PAGES = [name for name in EXERCISES if name != "best_slope"]  # that one is for notebooks


def judge(name, file):
    return linreg.check(runpy.run_path(str(FOLDER / file))[name], name)


@pytest.mark.parametrize("name", ON_PAGES)
def test_the_starter_is_unwritten_and_the_solution_passes(name):
    unwritten = judge(name, f"{name}.py")
    assert (unwritten.mistake, unwritten.change) == ("no_return", None)
    assert judge(name, f"{name}_solution.py").passed


def test_every_file_belongs_to_an_exercise():
    assert {file.stem.removesuffix("_solution") for file in FOLDER.glob("*.py")} == set(ON_PAGES)
