"""Each exercise's starter runs and is unwritten, and its solution passes."""

import runpy

import pytest

import linreg
from linreg.grading.exercises import EXERCISES
from sitekit.paths import CELLS

FOLDER = CELLS / "exercises"


def judge(name, file):
    return linreg.check(runpy.run_path(str(FOLDER / file))[name], name)


@pytest.mark.parametrize("name", EXERCISES)
def test_the_starter_is_unwritten_and_the_solution_passes(name):
    assert judge(name, f"{name}.py").mistake == "no_return"
    assert judge(name, f"{name}_solution.py").passed


def test_every_file_belongs_to_an_exercise():
    assert {file.stem.removesuffix("_solution") for file in FOLDER.glob("*.py")} == set(EXERCISES)
