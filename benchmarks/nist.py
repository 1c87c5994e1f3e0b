"""Correct digits on NIST's linear least squares files: python -m benchmarks.nist FOLDER

FOLDER holds the .dat files of https://www.itl.nist.gov/div898/strd/lls/lls.shtml. Each figure is
for the worst parameter, with default settings, and is capped at the 15 digits that NIST certifies.
"""

import argparse
import re
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

import linreg
from benchmarks.timing import print_table
from linreg.arrays import Array

HEADER_LINES = 60


def digits(values: ArrayLike, certified: Array) -> str:
    """NIST's log relative error, which is absolute where the certified value is 0."""
    errors = np.abs(np.asarray(values) - certified) / np.where(certified, np.abs(certified), 1)
    return f"{max(0, -np.log10(max(errors.max(), 1e-15))):.1f}"


def row(file: Path) -> list[str]:
    text = file.read_text("ascii")
    parameters = np.array(re.findall(r"^ *B(\d+) +(\S+) +(\S+)", text, re.MULTILINE), dtype=float)
    powers, theta, stderr = parameters.T
    r2 = np.array(re.findall(r"R-Squared +(\S+)", text), dtype=float)
    data = np.loadtxt(file, skiprows=HEADER_LINES)
    y, x = data[:, 0], data[:, 1:]
    if x.shape[1] == 1:  # a polynomial
        x = x ** powers[powers > 0]
    intercept = powers[0] == 0

    line = linreg.fit(x, y, intercept)
    peer = np.linalg.lstsq(np.column_stack([np.ones(len(y)), x]) if intercept else x, y)[0]
    compared = (line.theta, theta), (peer, theta), (line.stderr, stderr), (line.r2, r2)
    return [file.stem, *(digits(*pair) for pair in compared)]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Correct digits on NIST's reference files.")
    parser.add_argument("folder", type=Path, help="the folder of .dat files")
    files = sorted(parser.parse_args().folder.glob("*.dat"))
    if not files:
        parser.error("the folder holds no .dat file")
    header = ["file", "θ, linreg", "θ, numpy.linalg.lstsq", "standard errors", "R²"]
    print_table(header, map(row, files))
