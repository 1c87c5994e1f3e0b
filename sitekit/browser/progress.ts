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
  const root = new URL(settings.root, location.href).href;
  for (const link of document.querySelectorAll<HTMLElement>(".md-nav--primary .md-nav__link")) {
    // On a phone the current page is a label, with its link after it.
    const anchor = link.matches("a") ? link : link.nextElementSibling;
    const address = anchor instanceof HTMLAnchorElement ? anchor.href : "";
    const tasks = settings.tasks[address.slice(root.length)] ?? [];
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
