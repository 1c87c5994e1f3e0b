// One live cell: when it runs, and whether its output still holds. markdown/cell.py writes the
// element, and runner/page.py has the rule for what it gives.
import { isKnownToEnd, Origin } from "./cell_origin.ts";
import { type CellAbove, type CellAnswer, type Result, runCell } from "./cell_protocol.ts";
import { CellView } from "./cell_view.ts";
import { part } from "./dom.ts";
import { Draft } from "./draft.ts";
import { Figure } from "./figure.ts";
import { patch } from "./patch.ts";
import { finish } from "./progress.ts";
import { type Options, type Phase, pythonReady, restart } from "./python.ts";
import { isHeld, saveAnswer } from "./storage.ts";

/** A request that has not been answered. `running` is the cell that Python is in, perhaps above. */
type Pending = { code: string; above: CellAbove[]; phase: Phase; running?: Cell };

// A frame that is quicker than this shows no sign of running, so that nothing flickers.
const SLOW_FRAME_MS = 400;

let openPage: Cell[] = [];
// "Your own data" says so when the table that its cells are given has changed.
document.addEventListener("linreg:given", () => Cell.review(openPage, true));

export class Cell {
  readonly id: string;
  readonly element: HTMLElement;
  readonly draft: Draft;
  #origin: Origin;
  #page: Cell[];
  #view: CellView;
  #figure: Figure;
  #html?: string;
  /** Code that had to be stopped is not run again on behalf of a cell below. */
  #stopped?: string;
  #stop = new AbortController();
  #pending?: Pending;

  /** `page` holds every cell of the page, in order, and may change. */
  constructor(cell: HTMLElement, page: Cell[]) {
    this.id = cell.dataset.cell!;
    this.element = cell;
    this.#page = openPage = page;
    this.#origin = new Origin(cell, () => this.#above.map((other) => other.#asAbove()));
    this.#view = new CellView(cell);
    this.draft = new Draft(cell, () => Cell.review(page));
    this.draft.restore();
    if (this.#isEdited || this.#origin.usesEdits) this.#withdraw();
    else this.#origin.record(this.#code);
    this.#review();
    this.#figure = new Figure(this.#view.output, () => this.#drawFrame());
    cell.addEventListener("click", ({ target }) => this.#press(target as Element));
    this.draft.box.onShiftEnter(() => this.run());
  }

  /** Mark the outputs that no longer hold, or `all` of them. */
  static review(page: Cell[], all = false): void {
    for (const cell of page) {
      cell.#origin.outdated ||= all;
      cell.#review();
    }
  }

  /** The reader's own Run. */
  async run(): Promise<void> {
    const code = this.#code;
    if (this.element.dataset.state === "running" && this.#pending?.code === code) return;
    this.draft.release();
    this.#view.uncover();
    const answer = await this.#run();
    if (!answer) return;
    this.#view.announce();
    if (this.element.dataset.exercise && code !== this.draft.box.original) {
      saveAnswer(this.id, code, answer.passed);
    }
    if (answer.passed) finish(this.id);
  }

  /** Stop whatever is running this cell's code, even on behalf of another. */
  remove(): void {
    for (const cell of this.#page) if (cell.#pending?.running === this) cell.#giveWay();
    this.#giveWay();
  }

  /** A quick frame is left to finish, since stopping it would restart Python. */
  #giveWay(): void {
    const isQuick = this.#pending?.phase === "running" && this.element.dataset.state !== "running";
    if (!isQuick) this.#stop.abort();
  }

  /** The ids of the cells above that its output drew on. */
  get uses(): string[] {
    return this.#origin.uses;
  }

  get #code(): string {
    return this.draft.box.code;
  }

  get #isEdited(): boolean {
    return this.#code !== this.draft.box.original;
  }

  get #isHeld(): boolean {
    return this.#isEdited && isHeld(this.id);
  }

  get #isFigure(): boolean {
    return this.element.matches(".cell-folded");
  }

  /** What a figure sets depends on its controls, so it is no part of the cells above another. */
  get #above(): Cell[] {
    const place = this.#page.indexOf(this); // −1 while it is being mounted, after all the others
    return this.#page.slice(0, place < 0 ? undefined : place).filter((cell) => !cell.#isFigure);
  }

  /** Our output must not stand under stored code, which runs unasked only if it is sure to end. */
  #withdraw(): void {
    this.#giveWay();
    this.#view.show("");
    this.#origin.code = undefined;
    this.#review();
    void pythonReady.then(() => {
      const isSafe = [...this.#above, this].every((cell) => isKnownToEnd(cell.#asAbove()));
      const isWaiting = this.element.isConnected && this.#origin.code === undefined &&
        !this.#pending;
      if (isSafe && isWaiting && !this.#isHeld) void this.#run();
    });
  }

  #review(): void {
    this.#view.setDoubt(this.#origin.doubt(this.#code));
    // While this is set, figure.ts may show the frames that the build recorded.
    this.element.toggleAttribute("data-as-built", !this.#isEdited && !this.#origin.usesEdits);
    // A request that is still waiting must not run code that has since been stopped or changed.
    if (this.#pending?.phase !== "queued") return;
    this.#pending.above.splice(0, Infinity, ...this.#above.map((cell) => cell.#asAbove()));
  }

  async #run(): Promise<CellAnswer | undefined> {
    this.#giveWay();
    this.#figure.reset();
    const code = this.#code;
    const stream = this.#view.stream();
    let [hasBegun, hasPrinted] = [false, false];
    const answer = await this.#ask(code, {}, {
      onPhase: (phase) => {
        this.#showPhase(phase);
        hasBegun ||= phase === "running";
      },
      onReport: ({ kind, text }) => {
        if (kind === "cell") return this.#view.showRunning(text !== this.id);
        hasPrinted = true;
        stream(kind, text);
      },
    });
    if (answer) {
      this.#stopped = undefined;
      this.#show(code, answer);
      for (const cell of this.#page) cell.#follow(this, answer.sets);
    } else if (hasBegun && !this.#pending) {
      // What an earlier run gave is not the output of this code.
      if (!hasPrinted) this.#view.show("");
      this.#origin.record(code);
    }
    Cell.review(this.#page);
    return answer;
  }

  async #drawFrame(): Promise<void> {
    if (this.#pending || this.#isHeld) return; // a run that is under way draws afresh
    const code = this.#origin.code ?? this.#code;
    let slow: ReturnType<typeof setTimeout> | undefined;
    const answer = await this.#ask(code, this.#figure.values, {
      onPhase: (phase) => {
        clearTimeout(slow);
        slow = setTimeout(() => this.#showPhase(phase), SLOW_FRAME_MS);
      },
    });
    clearTimeout(slow);
    if (!answer) return this.#figure.reset();
    patch(this.#view.output, answer.html, (old) => this.#figure.mayUpdate(old));
    this.#settle(code, answer);
  }

  /** When a cell that it draws on has run, a figure is redrawn and any other output is marked. */
  #follow(other: Cell, sets: string[]): void {
    const { uses, reads } = this.#origin;
    const drawsOnIt = uses.includes(other.id) || sets.some((name) => reads.includes(name));
    if (!drawsOnIt || !this.#above.includes(other)) return;
    const isDrawn = this.#view.output.querySelector(".figure") || this.#isFigure;
    if (isDrawn && this.#code !== this.#stopped) void this.#figure.redraw();
    else this.#origin.outdated ||= other.#isEdited || this.#origin.usesEdits;
  }

  /** Python has run this cell for one below. The page must show the values that it went on with. */
  #takeUp(code: string, result: Result): void {
    if (result.error?.name === "MemoryError") this.#stopped = code;
    // An exercise is not judged on another's behalf, so its verdict stays.
    if (this.#pending || (this.element.dataset.exercise && !result.error)) return;
    if (this.#html !== undefined && this.#html !== result.html) {
      for (const cell of this.#page) cell.#origin.outdated ||= cell.uses.includes(this.id);
    }
    this.#figure.reset();
    this.#show(code, result);
  }

  /** The answer, or nothing if the request was stopped or replaced, or Python broke. */
  async #ask(code: string, values: object, options: Options): Promise<CellAnswer | undefined> {
    if (this.#stop.signal.aborted) this.#stop = new AbortController();
    const above = this.#above.map((cell) => cell.#asAbove());
    const pending: Pending = this.#pending = { code, above, phase: "queued" };
    const { exercise } = this.element.dataset;
    const edited = code !== this.draft.box.original;
    try {
      const answer = await runCell({ id: this.id, code, edited, above, values, exercise }, {
        signal: this.#stop.signal,
        onPhase: (phase) => options.onPhase?.(pending.phase = phase),
        onReport: (report) => {
          if (report.kind === "cell") {
            pending.running = this.#page.find((c) => c.id === report.text);
          }
          if (this.#pending === pending) options.onReport?.(report);
        },
      });
      for (const cell of this.#above) {
        const ran = above.find(({ id }) => id === cell.id && id in answer.above);
        if (ran) cell.#takeUp(ran.code, answer.above[ran.id]);
      }
      // WebAssembly never gives memory back.
      const results = [answer, ...Object.values(answer.above)];
      if (results.some(({ error }) => error?.name === "MemoryError")) restart();
      if (this.#pending !== pending) return;
      Object.assign(this.#origin, { uses: answer.uses, reads: answer.reads });
      if (results.length > 1) Cell.review(this.#page);
      return answer;
    } catch (reason) {
      const { running } = pending;
      if (running) running.#stopped = above.find(({ id }) => id === running.id)?.code ?? code;
      Cell.review(this.#page);
      if (this.#pending !== pending) return;
      this.#view.showEnd(reason, Boolean(running && running !== this));
    } finally {
      if (this.#pending === pending) this.#pending = undefined;
    }
  }

  #asAbove(): CellAbove {
    const { code, original } = this.draft.box;
    const wasStopped = code === this.#stopped && this.#isEdited; // ours was only unlucky
    const withheld = this.#isHeld ? "held" : wasStopped ? "stopped" : undefined;
    return { id: this.id, code, original, withheld };
  }

  #show(code: string, result: Result): void {
    this.#view.show(result.html);
    this.#settle(code, result);
  }

  #settle(code: string, result: Result): void {
    this.#origin.record(code);
    this.#html = result.html;
    this.#view.setState(result.error ? "error" : "done");
    if (code === this.#code) this.draft.box.markLine(result.line);
    this.#review();
  }

  #showPhase(phase: Phase): void {
    this.#view.showPhase(phase, this.#page.some((cell) => cell !== this && cell.#pending?.running));
  }

  #press(target: Element): void {
    const button = target.closest<HTMLButtonElement>("button[data-action]");
    switch (button?.dataset.action) {
      case "run":
        return void this.run();
      case "stop":
        return this.#stop.abort();
      case "reset":
        return this.#reset();
      case "undo":
        part(this.element, "[data-action=reset]").focus();
        this.draft.undoReset();
        return this.#page.forEach((c) => (c === this || c.uses.includes(this.id)) && c.#withdraw());
      case "repair":
        // The repair was worked out for the code that ran, and must not replace newer typing.
        if (this.#origin.code === this.#code) this.draft.write(button.value);
        part(this.element, ".cell-run").focus();
        return void this.run();
    }
  }

  #reset(): void {
    const isUntouched = !this.#isEdited && this.#origin.code === this.#code && !this.#pending &&
      !Object.keys(this.#figure.values).length;
    this.remove();
    this.draft.reset();
    if (!isUntouched) void this.#run();
  }
}
