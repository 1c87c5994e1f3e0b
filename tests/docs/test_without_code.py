"""With the code hidden, a chapter's text never speaks of code that the reader cannot see."""

import re

import pytest

from sitekit.pages import chapters
from tests.support.reader import save_data

ABOUT_CODE = re.compile(
    r"セル|実行し|演習|配列|\b(?:cells?|exercises?|arrays?|press Run)\b", re.IGNORECASE
)
SHOWN = """(article) => {
  for (const fold of article.querySelectorAll("details")) fold.open = true;
  const code = [...article.querySelectorAll("code")].filter((code) => code.checkVisibility());
  return [article.innerText, code.map((code) => code.textContent)];
}"""


def shown(page):
    text, code = page.locator("article").evaluate(SHOWN)
    return ABOUT_CODE.findall(text) + code


@pytest.mark.parametrize("prefix", ["", "en/"])
def test_no_chapter_mentions_its_hidden_code(visit, prefix):
    page = visit(f"{prefix}line/?route=code", prepare=save_data)
    assert shown(page)
    mentions = {}
    for name in chapters():
        page.goto(f"{prefix}{name}/?route=no-code")
        mentions[name] = shown(page)
    assert {name: found for name, found in mentions.items() if found} == {}
