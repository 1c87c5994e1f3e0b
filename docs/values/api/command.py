"""The command's page shows what the command really prints."""

import contextlib
import io
import tempfile
from pathlib import Path

from linreg.cli import main
from linreg.tables import SIZE_LIMIT
from linreg.tables.cells import MISSING_MARKS
from linreg.tables.table import MOST_CATEGORIES

table = 'area,price\n"2,104",460\n1416,232\n1534,315\n852,178\n1200,NA'
marks = " ".join(f"`{mark}`" for mark in MISSING_MARKS)
with_totals = "hours,score\n1,52\n2,58\n4,71\n5,79\n12,260\n3,65"
categories = MOST_CATEGORIES
megabytes = SIZE_LIMIT // 10**6


def printed(*arguments, status=0):
    output = io.StringIO()
    with contextlib.redirect_stdout(output), contextlib.redirect_stderr(output):
        assert main(arguments) == status
    return output.getvalue().strip()


usage = printed("--help")
with tempfile.TemporaryDirectory() as folder:
    file = Path(folder, "houses.csv")
    file.write_text(table)
    report = printed("fit", str(file), "-x", "area", "-y", "price")
    file.write_text(with_totals)
    asked = printed("fit", str(file), status=2)
