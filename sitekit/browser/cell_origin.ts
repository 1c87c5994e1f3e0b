// What a cell's output was made from, and so whether it still holds.
import type { CellAbove } from "./cell_protocol.ts";
import { tr } from "./settings.ts";
import { loadAnswer } from "./storage.ts";

// The first word of each line that is not indented, which the line most likely sets or changes.
const CHANGED_NAME = /^(?:def )?(?!(?:print|np|plot|linreg)\b)(\w+)/gm;

export class Origin {
  /** The ids of the cells above that Python said it drew on, and the names that it read. */
  uses: string[];
  reads: string[];
  /** The code that gave the output, unless there is no output. */
  code?: string;
  /** Something above has given new values since. */
  outdated = false;
  #above: () => CellAbove[];
  #usedThen = "";

  constructor({ dataset }: HTMLElement, above: () => CellAbove[]) {
    this.uses = JSON.parse(dataset.uses!);
    this.reads = dataset.reads?.split(" ") ?? [];
    this.#above = above;
  }

  /** The output now shown is that of `code`, after the cells above as they stand. */
  record(code: string): void {
    [this.code, this.#usedThen, this.outdated] = [code, this.#usedNow, false];
  }

  get usesEdits(): boolean {
    return this.#used.some(({ code, original }) => code !== original);
  }

  /** Why the output is not what `code` would give now, or "" if it is. */
  doubt(code: string): string {
    if (this.code === undefined) return tr("Press Run to see what your code gives.");
    if (this.code !== code) return this.code && tr("The code has changed since this output.");
    const holds = !this.outdated && this.#usedThen === this.#usedNow;
    return holds || !code ? "" : tr("Something above has changed since this output.");
  }

  /** An edit may have begun to set a name, which Python has not seen yet. */
  get #used(): CellAbove[] {
    const setsOne = (code: string) =>
      [...code.matchAll(CHANGED_NAME)].some(([, name]) => this.reads.includes(name));
    return this.#above().filter(({ id, code, original }) =>
      this.uses.includes(id) || (code !== original && setsOne(code))
    );
  }

  get #usedNow(): string {
    return JSON.stringify(this.#used.map(({ code }) => code));
  }
}

/** True of our own code, and of the reader's once it has passed its exercise. */
export function isKnownToEnd({ id, code, original }: CellAbove): boolean {
  const answer = loadAnswer(id);
  return code === original || Boolean(answer?.passed && answer.given === code);
}
