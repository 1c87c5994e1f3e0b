// Which cells the playground has, in order. Their code is stored as any cell's is.
import { load, save, saveEdit, setHeld } from "../storage.ts";

const FIRST_CELLS = ["playground/descent", "playground/picture", "playground/scratch"];

export function isOrder(value: unknown): value is string[] {
  return Array.isArray(value) && new Set(value).size === value.length &&
    value.every((id) => typeof id === "string" && /^playground\/[\w-]+$/.test(id));
}

export function loadOrder(): string[] {
  const order = load("notebook");
  return isOrder(order) ? order : [...FIRST_CELLS];
}

/** Put a cell at this index, or with -1 take it out. Its code stays stored either way. */
export function place(id: string, index: number): void {
  const order = loadOrder().filter((other) => other !== id);
  if (index >= 0) order.splice(index, 0, id);
  save("notebook", order);
}

/** Make a cell, by default at the end, and give its id. */
export function addCell(code: string, held: boolean, index = Infinity): string {
  // Random, so that cells made on two devices can be merged.
  const id = `playground/${crypto.getRandomValues(new BigUint64Array(1))[0].toString(36)}`;
  setHeld(id, held);
  if (code) saveEdit(id, { code, base: "" });
  place(id, index);
  return id;
}
