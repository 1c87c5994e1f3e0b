import pytest

import linreg


@pytest.fixture(autouse=True)
def _english():
    linreg.set_language("en")
