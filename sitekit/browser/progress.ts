// Finished exercises and quiz questions: marked on the page, and counted in the navigation.
import { element } from "./dom.ts";
import { settings, tr } from "./settings.ts";
import { isDone, saveDone } from "./storage.ts";

export function finish(task: string): void {
  saveDone(task);
  showProgress();
}

export function showProgress(): void {
  for (const task of document.querySelectorAll<HTMLElement>("[data-task]")) {
    if (isDone(task.dataset.task!)) task.dataset.done = tr("Done");
  }
  const onRoute = `data-tasks-${document.documentElement.dataset.route}`;
  for (const link of document.querySelectorAll(`[${onRoute}]`)) {
    const tasks = link.getAttribute(onRoute)!.match(/\S+/g) ?? [];
    const done = tasks.filter(isDone).length;
    link.querySelector(".live-progress")?.remove();
    if (!done) continue;
    const count = { done, count: tasks.length };
    link.append(element("span", {
      className: "live-progress",
      role: "img",
      ariaLabel: tr("{done} of {count} done", count),
    }, done === tasks.length ? "✓" : `${done}/${tasks.length}`));
  }
}

addEventListener("linreg:route", () => settings && showProgress());
