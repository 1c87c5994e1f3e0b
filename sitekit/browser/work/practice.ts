// The practice page. runner/practice makes the problems, and judges what is typed.
import { part } from "../dom.ts";
import { ask, start } from "../python.ts";
import { tr } from "../settings.ts";
import { loadAnswer, saveAnswer } from "../storage.ts";
import { onAction, say } from "./page.ts";

interface Choice {
  word: string;
  topics: string[];
}

const BETWEEN_PARTS = "; ";

export function mount(root: HTMLElement): void {
  const chooser = part<HTMLFormElement>(root, ".practice-chooser");
  const word = part<HTMLInputElement>(chooser, "[name=set]");
  const boxes = [...chooser.querySelectorAll<HTMLInputElement>("[name=topic]")];
  const sheet = part(root, ".practice-sheet");
  let latest: Choice;

  async function open(): Promise<void> {
    const ticked = boxes.filter((box) => box.checked).map((box) => box.value);
    if (!ticked.length) return say(root, tr("Tick at least one topic."), true);
    const choice = latest = { word: word.value, topics: ticked };
    root.ariaBusy = String(sheet.inert = true);
    say(root, tr("Waiting for Python…"));
    const set = await ask<{ word: string; html: string }>({ call: "practice", ...choice })
      .catch(() => undefined); // the reader has left the page
    if (!set || choice !== latest || !root.isConnected) return;
    const query = new URLSearchParams({ set: word.value = set.word });
    if (ticked.length < boxes.length) query.set("topics", ticked.join(" "));
    history.replaceState(history.state, "", `?${query}`);
    sheet.innerHTML = set.html;
    root.ariaBusy = String(sheet.inert = false);
    say(root, "");
    mountProblems(sheet, choice);
  }

  chooser.onsubmit = (event) => {
    event.preventDefault();
    void open();
  };
  for (const box of boxes) box.onchange = open;
  onAction(root, {
    fresh() {
      word.value = String(100_000 + Math.floor(Math.random() * 900_000));
      part(chooser, "button").focus(); // from the foot of the sheet too
      return open();
    },
    print: () => print(),
  });

  const query = new URLSearchParams(location.search);
  const topics = query.get("topics")?.split(/[ ,]/) ?? [];
  if (boxes.some((box) => topics.includes(box.value))) {
    for (const box of boxes) box.checked = topics.includes(box.value);
  }
  if (query.has("set") || query.has("topics")) {
    word.value = query.get("set") ?? "";
    void open();
  } else {
    mountProblems(sheet, { word: word.defaultValue, topics: [] }); // the build wrote this set
    sheet.addEventListener("focusin", start, { once: true });
  }
}

function mountProblems(sheet: HTMLElement, choice: Choice): void {
  for (const form of sheet.querySelectorAll<HTMLFormElement>("[data-problem]")) {
    const task = form.dataset.problem!;
    const fields = [...form.querySelectorAll("input")];
    const status = part(form, "[role=status]");
    const markDone = () => {
      if (loadAnswer(task)?.passed) form.parentElement!.dataset.done = tr("Done");
    };
    const given = loadAnswer(task)?.given.split(BETWEEN_PARTS) ?? [];
    fields.forEach((field, index) =>
      field.value ||= given[index]?.replace(`${field.name} = `, "") ?? ""
    );
    markDone();
    form.onsubmit = async (event) => {
      event.preventDefault();
      const empty = fields.find((field) => !field.value.trim());
      delete status.dataset.verdict;
      status.textContent = empty ? tr("Fill in every box first.") : tr("Waiting for Python…");
      if (empty) return empty.focus();
      const typed = fields.map((field) => field.value);
      const verdict = await ask<{ passed: boolean; readable: boolean; message: string }>(
        { call: "practice", ...choice, number: Number(form.dataset.number), typed },
      ).catch(() => undefined);
      if (!verdict) return;
      status.textContent = verdict.message;
      status.dataset.verdict = verdict.passed ? "right" : "wrong";
      const named = fields.map((field, index) => `${field.name} = ${typed[index]}`);
      if (verdict.readable) saveAnswer(task, named.join(BETWEEN_PARTS), verdict.passed);
      if (verdict.passed) part<HTMLDetailsElement>(form.parentElement!, "details").open = true;
      markDone();
    };
  }
}
