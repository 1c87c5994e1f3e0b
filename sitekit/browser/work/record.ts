// My work: every stored answer and piece of code, laid out to be printed and handed in.
// work/outline.py writes a section for each page, with an entry for each of its tasks.
import { element, part } from "../dom.ts";
import { tr } from "../settings.ts";
import {
  isDone,
  isHeld,
  keys,
  load,
  loadAnswer,
  loadEdit,
  save,
  saveEdit,
  setHeld,
} from "../storage.ts";
import { copyButton, sendButton } from "./cell_tools.ts";
import { linkTo } from "./keep.ts";
import { loadOrder } from "./order.ts";
import { isFinished, tasksOf } from "./overview.ts";
import { announceChange, follow, listing, onAction } from "./page.ts";
import { loadSpares, setAside } from "./work_file.ts";

export function mount(root: HTMLElement): void {
  const name = part<HTMLInputElement>(root, "[name=name]");
  const showName = () => part(root, "[data-name]").textContent = name.value;
  name.oninput = () => {
    save("name", name.value || undefined);
    showName();
  };
  onAction(root, { print: () => print() });
  follow(root, () => {
    name.value = String(load("name") ?? "");
    showName();
    part(root, "[data-date]").textContent = new Date().toLocaleDateString(language(), {
      dateStyle: "long",
    });
    draw(root);
  });
}

function draw(root: HTMLElement): void {
  for (const old of root.querySelectorAll(".work-stored")) old.remove();
  const strayCells = new Set([...keys("edit:"), ...keys("spare:")]);
  const strayTasks = new Set([...keys("done:"), ...keys("answer:")]);

  for (const section of root.querySelectorAll<HTMLElement>("section[data-page]")) {
    const { page } = section.dataset;
    const cells: string[] = page === "playground"
      ? loadOrder()
      : JSON.parse(section.dataset.cells!);
    const tasks = [...section.querySelectorAll<HTMLElement>("[data-for]")];
    const ids = tasks.map((task) => task.dataset.for!);
    for (const task of tasks) {
      task.append(...outcome(task.dataset.for!), ...versions(task.dataset.for!));
    }
    cells.forEach((cell, index) => {
      if (ids.includes(cell)) return;
      section.append(...entry(tr("Cell {number}", { number: index + 1 }), versions(cell)));
    });
    if (page === "practice") {
      section.append(...practice(JSON.parse(root.dataset.topics!), strayTasks));
    }
    for (const id of [...cells, ...ids]) {
      strayCells.delete(id);
      strayTasks.delete(id);
    }
    const counted = tasksOf(page!);
    part(section, "[data-count]").textContent = counted.length
      ? tr("{done} of {count} done", {
        done: counted.filter(isFinished).length,
        count: counted.length,
      })
      : "";
  }

  const strays = part(root, "section[data-strays]");
  for (const id of new Set([...strayCells, ...strayTasks])) {
    strays.append(...entry(id, [...outcome(id), ...versions(id, false)]));
  }
  for (const section of root.querySelectorAll("section")) {
    section.hidden = !section.querySelector(".work-stored");
  }
}

/** The problems tried, set by set. Their ids are practice/TOPIC/COUNT/WORD. */
function practice(topics: Record<string, string>, strays: Set<string>): HTMLElement[] {
  const order = Object.keys(topics);
  const tried = keys("answer:practice/").map((key) => {
    const [topic, count, ...word] = key.split("/");
    strays.delete(`practice/${key}`);
    return { id: `practice/${key}`, topic, count, word: word.join("/") };
  }).sort((a, b) => order.indexOf(a.topic) - order.indexOf(b.topic));
  return [...new Set(tried.map(({ word }) => word))].sort().flatMap((word) => [
    stored(
      "h4",
      linkTo(
        `practice/?${new URLSearchParams({ set: word })}`,
        tr("Practice set “{word}”", { word }),
      ),
    ),
    ...tried.filter((problem) => problem.word === word).flatMap(({ id, topic, count }) =>
      entry(`${topics[topic] ?? topic} (${count})`, outcome(id))
    ),
  ]);
}

/** What was answered, and how it was judged. */
function outcome(task: string): HTMLElement[] {
  const answer = loadAnswer(task);
  if (!answer) return isDone(task) ? [stored("p", verdict(true, tr("Done")))] : [];
  const { given, passed, tries, at } = answer;
  const isCode = task.startsWith("exercises/");
  const when = new Date(at).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
  const line = stored(
    "p",
    isCode ? "" : element("code", {}, given),
    verdict(
      passed,
      passed ? tr("Right") : isDone(task) ? tr("Wrong, but right before") : tr("Not right yet"),
    ),
    element("small", {}, tr("Tries: {tries} · {when}", { tries, when })),
  );
  const isShownBelow = loadEdit(task)?.code === given && !loadEdit(task)?.reset;
  return isCode && !isShownBelow ? [line, code(given, "", true)] : [line];
}

/** A cell's stored code, then any that came from files and differs. */
function versions(cell: string, isOnAPage = true): HTMLElement[] {
  const edit = loadEdit(cell);
  const checked = loadAnswer(cell)?.given;
  const found = loadSpares(cell).map((spare) => {
    const box = aside(code(spare, tr("Another version"), true));
    const swap = element("button", { onclick: () => swapIn(cell, spare) }, tr("Use this one"));
    if (isOnAPage) part(box, ".work-tools").prepend(swap);
    return box;
  });
  for (const text of setAside(edit)) {
    found.push(aside(code(text, tr("Set aside by Reset"), true)));
  }
  if (!edit || edit.reset) return found;
  const note = checked !== undefined && checked !== edit.code
    ? tr("Changed since it was checked")
    : "";
  return [code(edit.code, note, isHeld(cell)), ...found];
}

/** The cell's own code becomes the other version, so this can be done back again. */
function swapIn(cell: string, spare: string): void {
  const edit = loadEdit(cell);
  const spares = loadSpares(cell).filter((other) => other !== spare);
  save(`spare:${cell}`, edit ? [...spares, edit.code] : spares);
  setHeld(cell, true);
  saveEdit(cell, { code: spare, base: edit?.base ?? "", earlier: edit?.earlier });
  announceChange();
}

function code(text: string, note: string, held: boolean): HTMLElement {
  const tools = element("span", { className: "work-tools" }, copyButton(() => text));
  tools.append(sendButton(() => [{ code: text, held }]));
  return stored("div", note && element("small", {}, note), listing(text), tools);
}

function aside(box: HTMLElement): HTMLElement {
  box.classList.add("work-aside");
  return box;
}

function entry(title: string, content: HTMLElement[]): HTMLElement[] {
  if (!content.length) return [];
  const box = stored("div", element("b", {}, title), ...content);
  box.classList.add("work-entry");
  return [box];
}

function verdict(passed: boolean, text: string): HTMLElement {
  const className = passed ? "work-right" : "work-wrong";
  return element("b", { className }, `${passed ? "✓" : "✗"} ${text}`);
}

function stored(name: "div" | "p" | "h4", ...content: (Node | string)[]): HTMLElement {
  return element(name, { className: "work-stored" }, ...content);
}

function language(): string {
  return document.documentElement.lang;
}
