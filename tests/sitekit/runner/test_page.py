import pytest

from sitekit.runner.names import names_in
from sitekit.runner.outputs import Error, Feedback, Note, Picture, Text
from sitekit.runner.page import Page
from sitekit.runner.printed import MAX_CHARACTERS


@pytest.fixture
def page():
    return Page(on_cell=lambda _: None, on_text=lambda _: None)


def above(*codes, original=None):
    return [{"id": str(n), "code": c, "original": original or c} for n, c in enumerate(codes)]


def printed(page, code, cells=()):
    (output,) = page.run("mine", code, list(cells)).outputs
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


def test_only_the_cells_that_are_needed_run(page):
    ran = page.run("mine", "b", above("a = 1", "c = 1 / 0", "print('quiet'); b = a + 1"))
    assert (ran.outputs, ran.uses) == ([Text("2\n")], {"0", "2"})


def test_a_cell_above_runs_once_until_it_or_its_inputs_change(page):
    drawn = "import random\nb = a + random.random()"
    first = printed(page, "b", above("a = 0", drawn))
    assert printed(page, "b", above("a = 0", drawn)) == first
    assert float(printed(page, "b", above("a = 5", drawn))) >= 5


def test_a_cell_gives_the_same_whatever_ran_before(page):
    cells = above("a = 1")
    page.run("below", "a = 100", cells)
    assert [printed(page, "a += 1\na", cells) for _ in range(2)] == ["2", "2"]


@pytest.mark.parametrize("change", ["a[0] += 1", "a += [1, 0]", "bump(a)"])
def test_changing_an_array_in_place_affects_only_the_cells_below(page, change):
    first = above("import numpy as np\na = np.array([1, 5])\ndef bump(b): b[0] += 1")
    edited = {"id": "mine", "code": f"{change}\nprint(a)", "original": "print(a)"}
    assert page.run("below", "print(a)", [*first, edited]).outputs == [Text("[2 5]\n")]
    assert [printed(page, edited["code"], first) for _ in range(2)] == ["[2 5]", "[2 5]"]
    assert page.run("between", "print(a)", first).outputs == [Text("[1 5]\n")]


def test_a_failed_edit_leaves_a_list_as_it_was(page):
    edited = {"id": "1", "code": "a.append(2)\n1 / 0", "original": "a"}
    assert printed(page, "a", [*above("a = [1]"), edited]) == "[1]"


def test_a_list_that_cannot_be_copied_is_still_handed_down(page):
    assert printed(page, "len(a)", above("import math\na = [math]")) == "1"


def test_a_function_sees_the_nearest_value_above_its_caller(page):
    assert printed(page, "f()", above("k = 1\ndef f(): return k", "k = 2")) == "2"


@pytest.mark.parametrize("edit", [None, "a = 2\n1 / 0", "other = 2", "a = = 2"])
def test_our_code_stands_in_for_an_edit_that_cannot_give_the_name(page, edit):
    ran = page.run("mine", "a", above(edit, original="a = 1"))
    assert (ran.outputs, ran.used_original) == ([Text("1\n")], True)


def test_output_is_capped(page):
    text, note = page.run("mine", "print('x' * 10**7)", []).outputs
    assert len(text.text) == MAX_CHARACTERS
    assert isinstance(note, Note)


def test_an_error_in_a_function_from_above_shows_both_lines(page):
    (error,) = page.run("mine", "\nf()", above("def f():\n    return 1 / 0")).outputs
    assert isinstance(error, Error)
    assert error.trail == [("Line 2:", "f()"), ("Line 2 of another cell:", "return 1 / 0")]
    assert error.line == 2


def test_an_earlier_attempt_is_not_judged_again(page):
    (right,) = page.run("mine", "from linreg import cost", [], exercise="cost").outputs
    (missing,) = page.run("mine", "", [], exercise="cost").outputs
    assert isinstance(right, Feedback)
    assert (right.passed, missing.passed) == (True, False)


@pytest.mark.filterwarnings("ignore")
def test_a_matplotlib_figure_is_shown_once(page, monkeypatch):
    monkeypatch.setenv("MPLBACKEND", "agg")
    code = "import matplotlib.pyplot as plt\nplt.plot([1, 2])\nplt.show()"
    picture = page.run("mine", code, []).outputs[-1]
    assert isinstance(picture, Picture)
    assert picture.png_base64.startswith("iVBOR")
    assert page.run("mine", "pass", []).outputs == []
