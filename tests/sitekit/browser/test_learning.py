"""Exercises, quizzes and progress."""

import json

import pytest
from playwright.sync_api import expect

from sitekit.cells import english_source
from tests.support.reader import cell, run, save_data

NO_HALF = "def cost(theta, x, y):\n    return ((theta[0] + theta[1] * x - y) ** 2).mean()"
SEQUENTIAL = """from linreg import gradient
def step(theta, x, y, learning_rate):
    theta = theta.copy()
    for j in range(2):
        theta[j] -= learning_rate * gradient(theta, x, y)[j]
    return theta"""
FULL_WIDTH = str.maketrans("0123456789.-", "０１２３４５６７８９．ー")


def answer(quiz, right):
    if (field := quiz.locator("[data-expected]")).count():
        expected = float(field.get_attribute("data-expected"))
        field.fill(f"{expected + (not right) * 7:.4f}".translate(FULL_WIDTH))
    else:
        for option in quiz.locator(".quiz-option").all():
            wanted = (option.get_attribute("data-right") is not None) == right
            if wanted or option.locator("[type=checkbox]").count():
                option.locator("input").set_checked(wanted)
    quiz.locator(".quiz-check button").click()
    expect(quiz.get_by_role("status")).to_have_attribute(
        "data-verdict", "right" if right else "wrong"
    )


@pytest.mark.parametrize("root", ["", "en/"], ids=["ja", "en"])
def test_a_chapter_is_completed_and_remembered(visit, root):
    page = visit(f"{root}cost/")
    progress = page.locator('.md-nav--primary a[href$="/cost/"] .live-progress')
    exercise = cell(page, "exercises/cost")
    feedback = run(exercise, NO_HALF).locator(".cell-feedback")
    expect(feedback).to_have_attribute("data-verdict", "wrong")
    expect(progress).to_have_count(0)

    help_ = page.locator(".exercise-help")
    for shown in range(1, help_.locator("summary").count() + 1):
        expect(help_.locator("summary:visible")).to_have_count(shown)
        help_.locator("summary:visible").last.click()
    run(exercise, help_.locator("pre").text_content())
    expect(feedback).to_have_attribute("data-verdict", "right")
    expect(progress).to_contain_text("1/")

    for quiz in page.locator(".quiz").all():
        answer(quiz, right=False)
        answer(quiz, right=True)
    page.reload()
    expect(progress).to_have_text("✓")
    expect(page.locator("[data-task]:not([data-done])")).to_have_count(0)


def test_the_readers_function_drives_the_figure_below(visit):
    page = visit("en/descent/")
    figure = cell(page, "figures/your_step").locator("[data-output]")
    seen = {figure.inner_text()}
    for code in (SEQUENTIAL, english_source("exercises/step_solution")):
        before = figure.inner_text()
        run(cell(page, "exercises/step"), code)
        expect(figure).not_to_have_text(before, use_inner_text=True)
        seen.add(figure.inner_text())
    assert len(seen) == 3


def test_a_chapter_can_be_completed_by_keyboard_alone(visit):
    page = visit("en/cost/")
    keys = page.keyboard

    def tab_to(target):
        for _ in range(200):
            if target.evaluate("element => element.contains(document.activeElement)"):
                return
            keys.press("Tab")
        raise AssertionError("Tab never got there")

    for task in page.locator("[data-task]").all():
        if task.get_attribute("data-exercise"):
            tab_to(task.locator("[data-code]"))
            keys.press("ControlOrMeta+a")
            keys.insert_text(english_source("exercises/cost_solution"))
            keys.press("Shift+Enter")
            verdict = task.locator("[data-verdict=right]").text_content()
            expect(task.locator("> [aria-live]")).to_have_text(verdict)
            keys.press("Escape")  # or Tab would indent
        elif (field := task.locator("[data-expected]")).count():
            tab_to(field)
            keys.type(field.get_attribute("data-expected") + "\n")
        else:
            for right in task.locator("[data-right] input").all():
                if right.get_attribute("type") == "radio":
                    tab_to(task.locator("fieldset"))
                    while not right.is_checked():
                        keys.press("ArrowDown")
                else:
                    tab_to(right)
                    keys.press("Space")
            keys.press("Enter")
    expect(page.locator("[data-task]:not([data-done])")).to_have_count(0)


def test_a_plain_number_is_judged_without_python_and_a_verdict_goes_with_its_answer(visit):
    page = visit("en/gradient/", prepare=save_data)
    quiz = page.locator("#quiz-gradient-by-hand")
    field, status = quiz.locator("input"), quiz.get_by_role("status")
    for typed, said in [("3", "check the sign"), ("7", "Not quite"), ("－３.0", "Correct!")]:
        field.fill(typed)
        field.press("Enter")
        expect(status).to_contain_text(said)
    assert page.workers == []
    stored = page.evaluate("localStorage['linreg:1:answer:quiz/gradient-by-hand']")
    assert json.loads(stored)["given"] == "－３.0"
    field.fill("4")
    expect(status).to_be_empty()

    quiz = page.locator("#quiz-gradient-direction")
    answer(quiz, right=True)
    quiz.locator(".quiz-option:not([data-right]) input").first.check()
    expect(quiz.get_by_role("status")).to_be_empty()
    expect(quiz.locator(".quiz-why:visible")).to_have_count(0)


def test_a_calculation_is_judged_by_python(visit):
    quiz = visit("en/gradient/").locator("#quiz-gradient-by-hand")
    quiz.locator("input").fill("-12/4")
    quiz.locator("input").press("Enter")
    expect(quiz.get_by_role("status")).to_have_text("Correct!")


def test_a_chapter_is_completed_without_code(visit):
    page = visit("en/cost/?route=no-code", prepare=save_data)
    code = page.locator(".cell-code:visible, .lr-source:visible, .exercise:visible")
    expect(page.locator("#exercise, .md-nav--secondary a[href$='#exercise']")).to_have_count(2)
    expect(page.locator("#exercise:visible, a[href$='#exercise']:visible")).to_have_count(0)
    expect(code).to_have_count(0)
    expect(page.locator(".figure").first).to_be_visible()
    for quiz in page.locator(".quiz:visible").all():
        answer(quiz, right=True)
    page.reload()
    progress = page.locator('.md-nav--primary a[href$="/cost/"] .live-progress')
    expect(progress).to_have_text("✓")

    page.evaluate("location.hash = 'exercise'")  # a link to it still leads somewhere
    expect(page.locator("#exercise")).to_be_in_viewport()
    page.locator(".lr-about").get_by_text("With code").click()
    expect(progress).to_contain_text("/")
