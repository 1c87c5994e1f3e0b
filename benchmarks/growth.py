"""Time and memory up to ten million rows, and import time: python -m benchmarks.growth"""

import subprocess
import sys
import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial
from tempfile import TemporaryDirectory

import linreg
from benchmarks.examples import examples
from benchmarks.timing import duration, print_table, side_by_side

SIZES = (10**5, 10**6, 10**7)
IMPORT = """
import time, numpy
start = time.perf_counter()
import linreg
print(time.perf_counter() - start)
"""


def peak_bytes(call: Callable[[], object]) -> int:
    """The most memory that the call holds at once; NumPy reports its arrays to tracemalloc."""
    tracemalloc.start()
    call()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def rows() -> Iterator[list[str]]:
    cases = (
        ("fit, 1 input", linreg.fit, partial(examples, n=1)),
        ("fit, 10 inputs", linreg.fit, partial(examples, n=10)),
        ("fit, exact arithmetic", linreg.fit, partial(examples, n=1, noise=0, intercept=0)),
        ("gradient_descent, 1 input", linreg.gradient_descent, partial(examples, n=1)),
    )
    for name, function, make in cases:
        x, y = make(SIZES[-1])
        calls = {str(m): partial(function, x[:m], y[:m]) for m in SIZES}
        times = side_by_side(calls, rounds=3).values()
        extra = peak_bytes(partial(function, x, y)) / (x.nbytes + y.nbytes)
        yield [name, *map(duration, times), f"{extra:.2f}"]


def import_seconds() -> float:
    """With bytecode cached, as in an installed package, whatever the environment says."""
    with TemporaryDirectory() as cache:
        command = [sys.executable, "-E", "-X", f"pycache_prefix={cache}", "-c", IMPORT]
        return min(float(subprocess.check_output(command)) for _ in range(9))


if __name__ == "__main__":
    print_table(["call", *(f"{m:,} rows" for m in SIZES), "extra memory ÷ input"], rows())
    print(f"`import linreg` after NumPy: {duration(import_seconds())}")
