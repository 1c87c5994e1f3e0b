import sys

import pytest

import linreg

if sys.platform != "emscripten":  # tests/linreg also runs inside Pyodide, which has no browser
    pytest_plugins = ["tests.support.fixtures"]


@pytest.fixture(autouse=True)
def _english():
    linreg.set_language("en")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "playwright" in getattr(item, "fixturenames", ()) or item.path.parent.name == "browser":
            item.add_marker("browser")
