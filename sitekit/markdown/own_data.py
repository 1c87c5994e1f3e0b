"""The `own_data` fence: the form that takes a reader's table, with a sample already fitted."""

import re

from markdown import Markdown

from linreg.i18n import tr
from linreg.tables import SIZE_LIMIT
from sitekit.markdown.fence import fence
from sitekit.runner.markup import Html, button, tag
from sitekit.runner.own_data.source import ATTACHMENT, FIRST_SAMPLE, SAMPLES
from sitekit.runtime.executor import executor


@fence
def own_data(wheel_url: str, _md: Markdown) -> str:
    """The element that browser/own_data.ts mounts. The fence holds the address of the wheel."""
    view = executor().ask("own_data", form={}, sample=FIRST_SAMPLE)["html"]
    # As Markdown would write them, so that the build checks that each link leads somewhere.
    view = re.sub(r'href="\.\./([\w-]+)/#', r'href="\1.md#', view)
    without_scripts = tr(
        "Reading a table of your own needs JavaScript. Below is the result for a sample."
    )
    return tag(
        "div",
        tag("p", without_scripts, class_="own-data-no-js"),
        _picker(),
        tag(
            "div",
            tag("p", role="status"),
            button(tr("Stop"), "stop"),
            class_="own-data-status",
        ),
        # A browser's translator would send the table to its maker.
        tag("div", Html(view), class_="own-data-view", translate="no"),
        tag("p", class_="cell-spoken", aria_live="polite", translate="no"),
        class_="own-data",
        data_sample=FIRST_SAMPLE,
        data_path=ATTACHMENT.as_posix(),
        data_wheel=wheel_url.strip(),
        data_limit=SIZE_LIMIT,
        data_search_exclude=True,
    )


def _picker() -> Html:
    hint = tr(
        "or drop it on this page. CSV, text, Excel or .ods, up to {limit} MB.",
        limit=SIZE_LIMIT // 10**6,
    )
    # A spelling checker may send what is typed to its maker.
    box = tag(
        "textarea", rows=2, wrap="off", spellcheck="false", autocomplete="off", translate="no"
    )
    return tag(
        "section",
        tag("h3", tr("1. Bring a table")),
        tag(
            "div",
            tag("input", type="file", hidden=True),
            button(tr("Choose a file"), "choose"),
            tag("span", hint),
            class_="own-data-drop",
        ),
        tag("label", tr("Or paste cells from a spreadsheet"), box),
        tag(
            "div",
            button(tr("Read this text"), "text"),
            *(button(tr(title), "sample", value=name) for name, title in SAMPLES.items()),
            class_="own-data-buttons",
        ),
        class_="own-data-picker",
    )
