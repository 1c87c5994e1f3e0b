// Brings each page to life, on the first load and after every instant navigation.
import { Cell } from "./cell.ts";
import { loadEditor } from "./code_box.ts";
import { forgetOffline, keepOffline } from "./offline.ts";
import { showProgress } from "./progress.ts";
import { isPythonReady, prepare, pythonReady, startUnasked, turnPage } from "./python.ts";
import { mountQuiz } from "./quiz.ts";
import { loadRecording } from "./recording.ts";
import { readSettings, savesData, settings } from "./settings.ts";
import { mountWork } from "./work.ts";

declare const document$: { subscribe(onPage: () => void): void }; // Material's

/** What only some pages have, fetched by those pages: each element's selector, and its mounting. */
const FEATURES: Record<string, (root: HTMLElement) => Promise<unknown>> = {
  ".own-data": async (root) => new (await import("./own_data.ts")).OwnData(root),
};

const PAUSE_MS = 1500; // lets a first run, or the fonts, have the machine and the link
let build: string | undefined;
let cells: Cell[] = [];

function mountPage(): void {
  if (!readSettings()) return;
  // A page from a newer deployment must not run on the Python of the one before.
  if ((build ??= settings.build) !== settings.build) return location.reload();
  turnPage();
  cells = [];
  for (const cell of document.querySelectorAll<HTMLElement>("[data-cell]")) {
    cells.push(new Cell(cell, cells));
  }
  document.querySelectorAll<HTMLFormElement>("form.quiz").forEach(mountQuiz);
  for (const [selector, mount] of Object.entries(FEATURES)) {
    document.querySelectorAll<HTMLElement>(selector).forEach(mount);
  }
  mountWork(cells);
  showProgress();
  if (!settings.offline) forgetOffline().catch(() => {});
  if (!savesData) void downloadInTurn();
}

/** They would share the link otherwise, and what is needed first would arrive last. */
async function downloadInTurn(): Promise<void> {
  if (!isPythonReady() && document.querySelector("[data-cell]")) {
    await loadRecording(document.querySelector("[data-frames]"));
    startUnasked();
    await pythonReady;
  }
  // A browser may refuse, as in a private window. The site then works as any other does.
  if (settings.offline) setTimeout(() => keepOffline().catch(() => {}), PAUSE_MS);
}

// This script is async, so that the worker's thread starts while the page is still being laid out.
if (!savesData) prepare();
if (document.readyState === "loading") {
  await new Promise((loaded) => addEventListener("DOMContentLoaded", loaded));
}
document$.subscribe(mountPage);
pythonReady.then(loadEditor).catch(() => {}); // a cell tries again when it needs the editor

// Another tab has saved something, perhaps while this page slept in the browser's history.
for (const event of ["storage", "pageshow"]) {
  addEventListener(event, () => {
    for (const cell of cells) cell.draft.restore();
    if (build) showProgress();
  });
}
