"""The `quiz` fence: one question, answered with a number or by choosing."""

import json
from importlib import import_module
from string import ascii_uppercase
from typing import Any

import yaml
from markdown import Markdown

from linreg.i18n import tr
from sitekit.markdown.fence import fence
from sitekit.markdown.inline import render_inline
from sitekit.markdown.values import evaluate, page_of
from sitekit.pages import tasks
from sitekit.runner.markup import Html, join, tag


@fence
def quiz(body: str, md: Markdown) -> str:
    item = yaml.safe_load(body)
    fields, answer = _choices(item) if "options" in item else _number(item, md)
    task = f"quiz/{item['id']}"
    return tag(
        "form",
        tag("fieldset", tag("legend", label(task, md), _inline(item["question"])), fields),
        tag("div", tag("button", tr("Check")), tag("p", role="status"), class_="quiz-check"),
        tag("details", tag("summary", tr("Show the answer")), tag("p", answer)),
        class_="quiz",
        id=task.replace("/", "-"),
        data_task=task,
        data_search_exclude=True,
    )


def label(task: str, md: Markdown) -> Html:
    """The number by which a class can speak of a question or an exercise."""
    found = next(found for found in tasks(page_of(md)) if found.id == task)
    return tag("span", found.label, " ", class_="quiz-label", data_number=found.number)


def _number(item: dict[str, Any], md: Markdown) -> tuple[Html, Html]:
    # Looked up at each use, since `mkdocs serve` imports linreg again when it changes.
    numbers = import_module("linreg.grading.numbers")
    expected = float(evaluate(str(item["answer"]), md))
    verdicts = {
        typed: {"passed": verdict.passed, "message": str(verdict)}
        for typed, verdict in numbers.plain_verdicts(expected).items()
    }
    judged = {"plain": numbers.PLAIN_NUMBER, "verdicts": verdicts}
    field = tag(
        "input",
        type="text",
        autocomplete="off",
        placeholder=tr("Number or fraction"),
        data_expected=expected,
        data_judged=json.dumps(judged, ensure_ascii=False),
    )
    return tag("label", tr("Your answer"), field, class_="quiz-number"), _inline(item["why"])


def _choices(item: dict[str, Any]) -> tuple[Html, Html]:
    multiple = item.get("multiple", False)
    right = [option for option in item["options"] if option.get("right")]
    if not right or (len(right) > 1 and not multiple):
        raise ValueError(f"{item['id']} has {len(right)} right options")
    lettered = list(zip(ascii_uppercase, item["options"], strict=False))
    options = (
        tag(
            "div",
            tag(
                "label",
                tag("input", type="checkbox" if multiple else "radio", name="option"),
                tag("b", letter),
                tag("span", _inline(option["text"])),
            ),
            tag(
                "p",
                tag("span", "✓" if option in right else "✗", aria_hidden="true"),
                " ",
                _inline(option["why"]),
                class_="quiz-why",
            ),
            class_="quiz-option",
            data_right=option in right,
        )
        for letter, option in lettered
    )
    letters = ", ".join(letter for letter, option in lettered if option in right)
    return join(*options), join(tr("The answer is {letters}.", letters=letters))


def _inline(text: object) -> Html:
    return Html(render_inline(str(text)))
