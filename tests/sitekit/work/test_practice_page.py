"""The practice page in a browser."""

from urllib.parse import unquote

from bs4 import BeautifulSoup
from playwright.sync_api import expect

from sitekit.runner.practice import answer
from tests.support.reader import follow
from tests.support.work import do, visit_with


def text_of(word, topics=()):
    return BeautifulSoup(answer(word, list(topics))["html"], "html.parser").get_text()


def test_an_address_gives_the_same_set_as_on_a_desktop_and_is_marked(visit):
    page = visit("en/practice/?set=３年Ｂ組")
    sheet = page.locator(".practice-sheet")
    expect(sheet).to_have_text(text_of("3年b組"))
    assert unquote(page.url).endswith("?set=3年b組")

    problem = sheet.locator("[data-number='2']")
    for typed, message in (("5.5", "J is half of it"), ("１１／４", "Correct")):
        problem.locator("input").fill(typed)
        problem.locator("input").press("Enter")
        expect(problem.locator("[role=status]")).to_contain_text(message)

    page.get_by_label("A gradient").uncheck()
    expect(sheet.locator("[data-problem^='practice/gradient']")).to_have_count(0)
    expect(sheet.locator("[data-done] input")).to_have_value("１１／４")
    assert "topics=prediction+cost+update" in page.url
    do(page, "fresh")
    expect(sheet).not_to_contain_text("3年b組")
    follow(page, "my-work")
    expect(page.locator("section[data-page=practice]")).to_contain_text(
        "J = １１／４✓ RightTries: 2"
    )


def test_the_key_prints_only_when_asked(visit):
    page = visit_with(visit, "en/practice/", {})
    page.get_by_text("Show the working").nth(1).click()
    for choice, sides in (("questions", 2), ("key", 1)):
        has_questions, has_key = choice == "questions", choice == "key"
        page.emulate_media(media="screen")
        page.get_by_label("What to print").select_option(choice)
        page.emulate_media(media="print")
        printed = page.locator("article").inner_text()
        assert ("2. Find the cost J" in printed, "= 1.25" in printed) == (has_questions, has_key)
        assert "If you are stuck" not in printed
        assert page.pdf(format="A4").count(b"/Type /Page\n") == sides
