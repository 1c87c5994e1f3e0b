// What readers keep in their browser. CONTRIBUTING.md describes the format, which must stay readable.
// Each edit and each finished task has a key of its own, so two tabs never write over each other.
import { banner } from "./banner.ts";
import { element } from "./dom.ts";
import { tr } from "./settings.ts";

export interface Version {
  code: string;
  /** The version of our cell that the reader started from. */
  base: string;
  /** It was set aside while the cell was held, and is held again if it comes back. */
  held?: boolean;
}

export interface Edit extends Version {
  /** The reader pressed Reset. The code stays, for Undo. */
  reset?: boolean;
  /** Older code that Reset set aside, latest first. */
  earlier?: Version[];
}

/** What the reader gave for a question or an exercise, and how it was judged. */
export interface Answer {
  /** The typed number, the letters chosen, or the code that was checked. */
  given: string;
  passed: boolean;
  /** Different answers given, up to the first right one. */
  tries: number;
  /** When, in ISO 8601. */
  at: string;
}

const PREFIX = "linreg:1:";
/** What the browser would not store. It lasts until the tab closes. */
const unsaved = new Map<string, string | null>();

export function loadEdit(cell: string): Edit | undefined {
  const edit = load<Edit>(`edit:${cell}`);
  return typeof edit?.code === "string" ? edit : undefined;
}

export function saveEdit(cell: string, edit: Edit | undefined): void {
  save(`edit:${cell}`, edit);
}

export function isDone(task: string): boolean {
  return read(`done:${task}`) !== null;
}

export function saveDone(task: string): void {
  save(`done:${task}`, true);
}

export function loadAnswer(task: string): Answer | undefined {
  const answer = load<Answer>(`answer:${task}`);
  return typeof answer?.given === "string" ? answer : undefined;
}

/** A right answer stays on the record through whatever the reader tries afterwards. */
export function saveAnswer(task: string, given: string, passed: boolean): void {
  const last = loadAnswer(task);
  if (last?.passed ? !passed : last?.given === given && !passed) return;
  const tries = last?.passed ? last.tries : (last?.tries ?? 0) + 1;
  save(`answer:${task}`, { given, passed, tries, at: new Date().toISOString() });
}

/** Code from a link or a file is held: nothing may run it until the reader presses its own Run. */
export function isHeld(cell: string): boolean {
  return read(`held:${cell}`) !== null;
}

export function setHeld(cell: string, held: boolean): void {
  if (held !== isHeld(cell)) save(`held:${cell}`, held || undefined);
}

/** Every stored key that starts with `kind`, without that start. */
export function keys(kind = ""): string[] {
  const all = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX)) all.add(key.slice(PREFIX.length));
    }
  } catch {
    // Storage is blocked, so all the work is in `unsaved`.
  }
  const found = [...all].filter((key) => key.startsWith(kind) && read(key) !== null);
  return found.map((key) => key.slice(kind.length)).sort();
}

export function load<Value>(key: string): Value | undefined {
  try {
    return JSON.parse(read(key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** `undefined` removes the key. */
export function save(key: string, value: unknown): void {
  write(key, value === undefined ? null : JSON.stringify(value));
  dispatchEvent(new Event("linreg:saved"));
}

/** False if the browser refused it, so that it lasts only as long as the tab. */
export function isSaved(key: string): boolean {
  return !unsaved.has(key);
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
