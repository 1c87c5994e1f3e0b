// My work: progress by chapter, and where to carry on. work/outline.py lists the tasks.
import { part } from "../dom.ts";
import { isDone, loadAnswer } from "../storage.ts";
import { follow } from "./page.ts";

export function mount(root: HTMLElement): void {
  follow(root, () => {
    const rows = [...root.querySelectorAll<HTMLElement>("[data-page]")];
    const tasks = rows.map((row) => tasksOf(row.dataset.page!));
    rows.forEach((row, index) => {
      const [value, max] = [tasks[index].filter(isFinished).length, tasks[index].length];
      row.hidden = !max;
      Object.assign(part(row, "progress"), { max: max || 1, value });
      part(row, "span").textContent = `${value === max ? "✓ " : ""}${value}/${max}`;
    });

    // From the page last worked on: a reader may well have skipped the ones before it.
    const times = tasks.map((page) => page.map(workedOn).sort().at(-1) ?? "");
    const latest = times.toSorted().at(-1);
    const from = latest ? times.lastIndexOf(latest) : 0;
    const next = [...tasks.slice(from), ...tasks].flat().find((task) => !isFinished(task));
    part(root, "[data-finished]").hidden = Boolean(next);
    part(root, "[data-next]").hidden = !next;
    if (!next) return;
    const chapter = part<HTMLAnchorElement>(next.closest("section")!, "h3 a");
    const begun = tasksOf(next.closest("section")!.dataset.page!).some(workedOn);
    const link = part<HTMLAnchorElement>(root, "[data-next] a");
    link.href = (begun ? part<HTMLAnchorElement>(next, "a") : chapter).href;
    link.textContent = chapter.textContent;
  });
}

/** The record's entries for a page, without those that the reader's route leaves out. */
export function tasksOf(page: string): HTMLElement[] {
  const withoutCode = document.documentElement.dataset.route === "no-code";
  const tasks = document.querySelectorAll<HTMLElement>(`section[data-page="${page}"] [data-for]`);
  return [...tasks].filter((task) => !(withoutCode && "withCode" in task.dataset));
}

export function isFinished(task: HTMLElement): boolean {
  return isDone(task.dataset.for!);
}

/** When, as text that sorts. Work stored without a time counts as the oldest. */
function workedOn(task: HTMLElement): string {
  return loadAnswer(task.dataset.for!)?.at ?? (isFinished(task) ? "0" : "");
}
