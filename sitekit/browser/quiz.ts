// A quiz question: see markdown/quiz.py.
import { part } from "./dom.ts";
import { finish } from "./progress.ts";
import { ask } from "./python.ts";
import { tr } from "./settings.ts";

interface Verdict {
  passed: boolean;
  message: string;
}

export function mountQuiz(quiz: HTMLFormElement): void {
  const status = part(quiz, "[role=status]");
  quiz.onsubmit = async (event) => {
    event.preventDefault();
    delete status.dataset.verdict;
    const field = quiz.querySelector<HTMLInputElement>("[data-expected]");
    const verdict = field ? await judgeNumber(field, status) : judgeChoices(quiz);
    if (!verdict) return;
    status.textContent = verdict.message;
    status.dataset.verdict = verdict.passed ? "right" : "wrong";
    if (verdict.passed) {
      part<HTMLDetailsElement>(quiz, "details").open = true;
      finish(quiz.dataset.task!);
    }
  };
}

function judgeNumber(field: HTMLInputElement, status: HTMLElement) {
  status.textContent = tr("Waiting for Python…");
  const request = { call: "number", typed: field.value, expected: Number(field.dataset.expected) };
  return ask<Verdict>(request).catch(() => undefined); // the reader has left the page
}

function judgeChoices(quiz: HTMLElement): Verdict {
  const options = [...quiz.querySelectorAll<HTMLElement>(".quiz-option")];
  const chosen = options.filter((option) => option.querySelector(":checked"));
  const right = options.filter((option) => "right" in option.dataset);
  for (const option of options) option.toggleAttribute("data-explained", chosen.includes(option));
  if (!chosen.length) return { passed: false, message: tr("Choose an answer first.") };
  if (chosen.some((option) => !right.includes(option))) {
    return { passed: false, message: tr("Not quite. Read why, then try again.") };
  }
  return chosen.length < right.length
    ? { passed: false, message: tr("Right so far, but there is more to choose.") }
    : { passed: true, message: tr("Correct!") };
}
