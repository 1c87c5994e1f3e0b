"""The `work` fence, whose body names one of the tools that browser/work.ts mounts."""

import json
from collections.abc import Callable

from markdown import Markdown

from linreg.i18n import tr
from sitekit.markdown.cell import empty_cell
from sitekit.markdown.fence import fence
from sitekit.runner.markup import Html, join, tag
from sitekit.runner.practice.sets import FIRST_WORD, LONGEST_WORD, TOPICS, problem_set
from sitekit.runner.practice.sheet import sheet
from sitekit.work import outline

_STATUS = tag("p", role="status", class_="work-status")
_FILE_CHOOSER = tag("input", type="file", hidden=True)


@fence
def work(body: str, md: Markdown) -> str:
    name, *arguments = body.split()
    content, attributes = _TOOLS[name](*arguments)
    return tag(
        "div", content, class_="work", data_work=name, data_search_exclude=True, **attributes
    )


Tool = tuple[Html, dict[str, str]]


def _notebook(wheel_url: str) -> Tool:
    """The tools. The page follows them with its cells, in a `work-cells` element."""
    tools = _buttons(
        share=tr("Share as a link"),
        script=tr("Download .py"),
        notebook=tr("Download .ipynb"),
        open=tr("Open a file"),
    )
    below = _buttons(add=tr("Add a cell"), undo=tr("Undo add, move or delete"))
    link = tag("input", readonly=True, hidden=True, aria_label=tr("The link"), class_="work-link")
    offer = _offer(
        tr("Code from a link or a file"),
        tag("p", tr("None of it has been run. If you add it, it goes below your own cells.")),
        tag("div"),
        accept=tr("Add to my playground"),
    )
    return join(
        tools,
        _FILE_CHOOSER,
        link,
        _STATUS,
        offer,
        tag("div", below, class_="work work-below", hidden=True),
        tag("template", empty_cell()),
    ), {"data_wheel": wheel_url}


def _practice() -> Tool:
    word = tag("input", name="set", value=FIRST_WORD, maxlength=LONGEST_WORD, autocapitalize="off")
    topics = (
        tag("label", tag("input", type="checkbox", name="topic", value=key, checked=True), tr(name))
        for key, (name, _) in TOPICS.items()
    )
    printouts = {"questions": tr("Worksheet"), "key": tr("Key"), "both": tr("Worksheet and key")}
    printout = tag(
        "select",
        *(tag("option", label, value=value) for value, label in printouts.items()),
        aria_label=tr("What to print"),
    )
    chooser = tag(
        "form",
        _row(
            _button("fresh", tr("New numbers")),
            tag("label", tr("Word"), word),
            tag("button", tr("Open this set")),
        ),
        tag("fieldset", tag("legend", tr("Topics")), *topics),
        class_="practice-chooser",
        autocomplete="off",
    )
    return join(
        chooser,
        _STATUS,
        tag("div", sheet(FIRST_WORD, problem_set(FIRST_WORD, [])), class_="practice-sheet"),
        _buttons(fresh=tr("New numbers")),
        _row(printout, _button("print", tr("Print"))),
    ), {}


def _progress() -> Tool:
    return join(
        tag("p", tr("Carry on with:"), " ", tag("a", href="../"), data_next=True, hidden=True),
        tag(
            "p", tr("You have finished every question. Well done!"), data_finished=True, hidden=True
        ),
        outline.PROGRESS,
    ), {}


def _file() -> Tool:
    warning = tr(
        "This browser may erase your work after seven days without a visit. "
        "Save it to a file before a break."
    )
    better = tr("Where my answer is wrong and the file's is right, take the file's")
    return join(
        tag("p", warning, class_="work-erasure", hidden=True),
        _buttons(save=tr("Save to a file"), open=tr("Load a file"), erase=tr("Erase everything")),
        _FILE_CHOOSER,
        _STATUS,
        _offer(
            tr("What this file would add"),
            tag("ul"),
            tag("label", tag("input", type="checkbox"), better),
            accept=tr("Add to my work"),
        ),
    ), {}


def _record() -> Tool:
    name = tag(
        "label", tr("Your name"), tag("input", name="name", autocomplete="name", maxlength=80)
    )
    head = tag(
        "header",
        tag("b", tr("Linear regression: a record of work")),
        tag("span", tr("Your name"), " ", tag("b", data_name=True)),
        tag("span", data_date=True),
    )
    topics = {key: tr(topic.name) for key, topic in TOPICS.items()}
    return join(
        _row(name, _button("print", tr("Print the record"))),
        _STATUS,
        head,
        outline.RECORD,
        tag(
            "p", tr("Nothing is stored yet. Answer a question or edit a cell."), class_="work-none"
        ),
    ), {"data_topics": json.dumps(topics, ensure_ascii=False)}


def _offer(title: str, *content: Html, accept: str) -> Html:
    """Shows what has come from outside, and asks before taking any of it."""
    return tag(
        "div",
        tag("b", title),
        *content,
        _buttons(accept=accept, decline=tr("No, thanks")),
        class_="work-offer",
        role="group",
        aria_label=title,
        tabindex=-1,
        hidden=True,
    )


def _buttons(**labels: str) -> Html:
    return _row(*(_button(action, label) for action, label in labels.items()))


def _button(action: str, label: str) -> Html:
    return tag("button", label, type="button", data_do=action)


def _row(*controls: Html) -> Html:
    return tag("div", *controls, class_="work-row")


_TOOLS: dict[str, Callable[..., Tool]] = {
    "file": _file,
    "notebook": _notebook,
    "practice": _practice,
    "progress": _progress,
    "record": _record,
}
