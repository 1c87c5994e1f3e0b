"""The `exercise` fence: a cell that `linreg.check` judges, with hints and a solution."""

import yaml
from markdown import Markdown

from linreg.i18n import tr
from sitekit.cells import source
from sitekit.markdown.cell import highlighted, live_cell, run
from sitekit.markdown.fence import fence
from sitekit.markdown.inline import render_inline
from sitekit.markdown.quiz import label
from sitekit.runner.markup import Html, tag


@fence
def exercise(body: str, md: Markdown) -> str:
    task = yaml.safe_load(body)
    name, hints = task["name"], task["hints"]
    solution = f"exercises/{name}_solution"
    if not run(solution, [], None, name)["passed"]:
        raise ValueError(f"{solution}.py does not pass its own exercise")
    # Each is folded inside the one before, so they open one at a time with no script.
    help_ = tag("details", tag("summary", tr("Show the solution")), highlighted(source(solution)))
    for number, hint in reversed(list(enumerate(hints, 1))):
        summary = tag("summary", tr("Hint {number} of {count}", number=number, count=len(hints)))
        help_ = tag("details", summary, tag("p", Html(render_inline(hint))), help_)
    return tag(
        "div",
        label(f"exercises/{name}", md),
        live_cell(f"exercises/{name}", md, exercise=name),
        tag("div", help_, class_="exercise-help", data_search_exclude=True),
        class_="exercise",
        id=f"exercises-{name}",
    )
