"""The package's own tests, inside Pyodide, where integers are 32 bits and overflow is silent."""

from importlib.metadata import version

from sitekit.paths import PACKAGE, ROOT
from sitekit.runtime import stock

TOOLS = ("pytest", "pluggy", "iniconfig", "packaging", "pygments", "hypothesis", "sortedcontainers")
TOOLS += ("openpyxl", "et_xmlfile")  # to write workbooks
RUN = """
import contextlib, io, json, os, numpy, pytest
assert numpy.array([1]).itemsize == 4
os.chdir("/checkout")
with contextlib.redirect_stdout(io.StringIO()) as report:
    status = pytest.main(["-q", "--tb=short", "--capture=sys", "-m", "not host", "tests/linreg"])
json.dumps([status, report.getvalue()])
"""


def test_the_packages_tests_pass_in_pyodide(tmp_path):
    tools = tmp_path / "tools.txt"
    tools.write_text("".join(f"{name}=={version(name)}\n" for name in TOOLS))
    shared = ("tests/conftest.py", "tests/support/workbook.py", "pyproject.toml")
    paths = [*PACKAGE.rglob("*"), *ROOT.glob("tests/linreg/**/*"), *map(ROOT.joinpath, shared)]
    files = {
        f"/checkout/{path.relative_to(ROOT).as_posix()}": str(path)
        for path in paths
        if path.is_file() and path.suffix != ".pyc"
    }
    wheels = [str(wheel) for wheel in (*stock.wheels(), *stock.wheels(tools))]
    python = stock.start()
    status, report = python.ask({"wheels": wheels, "files": files, "code": RUN})
    python.close()
    assert status == 0, report
