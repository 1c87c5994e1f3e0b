"""The rule for cells, case by case. test_random_sessions.py tries it at random."""

import sys

import pytest

from sitekit.runner import packages
from sitekit.runner.names import names_in
from sitekit.runner.outputs import Drawing, Error, Feedback, Note, Picture, Text, Trouble
from sitekit.runner.page import Page
from sitekit.runner.transcript import KEPT_CHARACTERS, MAX_FIGURES

PLOT = "from linreg import plot\ndef draw(): return plot.scatter([0, 1], [1, 2])\n"


@pytest.fixture
def reports():
    return []


@pytest.fixture
def page(reports):
    opened = Page(lambda *report: reports.append(report))
    yield opened
    opened.close()


def above(*codes, original="", **more):
    return [{"id": str(n), "code": c, "original": original, **more} for n, c in enumerate(codes)]


def outputs(page, code, cells=(), **more):
    return page.run("mine", code, list(cells), **more).outputs


def printed(page, code, cells=()):
    (output,) = outputs(page, code, cells)
    return output.text.strip()


@pytest.mark.parametrize(
    ("code", "needs"),
    [
        ("a = 1\nprint(a, b)", {"print", "b"}),
        ("a += 1", {"a"}),
        ("for i in xs: i", {"xs"}),
        ("def f(x): return x + k + g()\ndef g(): pass", {"k"}),
        ("not python at all", set()),
    ],
)
def test_a_cell_needs_what_it_reads_before_setting(code, needs):
    assert names_in(code).needs == needs


def test_on_an_untouched_page_only_the_cells_that_are_used_run(page, reports):
    cells = [cell | {"original": cell["code"]} for cell in above("a = 1", "c = 2", "b = a + 1")]
    ran = page.run("mine", "b", cells, edited=False)
    assert (ran.outputs, ran.uses) == ([Text("2\n")], ["0", "2"])
    assert [text for kind, text in reports if kind == "cell"] == ["0", "2", "mine"]


def test_a_cell_above_runs_once_and_shows_the_value_that_was_used(page):
    cells = above("import random\nb = [random.random()]\nb")
    first = page.run("mine", "b", cells)
    assert first.above == {"0": first.outputs}
    page.run("mine", "b.clear()", cells)
    again = page.run("mine", "b", cells)
    assert (again.outputs, again.above) == (first.outputs, {})


def test_what_cannot_be_saved_is_made_again_only_for_a_cell_that_used_it(page):
    cells = above("numbers = iter([1, 2])")
    assert [bool(page.run("mine", "1", cells).above) for _ in range(2)] == [True, False]
    assert [printed(page, "next(numbers)", cells) for _ in range(2)] == ["1", "1"]


@pytest.mark.parametrize("module", ["random", "numpy.random"])
def test_random_numbers_repeat_only_after_a_seed(page, module):
    draw = f"import {module} as r\nr.random()"
    seeded = above(f"import {module} as r\nr.seed(1)")
    assert printed(page, draw, seeded) == printed(page, draw, seeded)
    assert len({printed(page, draw, cells) for cells in (seeded, [], [])}) == 3


@pytest.mark.parametrize(
    ("code", "more", "said"),
    [
        ("b = 2\n1 / 0\na = 2", {}, "failed with ZeroDivisionError, at: 1 / 0"),
        ("a = = 2", {}, "failed with SyntaxError"),
        ("other = 2", {}, "no longer sets a."),
        ("a = 2", {"withheld": "stopped"}, "had to be stopped"),
        ("a = 2", {"withheld": "held"}, "came from a link"),
    ],
)
def test_our_code_never_stands_in_and_the_cell_at_fault_is_named(page, code, more, said):
    trouble, error = outputs(page, "a", above(code, original="a = 1", **more))
    assert (error.name, error.hint) == ("NameError", None)
    assert isinstance(trouble, Trouble) and said in trouble.text
    assert 'href="#0"' in trouble.html()


def test_a_failure_above_does_not_trouble_a_cell_that_has_no_use_for_it(page):
    assert printed(page, "1 + 1", above("a = 1 / 0")) == "2"


def test_a_closed_page_leaves_nothing_behind(page):
    outputs(page, "import math, numpy\nmath.pi = 3\nnumpy.set_printoptions(precision=1)")
    page.close()
    assert printed(page, "import math, numpy\nnumpy.array([math.pi])") == "array([3.14159265])"


def test_logging_is_set_up_by_the_cells_above_and_by_no_earlier_run(page):
    setup = "import logging\nlogging.basicConfig(level=10, force=True)"
    assert printed(page, "logging.info('b')", above(setup)) == "INFO:root:b"
    assert outputs(page, "import logging\nlogging.info('b')") == []


def test_a_cell_is_the_real_main(page):
    doctest = 'import doctest\ndef f():\n    """\n    >>> 1\n    1\n    """\ndoctest.testmod()'
    assert "attempted=1" in printed(page, doctest)
    unittest = "import unittest\nclass T(unittest.TestCase):\n  def test(self): 0\nunittest.main()"
    assert "Ran 1 test" in printed(page, unittest)
    pickle = "import pickle\ntype(pickle.loads(pickle.dumps(C()))) is C"
    assert printed(page, pickle, above("class C: pass")) == "True"
    source = "import inspect\ndef f():\n    return 1\nprint(inspect.getsource(f))"
    assert printed(page, source) == "def f():\n    return 1"


def test_long_output_keeps_its_head_and_its_tail(page, reports):
    text, error = outputs(page, "for n in range(100_000): print(n)\n1 / 0")
    lines = text.text.splitlines()
    assert lines[:250] + lines[-250:] == [str(n) for n in (*range(250), *range(99_750, 100_000))]
    assert len(lines) < 505 and "left out" in text.text and isinstance(error, Error)
    assert len(reports) < 1000
    wide = printed(page, "print('a' + 'x' * 10**7 + 'z')")
    assert wide[0] + wide[-1] == "az" and len(wide) < 2.1 * KEPT_CHARACTERS
    assert printed(page, "for n in range(400): print(n)").split() == list(map(str, range(400)))


def test_figures_are_shown_in_their_place_among_the_text(page):
    shown = outputs(page, PLOT + "for n in range(2):\n    print(n)\n    draw().show()\ndraw()")
    assert list(map(type, shown)) == [Text, Drawing, Text, Drawing, Drawing]
    *figures, note = outputs(page, PLOT + "for n in range(40): draw().show()")
    assert len(figures) == MAX_FIGURES and isinstance(note, Note)


@pytest.mark.parametrize("code", ["draw()\npass", "for n in [1]: draw()", "f = draw(); f; pass"])
def test_a_dropped_figure_is_reported(page, code):
    (note,) = outputs(page, PLOT + code)
    assert note.text.startswith("Line 3 made a figure")


def test_an_error_in_a_function_from_above_shows_both_lines(page):
    (error,) = outputs(page, "\nf()", above("def f():\n    return 1 / 0"))
    assert [place[1] for place in error.trail] == ["f()", "return 1 / 0"]
    assert error.line == 2


def test_only_the_cells_own_function_is_judged(page):
    (right,) = outputs(page, "from linreg import cost", exercise="cost")
    (missing,) = outputs(page, "", above("from linreg import cost"), exercise="cost")
    assert isinstance(right, Feedback)
    assert (right.passed, missing.passed) == (True, False)


def test_a_package_is_fetched_for_each_run_of_its_cell_but_once_for_others(monkeypatch):
    monkeypatch.setattr(packages, "_is_only_on_the_cdn", lambda name: name.startswith("far"))
    monkeypatch.setattr("sitekit.runner.failure.cdn_modules", list, raising=False)
    known = packages.Packages()
    page = Page(lambda *_: None, known)

    def fetches(code, cells=()):
        known.tried([])
        try:
            outputs(page, code, cells)
        except packages.NotFetchedError as missing:
            known.tried(missing.args)
            outputs(page, code, cells)
            return missing.args
        return ()

    assert [fetches("1 + 1", above("import far")) for _ in range(2)] == [("far",), ()]
    assert [fetches("import far") for _ in range(2)] == [("far",), ("far",)]
    assert fetches("__import__('farther')") == ("farther",)


@pytest.mark.filterwarnings("ignore")
def test_each_plt_show_gives_its_own_picture(page):
    if matplotlib := sys.modules.get("matplotlib"):  # another test has imported it
        matplotlib.use("module://sitekit.runner.pyplot_backend")
    code = "import matplotlib.pyplot as plt\nplt.plot([1, 2])\nplt.show()\n_ = plt.plot([2, 1])"
    first, second = outputs(page, code)
    assert isinstance(first, Picture) and first.png_base64.startswith("iVBOR") and first != second
    assert outputs(page, "pass") == []
