"""After any edits, runs, stops and reloads, a cell gives what a fresh Python process gives."""

import json
import random
import subprocess
import sys

import pytest

from sitekit.runner.outputs import Error, Text
from sitekit.runner.page import Page

# Each sets, changes or reads something in a way of its own.
LINES = """
a = 1
a += 1
print(a)
del a
if False: a = 5
sum = 0
print(sum([1, 2]))
print = 1
1 / 0
raise SystemExit
a = = 2
xs = [1]
xs.append(len(xs)); print(xs)
ys = xs
ys += [0]; print(xs is ys, xs)
d = {"xs": xs, "set": {1}}
d["set"].add(len(d["set"]) + 1); d[len(d)] = 0; print(d)
v = np.arange(4.0)
w = v[:2]
w += 1; print(v)
v.flags.writeable = False
v[0] += 1; print(v / 3)
from numpy import *
print(type(mean).__name__, max([3]))
def f(seen=[]): seen.append(a); return seen
print(f())
def bump():\\n    global a\\n    a += 10
bump(); print(a)
def counter(n):\\n def up(): nonlocal n; n += 1; return n\\n return up\\nup = counter(0)
print(up())
class C:\\n    made = 0\\n    def __init__(self): C.made += 1; self.log = []\\nc = C()
c.log.append(C().made); print(c.log, isinstance(c, C))
it = iter(range(9))
print(next(it))
def take(): return next(it)
print(take())
from functools import cache\\n@cache\\ndef once(): print("first")
once()
import math; math.pi = 3
import math; print(math.pi)
np.set_printoptions(precision=2)
import random; random.seed(3); print(random.random())
np.random.seed(4); is_seeded = True
print(is_seeded and np.random.rand())
rng = np.random.default_rng(5)
print(rng.integers(99))
globals()["a"] = 7
import decimal; decimal.getcontext().prec = 3
import decimal; print(decimal.Decimal(1) / 3)
print([name for name in globals() if name in ("a", "xs", "v")])
""".strip().split("\n")
SETTERS = [line for line in LINES if line.startswith(("def", "class", "from fun", "rng", "it "))]
START = "\n".join(
    ["import numpy as np", "a = 0; xs = ys = []; d = {'set': set()}; v = np.ones(3); w = v[1:]"]
    + [line.replace("\\n", "\n") for line in SETTERS]
)

# Forks, so that each list of cells has a process in which nothing else has run.
PLAIN_PYTHON = """
import contextlib, io, json, os, sys, numpy.random
for cells in json.load(sys.stdin):
    if os.fork():
        os.wait()
        continue
    variables = {"__name__": "__main__"}
    for code in cells:
        error = None
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            try:
                exec(code, variables)
            except SystemExit:
                pass
            except Exception as raised:
                error = type(raised).__name__
    print(json.dumps([printed.getvalue(), error]), flush=True)
    os._exit(0)
"""


def in_plain_python(histories):
    command = [sys.executable, "-c", PLAIN_PYTHON]
    lines = subprocess.check_output(command, input=json.dumps(histories), text=True)
    return [json.loads(line) for line in lines.splitlines()]


def summary(outputs):
    error = next((output.name for output in outputs if isinstance(output, Error)), None)
    return ["".join(output.text for output in outputs if isinstance(output, Text)), error]


def readers_session(chance):
    """Gives the cells that led to each output, and the output."""
    cells = [{"id": str(n), "code": "pass" if n else START, "original": ""} for n in range(6)]
    lines = [line.replace("\\n", "\n") for line in chance.sample(LINES, 14)]
    page = Page(lambda *_: None)
    for _ in range(60):
        place = chance.randrange(1, len(cells))
        cell = cells[place]
        act = chance.choices(
            ["edit", "run", "frame", "move", "stop", "reload"], [8, 12, 2, 1, 1, 1]
        )[0]
        if act == "edit":
            code = "\n".join([*chance.choices(lines, k=chance.randint(1, 3)), "pass"])
            cell.update(code=code, withheld=None)
        elif act == "move":
            cells.insert(chance.randrange(1, len(cells)), cells.pop(place))
        elif act in ("stop", "reload"):  # either ends the worker
            page.close()
            page = Page(lambda *_: None)
            for other in cells:
                stays = act == "stop" and (other is cell or other.get("withheld"))
                other["withheld"] = "stopped" if stays else None
        else:
            cell["withheld"] = None
            values = {"moved": 1} if act == "frame" else None
            ran = page.run(cell["id"], cell["code"], cells[:place], values)
            standing = [other for other in cells[: place + 1] if not other.get("withheld")]
            for index, other in enumerate(standing):
                outputs = ran.outputs if other is cell else ran.above.get(other["id"])
                if outputs is not None:
                    yield [each["code"] for each in standing[: index + 1]], summary(outputs)
    page.close()


@pytest.mark.skipif(sys.platform == "win32", reason="the plain Python forks")
def test_random_sessions_agree_with_plain_python():
    seen = {}
    for seed in range(30):
        for history, given in readers_session(random.Random(seed)):
            assert seen.setdefault(tuple(history), given) == given, history
    assert len(seen) > 500
    for history, expected in zip(seen, in_plain_python(list(seen)), strict=True):
        assert seen[history] == expected, history
