import linecache
import re

import numpy as np
import pytest

import linreg
from linreg.i18n import add_catalogue
from sitekit.paths import SITEKIT
from sitekit.runner.hints import hint

FILE = "<cell test>"
X = "import numpy as np\nx = np.array([1.0, 2.0, 3.0])\n"
LINE = "def f(theta, x):\n    return {}\nf([1, 2], 3)"
TABLE = X + "def f(theta, x):\n    return {}\nf(x, np.ones((4, 2)))"
CASES = {
    "theta = 1\nthtea": "Did you mean theta?",
    "def f(errors):\n    return error\nf(1)": "Did you mean errors?",
    "x = 1\nX": "Did you mean x?",
    "true": "Did you mean True?",
    LINE.format("θ0 + θ1x"): "theta[1] * x",
    LINE.format("theta[0] + theta1 * x"): "theta[1] * x",
    "def f(x):\n    return θ1 * x\nf(1)": "θ1 has no value",
    TABLE.format("x @ theta"): "intercept",
    TABLE.format("theta[0] + np.dot(x, theta)"): "intercept",
    TABLE.format("(theta * x).sum(axis=1)"): "intercept",
    TABLE.format("x.T @ theta[1:]"): "a @ b",
    "total1 = 0\nprint(total2)\ntotal2 = 1": "total2 has no value",
    "np.array([1])": "import numpy as np",
    "sqrt(2)": "np.sqrt. np has not been imported",
    X + "x.maen()": "Did you mean mean?",
    "def f():\n    total += 1\nf()": "total is used before",
    "def f():\nreturn 1": "indent the next line",
    "a = 1\n  b = 2": "same column",
    "if 1:\n    a = 1\n  b = 2": "same column",
    "return 1": "inside a function",
    "def f(x)\n    return x": "starts with def",
    "for v in x[1:]  # note: all\n    pass": "starts with for",
    "if a = 1:\n    pass": "==",
    "theta := 1": "plain =",
    "print((1 + 2)": "( is opened",
    "a = [1, 2)": ") has no opening",
    "a = 1)": ") has no opening",
    "print('a)": "don't pair up",
    "print('It's a line')": "apostrophe",
    "import linreg\nx, y = linreg.datasets.houses": "Call it with brackets",
    "```python\nprint(1)\n```": "marks code",
    "x <- 3": "write = for <-",
    "print 1": "print(x)",
    "a = [1 2]": "comma",
    "h(x) = 1": "left of =",
    "a = √2": "can't read √",
    "pip install numpy": "no installing",
    "a = 2x": "2 * x",
    "a = (1 + 2)x": "2 * x",
    "a = 2\na(1 + 2)": "2 * x",
    X + "x[0](1 + 2)": "2 * x",
    "t[0] + t[1]x": "2 * x",
    "sum = 0\nsum([1])": "variable named sum",
    "import linreg\nlinreg.cots": "Did you mean cost?",
    "from linreg import gradeint": "Did you mean gradient?",
    X + "np.mean[x]": "round brackets",
    X + "np.zeros(2, 3)": "one more pair",
    "a = 2・3": "can't read",
    "1.5 ^ 2": "x**2",
    X + "x ^ 2": "x**2",
    "x²": "x**2",
    X + "x(0)": "square brackets",
    X + "x - x.mean": "x.mean()",
    "[1, 2] * 0.5": "np.array(x)",
    "[1, 2] - [1, 2]": "np.array(x)",
    "[1, 2] + 1": "np.array(x)",
    "[1, 2].mean()": "np.array(x)",
    "'J = ' + 1": "Text and numbers",
    "def f():\n    pass\nf() + 1": "f returns its answer",
    "def f():\n    pass\na, b = f()": "f returns its answer",
    "for i in 3:\n    pass": "range(m)",
    "len(3)": "one number",
    X + "x[0][0]": "one number",
    X + "x[x[0]]": "whole number",
    "range(1.5)": "whole number",
    "def f(a, b):\n    pass\nf(1)": "passed to f",
    "a = (1, 2)\na[0] = 3": "tuple",
    X + "import math\nmath.sqrt(x)": "got an array",
    X + "x + x[:2]": "(3,) and (2,)",
    X + "x @ x[:2]": "a @ b",
    X + "if x > 0:\n    pass": ".all()",
    X + "x[0] = x": ".sum()",
    X + "a, b = x": "number of names",
    X + "a = np.array([0, 0])\na -= 0.5": "0.0",
    X + "x[0, 0]": "dimensions",
    X + "x[3]": "counts from 0",
    "1 / 0": "divided by zero",
    "alpha = 10.0\nalpha ** 400": "learning rate",
    "def f():\n    f()\nf()": "calling itself",
    X + "np.zeros((10**9, 10**9, 10**9))": "memory",
    "import io, sys\nsys.stdin = io.StringIO()\ninput()": "input()",
    "open('no such file.csv')": "Your own data",
    "import nunpy": "no such module",
    "10.0 ** 400": "too large for Python",
    "[0] * 10**30": "memory",
    "if alpha => 0:\n    pass": "write >= for =>",
    "if a =< 0 && b:\n    pass": "write <= for =<",
    "a = [2, 1]\na = a.sort()\na[0]": "a.sort(…) changes its list",
    "a = [2]\na = a.append(1)\nfor v in a:\n    pass": "a.append(…) changes its list",
    "a = print(1)\na + 1": "print shows a value",
    "1st = 3": "can't start with a digit",
    "price = 100円": "takes no unit",
    "class = 3": "class is one of Python's own words",
    "lambda = 0.1": "lambda is one of Python's own words",
    "def f(x, lambda):\n    pass": "lambda is one of Python's own words",
    X + "np.array(1, 2, 3)": "in one list",
    X + "np.array(1, 2)": "in one list",
    X + "np.linspace(1)": "help(np.linspace)",
    X + "x.shape()": "x.shape is a value",
    "pd.read_csv('a.csv')": "import pandas as pd",
    "gradient([0, 0], [1], [1])": "from linreg import gradient",
    "!pip install pandas": "pandas, matplotlib",
    "if a:\n    pass\nelse if b:\n    pass": "write elif for else if",
    "if a:\n    pass\nelse b > 1:\n    pass": "takes no condition",
    "if a && b:\n    pass": "write and for &&",
    "if (a || b) {\n    c\n}": "not with braces",
    "for (i = 0; i < 3; i++):\n    pass": "range(10)",
    "i++": "i += 1",
    "learning rate = 0.1": "space or a hyphen",
    "learning-rate = 0.1": "space or a hyphen",
    "let a = 1": "Leave out let",
    ">>> a = 1": ">>> is a prompt",
    "%matplotlib inline": "Jupyter",
    "// the slope": "starts with #",
    "For i in x:\n    pass": "write for for For",
    X + "x.append(4)": "np.append",
    X + "'x = ' + x": "joined with +",
    "'3' * 1.5": "in quotes is text",
    "a = null": "write None for null",
    "def f():\n    total = 1\nf()\ntotal": "only inside that function",
    "def cost():\n    pass\ncost = 1\ncost(2)": "cost was a function",
    "a = [[1]]\na[0, 0]": "x[0][1]",
    "range([1, 2])": "len(x)",
}


def hint_for(source):
    linecache.cache[FILE] = (len(source), None, source.splitlines(keepends=True), FILE)
    with pytest.raises(Exception) as raised:
        exec(compile(source, FILE, "exec"), {})
    return hint(raised.value, source)


@pytest.mark.parametrize("source", CASES)
def test_a_usual_mistake_gets_its_hint_in_each_language(source, monkeypatch):
    monkeypatch.setattr("sys.stdin", None)  # so that it is put back
    assert CASES[source] in hint_for(source)
    add_catalogue(SITEKIT / "locale")
    linreg.set_language("ja")
    assert re.search("[ぁ-ん]", hint_for(source))


@pytest.mark.parametrize(
    "error", [ValueError("mine"), linreg.LinregError("got NoneType"), np.linalg.LinAlgError()]
)
def test_other_errors_get_no_hint(error):
    assert hint(error, "") is None


@pytest.mark.parametrize(
    "source",
    [
        "a = 1e-3 +",
        "if a b c:\n    pass",
        "print('a && b' +)",
        "a = None\na + 1",
        "[].pop()",
        "raise IndexError('list index out of range')",
    ],
)
def test_there_is_no_hint_without_evidence(source):
    assert hint_for(source) is None
