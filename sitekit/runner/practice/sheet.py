"""A set as HTML: the problems to answer or print, and a key that only prints."""

import numpy as np

from linreg.i18n import tr
from sitekit.runner.markup import Html, join, tag
from sitekit.runner.practice.problem import Problem, Rows, equals, show


def sheet(word: str, problems: dict[str, Problem]) -> Html:
    numbered = list(enumerate(problems.items(), 1))
    return join(
        tag(
            "section",
            tag(
                "header",
                tag("b", tr("Practice set “{word}”", word=word)),
                tag("span", tr("Your name"), class_="practice-name"),
            ),
            *(_question(number, task, problem) for number, (task, problem) in numbered),
            class_="practice-questions",
        ),
        tag(
            "section",
            tag("header", tag("b", tr("Key to practice set “{word}”", word=word))),
            *(_key(number, problem) for number, (_, problem) in numbered),
            class_="practice-key",
        ),
    )


def _question(number: int, task: str, problem: Problem) -> Html:
    fields = (
        tag(
            "label",
            f"{part.label} =",
            tag("input", name=part.label, autocomplete="off", placeholder=tr("Number or fraction")),
            class_="quiz-number",
        )
        for part in problem.parts
    )
    legend = tag("legend", tag("b", f"{number}."), " ", problem.question)
    form = tag(
        "form",
        tag(
            "fieldset", legend, _table(problem.given), tag("div", *fields, class_="practice-fields")
        ),
        tag("div", tag("button", tr("Check")), tag("p", role="status"), class_="quiz-check"),
        data_problem=f"practice/{task}",
        data_number=number,
    )
    solution = tag("details", tag("summary", tr("Show the working")), _working(problem))
    return tag("div", form, solution, class_="quiz")


def _key(number: int, problem: Problem) -> Html:
    answers = ", ".join(f"{part.label} {equals(part.value)}" for part in problem.parts)
    return tag("div", tag("b", f"{number}. {answers}"), _working(problem))


def _working(problem: Problem) -> Html:
    steps = (tag("p", _with_bars(step)) for step in problem.steps)
    return tag("div", _table(problem.working), *steps, class_="practice-working")


def _table(rows: Rows) -> Html | None:
    lines = [
        tag(
            "tr",
            tag("th", _with_bars(name), scope="row"),
            *(tag("td", show(n)) for n in np.ravel(values)),
        )
        for name, values in rows.items()
    ]
    return tag("table", *lines, class_="practice-table") if lines else None


def _with_bars(text: str) -> Html:
    """Many fonts put the bar of x̄ beside the letter, so a style draws it."""
    html = str(join(text))
    for mean, letter in {"x̄": "x", "ȳ": "y"}.items():
        html = html.replace(
            mean, tag("span", letter, class_="practice-mean", role="img", aria_label=mean)
        )
    return Html(html)
