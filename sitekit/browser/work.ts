// The reader's own work. Each of its pages has a script that no other page downloads.
import type { Cell } from "./cell.ts";

/** `cells` holds every cell of the page, in order. The playground changes it in place. */
export function mountWork(_cells: Cell[]): void {}
