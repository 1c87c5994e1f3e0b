// Everything that the reader has stored, as one file, and how such a file joins what is here.
// CONTRIBUTING.md describes the format, which must stay readable.
import { tr } from "../settings.ts";
import { type Answer, type Edit, keys, load, loadAnswer, loadEdit } from "../storage.ts";
import { isOrder, loadOrder } from "./order.ts";
import { Refusal } from "./page.ts";

export type Items = Record<string, unknown>;

export interface Merge {
  /** What to store. None of it takes the place of anything. */
  additions: Items;
  /** Right answers for questions that have a wrong one here. */
  betterAnswers: Items;
  counts: { answers: number; code: number; differing: number };
}

const FORMAT = "linreg-work";
const VERSION = 1;

const isText = (value: unknown) => typeof value === "string";
const isEdit = (value?: Edit) =>
  isText(value?.code) && Array.isArray(value.earlier ?? []) && setAside(value).every(isText);
const isAnswer = (value?: Answer) =>
  isText(value?.given) && isText(value.at) && typeof value.passed === "boolean" &&
  Number.isInteger(value.tries);

/** The kinds of key that are the reader's work, each with a test of its value. */
const KINDS = new Map<string, (value: unknown) => boolean>([
  ["edit", (value) => isEdit(value as Edit)],
  ["done", (value) => value === true],
  ["answer", (value) => isAnswer(value as Answer)],
  ["spare", (value) => Array.isArray(value) && value.every(isText)],
  ["notebook", isOrder],
  ["name", isText],
]);

export function toFile(): string {
  const items = Object.fromEntries(keys().map((key) => [key, load(key)] as const).filter(isItem));
  const saved = new Date().toISOString();
  return JSON.stringify({ format: FORMAT, version: VERSION, saved, items }, null, 1);
}

export function fromFile(text: string): { saved: string; items: Items } {
  const damaged = new Refusal(
    tr("That file is damaged, or was not saved from this page. Nothing was changed."),
  );
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    throw damaged;
  }
  if (file?.format !== FORMAT) throw damaged;
  if (file.version > VERSION) {
    throw new Refusal(tr("That file is from a newer version of the site. Reload the page."));
  }
  const whole = file.version === VERSION && file.items instanceof Object && isText(file.saved);
  if (!whole || !Object.entries(file.items).every(isItem)) throw damaged;
  return file;
}

/** Other versions of a cell's code, which came from files. */
export function loadSpares(cell: string): string[] {
  const spares = load<string[]>(`spare:${cell}`);
  return isItem([`spare:${cell}`, spares]) ? spares! : [];
}

/** The code that Reset has taken out of a cell. */
export function setAside(edit?: Edit): string[] {
  return [...(edit?.reset ? [edit] : []), ...(edit?.earlier ?? [])].map((version) => version?.code);
}

export function planMerge(items: Items): Merge {
  const merge: Merge = {
    additions: {},
    betterAnswers: {},
    counts: { answers: 0, code: 0, differing: 0 },
  };
  const { additions, counts } = merge;
  const tasks = new Set<string>();

  function keepBeside(cell: string, code: string): void {
    const spares = additions[`spare:${cell}`] as string[] ?? loadSpares(cell);
    const mine = loadEdit(cell);
    if ([mine?.code, ...setAside(mine), ...spares].includes(code)) return;
    additions[`spare:${cell}`] = [...spares, code];
    counts.differing += 1;
  }

  function mergeEdit(cell: string, edit: Edit): void {
    // Not left for Undo, which would bring it back as the reader's own.
    for (const code of setAside(edit)) keepBeside(cell, code);
    if (edit.reset || loadEdit(cell)) return keepBeside(cell, edit.code);
    additions[`held:${cell}`] = true;
    additions[`edit:${cell}`] = { code: edit.code, base: edit.base };
    counts.code += 1;
  }

  for (const [key, value] of Object.entries(items)) {
    const [kind, id] = split(key);
    if (kind === "spare") (value as string[]).forEach((code) => keepBeside(id, code));
    else if (kind === "edit") mergeEdit(id, value as Edit);
    else if (kind === "notebook") Object.assign(additions, mergeOrder(value as string[]));
    else if (!load(key)) {
      additions[key] = value;
      if (id) tasks.add(id);
    } else if (kind === "answer" && (value as Answer).passed && !loadAnswer(id)?.passed) {
      merge.betterAnswers[key] = value;
    }
  }
  counts.answers = tasks.size;
  return merge;
}

/** The cells here keep their places, and those that were deleted here stay deleted. */
function mergeOrder(theirs: string[]): Items {
  if (!load("notebook") && !keys("edit:playground/").length) return { notebook: theirs };
  const mine = loadOrder();
  const added = theirs.filter((id) => !mine.includes(id) && !loadEdit(id));
  return added.length ? { notebook: [...mine, ...added] } : {};
}

function isItem([key, value]: readonly [string, unknown]): boolean {
  return KINDS.get(split(key)[0])?.(value) ?? false;
}

function split(key: string): [kind: string, id: string] {
  const [kind] = key.split(":", 1);
  return [kind, key.slice(kind.length + 1)];
}
