"""Problems to work by hand, with numbers that a word decides: see browser/practice.ts."""

import linreg
from linreg.i18n import tr
from sitekit.runner.practice.sets import problem_set, tidy_word
from sitekit.runner.practice.sheet import sheet


def answer(
    word: str, topics: list[str], number: int | None = None, typed: list[str] | None = None
) -> dict[str, object]:
    """The set as HTML or, given what was typed for one of its problems, the verdict."""
    word = tidy_word(word)
    problems = problem_set(word, topics)
    if number is None or typed is None:
        return {"word": word, "html": sheet(word, problems)}
    parts = list(problems.values())[number - 1].parts
    verdicts = [
        linreg.check_number(text, part.value, slips=part.slips)
        for text, part in zip(typed, parts, strict=True)
    ]
    lines = (
        tr("{label}: {verdict}", label=part.label, verdict=verdict) if parts[1:] else str(verdict)
        for part, verdict in zip(parts, verdicts, strict=True)
    )
    return {
        "passed": all(verdicts),
        "readable": all(verdict.mistake != "unreadable" for verdict in verdicts),
        "message": "\n".join(lines),
    }
