"""How well `linreg.check` judges labelled answers, and how quickly.

python -m benchmarks.grading [ANSWERS.toml] [--show] [--site SITE]

Each `[[answer]]` has `exercise`, `right` and `code`. A wrong one also has `slip`, in plain words,
and `lines`, those on which it could fairly be mended. Whether a message is true of its slip takes
a reader: --show prints them side by side. With --site, the answers are run in that built site.
"""

import argparse
import linecache
import statistics
import time
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import linreg
from benchmarks.timing import duration, print_table
from linreg.grading import Verdict

ANSWERS = Path(__file__).with_name("answers")
_TRAIL = ("last_right", "none_right")
Answer = dict[str, Any]


def judge(answer: Answer) -> Verdict:
    """The verdict on an answer that is run as a notebook would run it."""
    code, file = answer["code"], "<answer>"
    linecache.cache[file] = (len(code), None, code.splitlines(keepends=True), file)
    variables: dict[str, Any] = {}
    exec(compile(code, file, "exec"), variables)
    return linreg.check(variables[answer["exercise"]], answer["exercise"])


def score(answers: list[Answer], show: bool) -> None:
    judged, times = [], []
    for number, answer in enumerate(answers, 1):
        start = time.process_time()
        judged.append((number, answer, verdict := judge(answer)))
        times.append(time.process_time() - start)
        if show and not (answer["right"] and verdict.passed):
            print(f"## {number} {answer['exercise']}: {answer.get('slip', 'right')}")
            said = verdict.message.partition("\n\n")[0]
            print(f"{answer['code']}\n[{verdict.mistake}] {said}\n{verdict.change or ''}\n")
    right = [(n, verdict) for n, answer, verdict in judged if answer["right"]]
    wrong = [(n, answer, verdict) for n, answer, verdict in judged if not answer["right"]]
    lines = [(n, v.line in a["lines"]) for n, a, v in wrong if v.line and "lines" in a]
    rows = [
        ("right answers that fail", [n for n, v in right if not v.passed], len(right)),
        ("wrong answers that pass", [n for n, _, v in wrong if v.passed], len(wrong)),
        ("neither named nor located", [n for n, _, v in wrong if not v.mistake], len(wrong)),
        (
            "told only which quantity is lacking",
            [n for n, _, v in wrong if v.mistake in _TRAIL],
            len(wrong),
        ),
        ("no change found", [n for n, _, v in wrong if not v.change], len(wrong)),
        ("a line other than the labelled ones", [n for n, fair in lines if not fair], len(lines)),
    ]
    print_table(
        ["outcome", "answers", "which"],
        ([name, f"{len(ns)} of {total}", " ".join(map(str, ns))] for name, ns, total in rows),
    )
    print_times("CPython, CPU time", times)


def in_browser(answers: list[Answer], site: Path) -> Iterator[tuple[float, bool]]:
    """For each answer, the seconds from Run to the verdict, and whether a change was found."""
    from playwright.sync_api import expect, sync_playwright

    from benchmarks.interaction import RUN, TIMER
    from tests.support import chromium, server
    from tests.support.reader import cell, run, write

    pages = {page: page.read_text("utf-8") for page in site.glob("en/*/index.html")}
    answers = [a for a in answers if a["exercise"] != "best_slope"]  # which is on no page
    expect.set_options(timeout=60_000)  # for Python to start
    with server.serve(site) as address, sync_playwright() as playwright:
        tab = chromium.launch(playwright).new_page(reduced_motion="reduce")
        tab.add_init_script(TIMER.replace('!= "done"', ".search(/done|error/)"))
        for name in dict.fromkeys(answer["exercise"] for answer in answers):
            page = next(p for p, html in pages.items() if f'data-cell="exercises/{name}"' in html)
            tab.goto(f"{address}en/{page.parent.name}/")
            run(exercise := cell(tab, f"exercises/{name}"))
            for answer in (answer for answer in answers if answer["exercise"] == name):
                write(exercise, answer["code"])
                seconds = exercise.evaluate(RUN) / 1000
                yield seconds, "Show the change" in exercise.inner_text()


def print_times(where: str, times: list[float]) -> None:
    figures = (statistics.median(times), statistics.quantiles(times, n=10)[-1], max(times))
    print_table(
        ["verdict", "median", "90th percentile", "slowest"], [[where, *map(duration, figures)]]
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("answers", type=Path, nargs="*", default=sorted(ANSWERS.glob("*.toml")))
    parser.add_argument("--show", action="store_true", help="print each slip and its verdict")
    parser.add_argument("--site", type=Path, help="a built site")
    options = parser.parse_args()
    linreg.set_language("en")
    for path in options.answers:
        print(f"{path.name}\n")
        labelled = tomllib.loads(path.read_text("utf-8"))["answer"]
        if options.site:
            seconds, changes = zip(*in_browser(labelled, options.site), strict=True)
            print_times("Chromium, from Run", list(seconds))
            print(f"A change was found for {sum(changes)} answers.\n")
        else:
            score(labelled, options.show)
