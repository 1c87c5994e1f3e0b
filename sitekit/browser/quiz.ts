// A quiz question: see markdown/quiz.py.
import { part } from "./dom.ts";
import { finish } from "./progress.ts";
import { ask } from "./python.ts";
import { tr } from "./settings.ts";
import { saveAnswer } from "./storage.ts";

interface Verdict {
  passed: boolean;
  message: string;
  mistake?: string | null;
}

export function mountQuiz(quiz: HTMLFormElement): void {
  const status = part(quiz, "[role=status]");
  const solution = part<HTMLDetailsElement>(quiz, "details");
  const field = quiz.querySelector<HTMLInputElement>("[data-expected]");
  const options = [...quiz.querySelectorAll<HTMLElement>(".quiz-option")];
  const chosen = () => options.filter((option) => option.querySelector(":checked"));
  const answer = () =>
    field?.value.trim() ?? chosen().map((option) => part(option, "b").textContent).join(", ");

  function show(message: string, verdict?: "right" | "wrong"): void {
    status.textContent = message;
    if (verdict) status.dataset.verdict = verdict;
    else delete status.dataset.verdict;
  }

  function judgeNumber(typed: string, { dataset }: HTMLElement) {
    // The build has asked linreg about every plain number that gets a verdict of its own.
    const { plain, verdicts } = JSON.parse(dataset.judged!);
    const text = typed.replace(/[０-９．－]/g, (wide) => wide.normalize("NFKC"));
    if (new RegExp(`^(?:${plain})$`).test(text)) return (verdicts[text] ?? verdicts[""]) as Verdict;
    show(tr("Waiting for Python…"));
    const request = { call: "number", typed, expected: Number(dataset.expected) };
    return ask<Verdict>(request).catch(() => undefined); // the reader has left the page
  }

  // A verdict is about the answer that was checked, so it goes when that changes.
  quiz.oninput = () => {
    if (status.dataset.verdict === "right") solution.open = false;
    for (const option of options) if (!chosen().includes(option)) delete option.dataset.explained;
    show("");
  };
  quiz.onsubmit = async (event) => {
    event.preventDefault();
    const given = answer();
    if (!given) return show(field ? tr("Type an answer first.") : tr("Choose an answer first."));
    const verdict = field ? await judgeNumber(given, field) : judgeChoices(options, chosen());
    if (!verdict || given !== answer()) return;
    show(verdict.message, verdict.passed ? "right" : "wrong");
    if (verdict.mistake !== "unreadable") saveAnswer(quiz.dataset.task!, given, verdict.passed);
    if (verdict.passed) {
      solution.open = true;
      finish(quiz.dataset.task!);
    }
  };
}

function judgeChoices(options: HTMLElement[], chosen: HTMLElement[]): Verdict {
  const right = options.filter((option) => "right" in option.dataset);
  for (const option of chosen) option.dataset.explained = "";
  if (chosen.some((option) => !right.includes(option))) {
    return { passed: false, message: tr("Not quite. Read why, then try again.") };
  }
  return chosen.length < right.length
    ? { passed: false, message: tr("Right so far, but there is more to choose.") }
    : { passed: true, message: tr("Correct!") };
}
