// What readers keep in their browser. CONTRIBUTING.md describes the format, which must stay readable.
// Each edit and each finished task has a key of its own, so two tabs never write over each other.
import { banner } from "./banner.ts";
import { element } from "./dom.ts";
import { tr } from "./settings.ts";

export interface Edit {
  code: string;
  /** The version of our cell that the reader started from. */
  base: string;
  /** The reader pressed Reset. The code stays, for Undo. */
  reset?: boolean;
}

const PREFIX = "linreg:1:";
/** What the browser would not store. It lasts until the tab closes. */
const unsaved = new Map<string, string | null>();

export function loadEdit(cell: string): Edit | undefined {
  try {
    const edit = JSON.parse(read(`edit:${cell}`) ?? "null");
    return typeof edit?.code === "string" ? edit : undefined;
  } catch {
    return undefined;
  }
}

export function saveEdit(cell: string, edit: Edit | undefined): void {
  write(`edit:${cell}`, edit ? JSON.stringify(edit) : null);
}

export function isDone(task: string): boolean {
  return read(`done:${task}`) !== null;
}

export function saveDone(task: string): void {
  write(`done:${task}`, "true");
}

function read(key: string): string | null {
  if (unsaved.has(key)) return unsaved.get(key)!;
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

function write(key: string, value: string | null): void {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, value);
    unsaved.delete(key);
  } catch {
    if (!unsaved.size) {
      banner(
        "storage",
        tr(
          "This browser's storage is blocked or full. Your work lasts until you reload or close the page.",
        ),
        element("button", { onclick: () => banner("storage") }, tr("Close")),
      );
    }
    unsaved.set(key, value);
  }
}
