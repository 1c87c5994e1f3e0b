// What a cell asks of Python, and what comes back: see `Session.cell` in runner/session.py.
import { distrustWorker } from "./inert.ts";
import { ask, type Options, type Phase } from "./python.ts";

export interface CellAbove {
  id: string;
  code: string;
  original: string;
  /** Why it must not be run on behalf of another cell. */
  withheld?: "stopped" | "held";
}

export interface CellRequest {
  id: string;
  code: string;
  edited: boolean;
  above: CellAbove[];
  /** The controls that the reader has moved, by label. */
  values: object;
  exercise?: string;
}

export interface Result {
  html: string;
  error: { name: string; message: string } | null;
  /** The line to mark. */
  line: number | null;
  passed: boolean;
}

export interface CellAnswer extends Result {
  /** The ids of the cells above that it draws on. */
  uses: string[];
  reads: string[];
  sets: string[];
  /** What the cells above gave, if they had to run, by id. */
  above: Record<string, Result>;
}

/** Python may first answer with modules to fetch from the CDN: see runner/packages.py. */
export async function runCell(request: CellRequest, options: Options): Promise<CellAnswer> {
  const fetched: string[] = [];
  let imports: string[] = [];
  // At each phase, since the cells above may be edited while the request waits.
  const onPhase = (phase: Phase) => {
    if (request.edited || request.above.some((cell) => cell.code !== cell.original)) {
      distrustWorker();
    }
    options.onPhase?.(phase);
  };
  while (true) {
    const answer = await ask<CellAnswer | { fetch: string[] }>(
      { call: "cell", ...request, fetched },
      { ...options, imports, onPhase },
    );
    if (!("fetch" in answer)) return answer;
    options.signal?.throwIfAborted();
    fetched.push(...answer.fetch);
    imports = [`import ${answer.fetch.join(", ")}`];
  }
}
