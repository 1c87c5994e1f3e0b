"""The two languages teach the same course. To check one page: `pytest -k "parity and cost"`."""

import re

import pytest
import yaml
from mkdocs.utils.meta import get_data

from sitekit.markdown import derivation, values
from sitekit.pages import FENCE, page_file
from sitekit.paths import DOCS

PAGES = sorted(
    {
        file.relative_to(DOCS / language).with_suffix("").as_posix()
        for language in ("ja", "en")
        for file in (DOCS / language).rglob("*.md")
    }
)
DISPLAY = re.compile(r"\$\$(.+?)\$\$", re.DOTALL)


def bare(formula):
    r"""A formula without its layout, or the words in \text{…}, which are translated."""
    return re.sub(r"\s+|(?<=\\text\{)[^{}]*", "", values.FIELD.sub("@", formula))


def heading_ids(prose):
    for marks, title in re.findall(r"^(#+) (.*)$", prose, re.MULTILINE):
        found = re.search(r"\{ ?#([\w.-]+)[^}]*\}$", title)
        assert found, f"the heading {title!r} has no {{#id}}"
        assert "$" not in title, f"the heading {title!r} has mathematics"
        yield marks, found[1]


def shared_part(kind, body):
    """What a fence must have in common with its twin."""
    if kind == "derivation":
        steps = derivation.parse(body)
        return [[bare(line.formula) for line in (step, *step.slips)] for step in steps]
    if kind == "exercise":
        exercise = yaml.safe_load(body)
        return exercise["name"], len(exercise["hints"])
    if kind == "quiz":
        quiz = yaml.safe_load(values.FIELD.sub(lambda field: field[0].replace("'", ""), body))
        rights = [option.get("right", False) for option in quiz.get("options", [])]
        return quiz["id"], quiz.get("answer"), quiz.get("multiple", False), rights
    if kind in ("cell", "figure", "source"):
        return body.strip()
    return None


def outline(text):
    prose = FENCE.sub("", text)
    words = FENCE.sub(
        lambda f: f[0] if f["kind"] in ("derivation", "exercise", "quiz") else "", text
    )
    inline = DISPLAY.sub("", re.sub(r"(?<!`)`[^`\n]+`", "", words))
    return {
        "headings": list(heading_ids(prose)),
        "display formulas": [bare(formula) for formula in DISPLAY.findall(prose)],
        "inline formulas": {bare(formula) for formula in re.findall(r"\$([^$]+)\$", inline)},
        "fences": [(f["kind"], shared_part(f["kind"], f["body"])) for f in FENCE.finditer(text)],
        "values": set(values.FIELD.findall(text)),
        "API entries": re.findall(r"^::: (\S+)", prose, re.MULTILINE),
    }


def read(page, language):
    return get_data(page_file(page, language).read_text("utf-8"))


@pytest.mark.parametrize("page", PAGES)
def test_both_languages_have_the_same_page(page):
    japanese, english = (outline(read(page, language)[0]) for language in ("ja", "en"))
    for part in japanese:
        assert japanese[part] == english[part], f"{part} differ (left: ja, right: en)"


@pytest.mark.parametrize("page", PAGES)
def test_page_is_described_in_its_own_language(page):
    for language in ("ja", "en"):
        description = read(page, language)[1]["description"]
        assert bool(re.search("[ぁ-ん]", description)) == (language == "ja")


SAMPLE = r"""
# Title {#top}

Take $x$, which is @{1 + 1}.

$$
J = x^2
$$

```cell
cost/by_hand
```

```derivation
x + x :: Start.
= \changed{2x} :: Add.
```

```quiz
id: sum
answer: 1 + 2
```
"""


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("#top", "#title"),
        ("$x$", "$y$"),
        ("1 + 1", "2"),
        ("x^2", "x^3"),
        ("by_hand", "other"),
        ("{2x}", "{3x}"),
        ("1 + 2", "4"),
    ],
)
def test_a_difference_is_noticed(old, new):
    assert outline(SAMPLE.replace(old, new)) != outline(SAMPLE)


def test_wording_is_free():
    assert outline(SAMPLE.replace("Title", "題").replace("Add.", "足します。")) == outline(SAMPLE)
