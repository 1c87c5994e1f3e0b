import sys

import pytest

import linreg

if sys.platform != "emscripten":  # tests/linreg also runs inside Pyodide, which has no browser
    pytest_plugins = ["tests.support.fixtures"]


@pytest.fixture(autouse=True)
def _english():
    linreg.set_language("en")
