"""Chapter 8 shows a scikit-learn script that the site never runs, so it is run here."""

import runpy
from pathlib import Path

import pytest

import linreg

EXAMPLE = Path(__file__).parents[2] / "docs/cells/formula/in_scikit_learn.py"


def test_it_prints_the_line_that_linreg_fits_to_the_four_houses(capsys):
    runpy.run_path(str(EXAMPLE))

    printed = [float(number) for number in capsys.readouterr().out.split()]
    assert printed == pytest.approx(linreg.fit(*linreg.datasets.houses()).theta, rel=1e-10)
