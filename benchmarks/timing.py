"""What the benchmarks share: a side-by-side timer and a Markdown table printer."""

import math
import time
from collections.abc import Callable, Iterable, Mapping, Sequence

# A call quicker than this is repeated, so that the clock's own cost does not count.
SHORTEST_SAMPLE = 0.005


def side_by_side(calls: Mapping[str, Callable[[], object]], rounds: int = 7) -> dict[str, float]:
    """The best time of each call, in seconds.

    The calls take turns, so a busy moment on the machine slows all of them alike. One extra round
    warms the caches.
    """
    best = {name: _seconds(call, 1) for name, call in calls.items()}
    for _ in range(rounds):
        for name, call in calls.items():
            repeats = math.ceil(SHORTEST_SAMPLE / best[name])
            best[name] = min(best[name], _seconds(call, repeats))
    return best


def _seconds(call: Callable[[], object], repeats: int) -> float:
    start = time.perf_counter()
    for _ in range(repeats):
        call()
    return (time.perf_counter() - start) / repeats


def duration(seconds: float) -> str:
    """A time to three digits, in the unit that suits it."""
    for unit, size in (("µs", 1e-6), ("ms", 1e-3)):
        if seconds < 999.5 * size:
            return f"{seconds / size:.3g} {unit}"
    return f"{seconds:.3g} s"


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print a Markdown table, each row as soon as it is ready."""
    print("| " + " | ".join(header) + " |")
    print("|" + "---|" * len(header))
    for row in rows:
        print("| " + " | ".join(map(str, row)) + " |", flush=True)
    print()
