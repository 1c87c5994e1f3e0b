"""Which problems a word stands for.

Teachers hand out addresses and keep printed keys, so a word must give the same numbers in every
release. Wording may change. Other numbers need a topic with a new id.
"""

import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from linreg.i18n import translatable
from sitekit.runner.practice import descending, fitting
from sitekit.runner.practice.problem import Dice, Problem

LENGTH = 8
LONGEST_WORD = 40
FIRST_WORD = "start"


class Topic(NamedTuple):
    name: str
    make: Callable[[Dice], Problem]


TOPICS = {
    "prediction": Topic(translatable("A prediction"), descending.prediction),
    "cost": Topic(translatable("The cost J"), descending.cost),
    "gradient": Topic(translatable("A gradient"), descending.gradient),
    "update": Topic(translatable("One update"), descending.update),
    "limit": Topic(translatable("The limit on α"), descending.limit),
    "standardise": Topic(translatable("Standardising"), fitting.standardise),
    "line": Topic(translatable("The exact line"), fitting.line),
    "r2": Topic(translatable("The fit R²"), fitting.r_squared),
}


def tidy_word(word: str) -> str:
    """The same word however it was typed: in capitals, at full width, or with stray spaces."""
    return " ".join(unicodedata.normalize("NFKC", word).lower().split()) or FIRST_WORD


def problem_set(word: str, topics: list[str]) -> dict[str, Problem]:
    """Eight problems, shared among the topics, by an id such as "cost/2/WORD"."""
    chosen = [topic for topic in TOPICS if topic in topics] or list(TOPICS)
    problems: dict[str, Problem] = {}
    for place, topic in enumerate(chosen):
        dice = Dice(f"{topic}/{word}")
        share = len(range(place, LENGTH, len(chosen)))
        different: dict[tuple[float, ...], Problem] = {}  # by their answers
        while len(different) < share:
            problem = TOPICS[topic].make(dice)
            different.setdefault(tuple(round(part.value, 9) for part in problem.parts), problem)
        for count, problem in enumerate(different.values(), 1):
            problems[f"{topic}/{count}/{word}"] = problem
    return problems
