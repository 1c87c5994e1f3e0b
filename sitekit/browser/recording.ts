// The frames that the build recorded of a page's first figure: see runtime/frames.py.
import { settings } from "./settings.ts";

export type Value = number | [number, number];
export type Values = Record<string, Value>;

export interface Recording {
  players: string[];
  pieces: string[];
  /** The first is the figure as built. */
  frames: { values: Values; pieces: number[] }[];
}

const loads = new WeakMap<Element, Promise<Recording | undefined>>();

/** The recording of this cell, unless it has none or it can't be had. */
export function loadRecording(cell: HTMLElement | null): Promise<Recording | undefined> {
  if (!cell?.dataset.frames) return Promise.resolve(undefined);
  if (!loads.has(cell)) {
    const asked = fetch(settings.root + cell.dataset.frames, { priority: "high" });
    loads.set(cell, asked.then((response) => response.json()).catch(() => undefined));
  }
  return loads.get(cell)!;
}

/**
 * The frame that is nearest to `wanted` for one control, and leaves the others as they are. There is
 * none if that control was not recorded from here. With `onward`, as for a key, it must move.
 */
export function nearestFrame(
  { frames, pieces, players }: Recording,
  moved: Values,
  label: string,
  wanted: Value,
  onward: boolean,
): { values: Values; html: string } | undefined {
  const now = { ...frames[0].values, ...moved };
  const movingOnly = (free: string[]) =>
    frames.filter(({ values }) =>
      Object.keys(now).every((other) =>
        free.includes(other) || `${values[other]}` === `${now[other]}`
      )
    );
  let choices = movingOnly([label]);
  if (choices.length < 2 && !players.includes(label)) {
    // A player's place is no setting of the reader's, so it may go back to where it began.
    choices = movingOnly([label, ...players])
      .filter(({ values }) => players.every((name) => values[name] === frames[0].values[name]));
  }
  if (choices.length < 2) return;
  const push = difference(wanted, now[label]);
  const isAhead = (value: Value) =>
    difference(value, now[label]).some((d, axis) => d * push[axis] > 0);
  const ahead = onward ? choices.filter(({ values }) => isAhead(values[label])) : [];
  const distance = ({ values }: { values: Values }) =>
    Math.hypot(...difference(values[label], wanted));
  const frame = (ahead.length ? ahead : choices).reduce((a, b) =>
    distance(b) < distance(a) ? b : a
  );
  return { values: { ...frame.values }, html: frame.pieces.map((index) => pieces[index]).join("") };
}

function difference(a: Value, b: Value): number[] {
  return [a].flat().map((number, axis) => number - [b].flat()[axis]);
}
