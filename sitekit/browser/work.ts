// The reader's own work. Each of its pages has a script that no other page downloads.
import type { Cell } from "./cell.ts";
import { addTools, markHeld } from "./work/cell_tools.ts";
import { warnOfErasure } from "./work/keep.ts";

type Tool = { mount(root: HTMLElement, cells: Cell[]): void };

const TOOLS: Record<string, () => Promise<Tool>> = {
  file: () => import("./work/transfer.ts"),
  notebook: () => import("./work/notebook.ts"),
  practice: () => import("./work/practice.ts"),
  progress: () => import("./work/overview.ts"),
  record: () => import("./work/record.ts"),
};

/** `cells` holds every cell of the page, in order. The playground changes it in place. */
export function mountWork(cells: Cell[]): void {
  for (const cell of cells) addTools(cell, cells);
  markHeld();
  warnOfErasure();
  for (const root of document.querySelectorAll<HTMLElement>("[data-work]")) {
    void TOOLS[root.dataset.work!]().then(({ mount }) => root.isConnected && mount(root, cells));
  }
}
