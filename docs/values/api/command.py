"""The command's page shows what the command really prints."""

import contextlib
import io
import tempfile
from pathlib import Path

from linreg.cli import main
from linreg.tables import SIZE_LIMIT
from linreg.tables.cells import MISSING_MARKS

table = 'area,price\n"2,104",460\n1416,232\n1534,315\n852,178\n1200,NA'
marks = " ".join(f"`{mark}`" for mark in MISSING_MARKS)
megabytes = SIZE_LIMIT // 10**6


def printed(*arguments):
    with contextlib.redirect_stdout(io.StringIO()) as output:
        assert main(arguments) == 0
    return output.getvalue().strip()


usage = printed("--help")
with tempfile.TemporaryDirectory() as folder:
    file = Path(folder, "houses.csv")
    file.write_text(table)
    report = printed("fit", str(file), "-x", "area", "-y", "price")
