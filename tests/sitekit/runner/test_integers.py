"""Each line of integer_cases.txt gives the same in the browser's NumPy as in this 64-bit one."""

import ast
import html
import re
from pathlib import Path

import numpy as np
import pytest

from sitekit.runtime.executor import executor

GIVEN = """import numpy as np
x = np.array([2104, 1416, 1534, 852])
y = np.array([460000, 232000, 315000, 178000])
"""
CASES = Path(__file__).with_name("integer_cases.txt").read_text("utf-8").splitlines()


def on_the_desktop(code):
    *statements, last = ast.parse(code).body
    variables = {}
    try:
        exec(compile(ast.Module(statements, []), "", "exec"), variables)
        return repr(eval(ast.unparse(last), variables))
    except Exception as error:
        return type(error).__name__


def in_the_browser(code):
    answer = executor().ask("cell", id="case", code=code, above=[])
    if answer["error"]:
        return answer["error"]["name"]
    return html.unescape(re.sub("<.*?>", "", answer["html"])).removesuffix("\n")


@pytest.mark.filterwarnings("ignore::PendingDeprecationWarning")
@pytest.mark.parametrize("case", CASES)
def test_values_and_their_printing_are_the_desktops(case):
    assert np.dtype(int).itemsize == 8
    code = GIVEN + ("big = x > 1500\n" if "big" in case else "") + case
    assert in_the_browser(code) == on_the_desktop(code)


def test_libraries_still_get_the_numpy_that_they_were_compiled_against():
    library = "import numpy as np\ndef sizes(): return np.intp().itemsize, np.arange(1).itemsize"
    code = f"open('library.py', 'w').write({library!r})\nimport library\nlibrary.sizes()"
    assert in_the_browser(code) == "(4, 4)"


def test_errors_and_warnings_point_at_the_readers_line():
    assert in_the_browser(GIVEN + "_ = np.array([1j]).astype(float)").startswith("<cell case>:4: ")
    error = executor().ask("cell", id="case", code=GIVEN + "x + y[:2]", above=[])["error"]
    assert (error["name"], error["line"]) == ("ValueError", 4)
