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

table = pd.read_csv(sys.argv[1], usecols=["area", "price"], **json.loads(sys.argv[2])).dropna()
x, y = table[["area"]], table["price"]
model = LinearRegression().fit(x, y)
print(json.dumps({"theta": [model.intercept_, *model.coef_], "m": len(y), "r2": model.score(x, y)}))
"""
SHIFT_JIS = 'Shift_JIS, "1,228", ***'
# What pandas has to be told about a form of file. linreg is told nothing.
TOLD = {SHIFT_JIS: {"encoding": "cp932", "thousands": ",", "na_values": "***"}}
# The form, the rows, and the columns besides an id, a town, the area and the price.
FILES = [
    ("plain", 100_000, 1),
    (SHIFT_JIS, 100_000, 1),
    ("plain", 1_000_000, 1),
    (SHIFT_JIS, 1_000_000, 1),
    ("17 digits", 1_000_000, 1),
    ("plain", 1_000_000, 14),
    ("plain", 3_000_000, 1),
    ("plain", 200, 4996),
]


def write_houses(path: Path, form: str, rows: int, more: int) -> None:
    random = np.random.default_rng(0)
    areas = random.uniform(500, 4000, rows)
    prices = 200 * areas + random.normal(50_000, 20_000, rows)
    years = [",".join(map(str, row)) for row in random.integers(1950, 2020, (199, more)).tolist()]
    with path.open("w", encoding=TOLD.get(form, {}).get("encoding", "utf-8")) as file:
        file.write(f"id,town,{','.join(f'year{j}' for j in range(more))},area,price\n")
        for i, (area, price) in enumerate(zip(areas.tolist(), prices.tolist(), strict=True)):
            if form == SHIFT_JIS:
                cell = f'"{price:,.0f}"' if i % 50 else "***"
                file.write(f'{i},神戸,{years[i % 199]},"{area:,.1f}",{cell}\n')
            elif form == "plain":
                file.write(f"{i},Kobe,{years[i % 199]},{area:.1f},{price:.0f}\n")
            else:
                file.write(f"{i},Kobe,{years[i % 199]},{area},{price}\n")


def run(*arguments: str | Path) -> Any:
    return json.loads(subprocess.check_output([sys.executable, *arguments]))


def command(path: Path, x: str, y: str) -> Any:
    return run("-m", "linreg", "fit", path, "-x", x, "-y", y, "--json")


def agree(found: Any, expected: Any) -> bool:
    close = np.allclose(found["theta"], expected["theta"], rtol=1e-9, atol=0)
    return bool(close and found["m"] == expected["m"])


def race(path: Path, name: str, rows: int, more: int) -> list[str]:
    write_houses(path, name, rows, more)
    ours = partial(command, path, "area", "price")
    peer = partial(run, "-c", PEER, path, json.dumps(TOLD.get(name, {})))
    if not agree(ours(), peer()):
        sys.exit(f"The two fits differ on the {name} file of {rows:,} rows.")
    times = side_by_side({"linreg": ours, "peer": peer}, rounds=3)
    size, ratio = path.stat().st_size / 1e6, times["peer"] / times["linreg"]
    return [
        name,
        f"{rows:,} × {more + 4:,}",
        f"{size:.1f}",
        *map(duration, times.values()),
        f"{ratio:.1f}×",
    ]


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
            ["file", "rows × columns", "MB", "linreg fit", "pandas + scikit-learn", "speed-up"],
            (race(path, *file) for file in FILES),
        )


if __name__ == "__main__":
    main()
