import subprocess
import sys

import pytest

import linreg


def test_every_public_name_is_listed_and_loads():
    assert set(linreg.__all__) <= set(dir(linreg))
    assert all(getattr(linreg, name) for name in linreg.__all__)
    assert not hasattr(linreg, "fitt")


@pytest.mark.host
def test_fitting_and_descending_load_nothing_heavy():
    script = """
import sys, numpy.typing
before = set(sys.modules)
import linreg
linreg.fit([1, 2], [1, 3]), linreg.gradient_descent([1, 2], [1, 3])
print(*set(sys.modules) - before)
"""
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert "linreg.model" in loaded
    assert not loaded & {"linreg.plot", "linreg.tables", "linreg.grading", "linreg.datasets"}
    assert {name for name in loaded if not name.startswith("linreg")} <= {"decimal", "_decimal"}
