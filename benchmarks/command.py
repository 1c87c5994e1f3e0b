"""`linreg fit` against a pandas and scikit-learn script, as whole processes.

    python -m benchmarks.command [FOLDER]

FOLDER holds real downloads and an expected.json with the columns, m and θ of each.
"""

import json
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.timing import duration, print_table, side_by_side

PEER = """
import json, sys
import pandas as pd
from sklearn.linear_model import LinearRegression

table = pd.read_csv(sys.argv[1], **json.loads(sys.argv[2]))[["area", "price"]].dropna()
x, y = table[["area"]], table["price"]
model = LinearRegression().fit(x, y)
print(json.dumps({"theta": [model.intercept_, *model.coef_], "m": len(y), "r2": model.score(x, y)}))
"""
# What pandas has to be told about each form of file. linreg is told nothing.
FORMS: dict[str, dict[str, str]] = {
    "plain": {"encoding": "utf-8"},
    'Shift_JIS, "1,228", ***': {"encoding": "cp932", "thousands": ",", "na_values": "***"},
}


def write_houses(path: Path, rows: int, form: dict[str, str]) -> None:
    random = np.random.default_rng(0)
    areas = random.uniform(500, 4000, rows)
    prices = 200 * areas + random.normal(50_000, 20_000, rows)
    with path.open("w", encoding=form["encoding"]) as file:
        file.write("id,town,year,area,price\n")
        for i, (area, price) in enumerate(zip(areas.tolist(), prices.tolist(), strict=True)):
            if "thousands" in form:
                cell = f'"{price:,.0f}"' if i % 50 else "***"
                file.write(f'{i},神戸,{1950 + i % 70},"{area:,.1f}",{cell}\n')
            else:
                file.write(f"{i},Kobe,{1950 + i % 70},{area:.1f},{price:.0f}\n")


def run(*arguments: str | Path) -> Any:
    return json.loads(subprocess.check_output([sys.executable, *arguments]))


def command(path: Path, x: str, y: str) -> Any:
    return run("-m", "linreg", "fit", path, "-x", x, "-y", y, "--json")


def agree(found: Any, expected: Any) -> bool:
    close = np.allclose(found["theta"], expected["theta"], rtol=1e-9, atol=0)
    return bool(close and found["m"] == expected["m"])


def race(path: Path, rows: int, name: str) -> list[str]:
    write_houses(path, rows, FORMS[name])
    ours = partial(command, path, "area", "price")
    peer = partial(run, "-c", PEER, path, json.dumps(FORMS[name]))
    if not agree(ours(), peer()):
        sys.exit(f"The two fits differ on the {name} file of {rows:,} rows.")
    times = side_by_side({"linreg": ours, "peer": peer}, rounds=3)
    size, ratio = path.stat().st_size / 1e6, times["peer"] / times["linreg"]
    return [name, f"{rows:,}", f"{size:.1f}", *map(duration, times.values()), f"{ratio:.1f}×"]


def check_downloads(folder: Path) -> None:
    expected = json.loads((folder / "expected.json").read_text("utf-8"))
    found = {name: command(folder / name, fit["x"], fit["y"]) for name, fit in expected.items()}
    right = {name: agree(found[name], expected[name]) for name in expected}
    print_table(
        ["file", "rows used", "rows skipped", "m and θ as expected"],
        ([name, fit["m"], fit["skipped"], right[name]] for name, fit in found.items()),
    )
    if not all(right.values()):
        sys.exit("A download was misread.")


def main() -> None:
    if len(sys.argv) > 1:
        check_downloads(Path(sys.argv[1]))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "houses.csv")
        print_table(
            ["file", "rows", "MB", "linreg fit", "pandas + scikit-learn", "speed-up"],
            (race(path, rows, name) for rows in (100_000, 1_000_000) for name in FORMS),
        )


if __name__ == "__main__":
    main()
