import io
import json
import os
import shlex
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from linreg.cli import main

HOUSES = "area,age,price\n2104,5,460\n1416,30,232\nNA,1,1\n1534,12,315\n852,36,178\n"
THETA = [-42.7833413218, 0.229619601302]
COLUMNS = ["-x", "area", "-y", "price"]


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "houses.csv").write_text(HOUSES)

    def run(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        return main(arguments), *capsys.readouterr()

    return run


def test_json(run):
    status, out, _ = run("fit", "houses.csv", *COLUMNS, "--json")
    report = json.loads(out)
    assert report["theta"] == pytest.approx(THETA)
    assert (status, report["m"], report["skipped"], report["skipped_rows"]) == (0, 4, 1, [4])


def test_what_is_undefined_is_null_in_json(run):
    out = run("fit", "--json", stdin=b"1,5\n2,5\n")[1]
    assert json.loads(out, parse_constant=pytest.fail)["stderr"] == [None, None]


def test_text_says_how_the_file_was_read_and_what_was_skipped(run):
    out = run("fit", "-x", "1", "-x", "AGE", "houses.csv", "-y", "3")[1]
    for part in ("separator: comma", "x1: area", "x2: age", "y: price", "1 (row 4)", "R²"):
        assert part in out


def test_reading_options(run):
    options = [
        "--separator",
        "space",
        "--decimal",
        "comma",
        "--encoding",
        "euc-jp",
        "--header",
        "1",
    ]
    out = run("fit", "-", "--json", *options, stdin="1 値\n0 1\n1,500 4\n".encode("euc-jp"))[1]
    assert (json.loads(out)["theta"], json.loads(out)["y"]) == (pytest.approx([1, 2]), "値")


@pytest.mark.parametrize("more", [[], ["-x", "age"]])
def test_plot(run, more):
    assert run("fit", "houses.csv", *COLUMNS, *more, "--plot", "fit.svg")[0] == 0
    assert "residual y − h" in ElementTree.parse("fit.svg").getroot().itertext()


@pytest.mark.parametrize("name", ["fit.svg", "fit.html"])
def test_plot_replaces_only_its_own_figure(run, name):
    file = Path(name)
    assert run("fit", "houses.csv", *COLUMNS, "--plot", name)[0] == 0
    first = file.read_bytes()
    assert run("fit", "houses.csv", "-x", "age", "-y", "price", "--plot", name)[0] == 0
    assert file.read_bytes() != first
    for content in (b"<h1>Mine</h1>", first.replace(b"price", b"edited"), HOUSES.encode()):
        file.write_bytes(content)
        source = name if content == HOUSES.encode() else "houses.csv"
        status, _, error = run("fit", source, *COLUMNS, "--plot", name)
        assert (status, "not replaced" in error, file.read_bytes()) == (2, True, content)


def test_each_answer_is_flags_to_add_to_the_command(run):
    table = b"x;y\n12;950\n15;1.250\n17;-999\n19;1.450\n22;n. d.\n28;n. d.\n31;2.100\n"
    flags = ["--separator", "semicolon"]
    for expected in (["--missing", "n. d."], ["--decimal", "point"], ["--missing=-999"]):
        status, out, error = run("fit", "--json", *flags, stdin=table)
        assert (status, json.loads(out)["choices"][0]["flags"]) == (2, expected)
        assert shlex.split(error.splitlines()[1].rpartition(": ")[2]) == expected
        flags += expected
    report = json.loads(run("fit", "--json", *flags, "--leave-out", "2", stdin=table)[1])
    assert (report["m"], report["left_out_rows"], report["skipped_rows"]) == (3, [2], [4, 6, 7])


@pytest.mark.parametrize(
    ("arguments", "english", "japanese"),
    [
        (["fit", "houses.csv"], '1 "area", 2 "age", 3 "price"', "次の列から"),
        (["fit", "nothing.csv"], "no file", "見つかりません"),
        (["fit", "houses.csv", "-x", "1", *COLUMNS], 'x are: 1 "area", 2 "area"', "x の列は"),
        (["fit"], "empty", "空です"),
        (["houses.csv"], "starts with", "始めて"),
        (["fit", "houses.csv", "--colour"], '"--colour"', "「--colour」"),
        (["fit", "houses.csv", "-x"], "-x has", "-x の値"),
        (["fit", "houses.csv", "--header", "top"], "--header has", "--header の値"),
        (["fit", "houses.csv", "other.csv"], "left over", "余分"),
        (["fit", "houses.csv", "-y", "1", "-y", "2"], "Only one", "1 つだけ"),
        (["fit", "houses.csv", *COLUMNS, "--plot", "no/fit.svg"], "written", "書き込めません"),
        (["fit", "houses.csv", *COLUMNS, "--plot", "houses.csv"], ".svg", ".svg"),
    ],
)
def test_bad_input_gets_one_line_and_a_failing_status(run, arguments, english, japanese):
    for code, expected in (("en", english), ("ja", japanese)):
        status, out, error = run("--lang", code, *arguments)
        assert (status, out, error.count("\n")) == (2, "", 1)
        assert expected in error


@pytest.mark.parametrize(("code", "usage"), [("en", "Usage:"), ("ja", "使い方:")])
def test_help(run, code, usage):
    status, out, _ = run("fit", "--help", "--lang", code)
    assert (status, out.startswith(usage), "#N/A" in out) == (0, True, True)


@pytest.mark.host
def test_the_module_runs_on_a_console_that_has_no_greek():
    command = [sys.executable, "-m", "linreg", "fit", *COLUMNS, "--lang", "en"]
    environment = {**os.environ, "PYTHONIOENCODING": "ascii"}
    done = subprocess.run(command, input=HOUSES.encode(), capture_output=True, env=environment)
    assert (done.returncode, b"0.2296" in done.stdout) == (0, True)


@pytest.mark.host
def test_libraries_are_imported_only_when_needed():
    code = """if True:
        import io, sys, linreg
        for source in b"1,2", b"1,2,\\xc3\\xa9":
            linreg.read_table(source)
            print("charset_normalizer" in sys.modules, "python_calamine" in sys.modules)"""
    out = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert out.splitlines() == ["False False", "True False"]
