// One live cell: its buttons, its state and its output. markdown/cell.py writes the element.
import { element, part } from "./dom.ts";
import { Draft } from "./draft.ts";
import { Figure } from "./figure.ts";
import { patch } from "./patch.ts";
import { finish } from "./progress.ts";
import type { CellAbove, CellAnswer } from "./protocol.ts";
import { ask, type Options, type Phase, restart } from "./python.ts";
import { tr } from "./settings.ts";

type State = "idle" | "queued" | "running" | "done" | "error" | "stopped";

// A frame that is quicker than this shows no sign of running, so that nothing flickers.
const SLOW_FRAME_MS = 400;

export class Cell {
  readonly id: string;
  readonly draft: Draft;
  readonly element: HTMLElement;
  #page: Cell[];
  #output: HTMLElement;
  #figure: Figure;
  /** The code that gave the output, and the cells above that it drew on. */
  #shown: string;
  uses: string[];
  /** Code that had to be stopped is not run again on behalf of a cell below. */
  #stopped?: string;
  #stop = new AbortController();
  /** The latest request, until it is answered. */
  #pending?: { phase: Phase };
  #message = "";

  /** `page` holds every cell of the page, in order. */
  constructor(cell: HTMLElement, page: Cell[]) {
    this.id = cell.dataset.cell!;
    this.element = cell;
    this.#page = page;
    this.#output = part(cell, "[data-output]");
    this.uses = JSON.parse(cell.dataset.uses!);
    this.draft = new Draft(cell, () => this.#showStatus());
    this.#shown = this.draft.box.original;
    this.#figure = new Figure(this.#output, () => this.#drawFrame());
    this.draft.restore();
    cell.addEventListener("click", ({ target }) => this.#press(target as Element));
    cell.addEventListener("keydown", (event) => this.#runOnShiftEnter(event), { capture: true });
  }

  async run(): Promise<void> {
    if (this.element.dataset.state === "running") return;
    // A request that is still waiting gives way to this one. A frame under way just finishes.
    if (this.#pending?.phase !== "running") this.#stop.abort();
    this.#figure.reset();
    this.element.querySelector(".cell-cover")?.setAttribute("open", "");
    const { code } = this.draft.box;
    this.#stopped = undefined;
    const printed = new Text();
    const answer = await this.#ask(code, {
      imports: [code, ...this.#above().map((cell) => cell.code ?? "")],
      onPhase: (phase) => {
        this.#showPhase(phase);
        if (phase === "running") this.#shown = code;
      },
      onReport: ({ kind, text }) => {
        if (kind !== "text") return;
        if (!printed.length) {
          this.#output.replaceChildren(element("pre", { className: "cell-text" }, printed));
        }
        printed.appendData(text);
      },
    });
    if (!answer) {
      // What an earlier run gave is not the output of this code.
      if (this.#shown === code && !printed.length && !this.#pending) this.#output.replaceChildren();
      return;
    }
    this.#output.innerHTML = answer.html;
    this.#finish(answer);
    this.#announce();
    if (answer.passed) finish(this.id);
    for (const cell of this.#page) cell.#follow(this.id);
  }

  async #drawFrame(): Promise<void> {
    if (this.#pending) return; // a run is under way, and draws afresh
    let slow: ReturnType<typeof setTimeout> | undefined;
    const answer = await this.#ask(this.#shown, {
      imports: this.#shown === this.draft.box.original ? [] : [this.#shown],
      onPhase: (phase) => {
        clearTimeout(slow);
        slow = setTimeout(() => this.#showPhase(phase), SLOW_FRAME_MS);
      },
    }, this.#figure.values);
    clearTimeout(slow);
    if (!answer) return this.#figure.reset();
    patch(this.#output, answer.html, (old) => this.#figure.mayUpdate(old));
    this.#finish(answer);
  }

  /** A figure that draws on another cell is redrawn when that cell runs. */
  #follow(id: string): void {
    if (this.uses.includes(id) && this.#output.querySelector(".figure")) this.#figure.redraw();
  }

  /** The answer, or nothing if the request was stopped or replaced, or Python broke. */
  async #ask(code: string, options: Options, values = {}): Promise<CellAnswer | undefined> {
    if (this.#stop.signal.aborted) this.#stop = new AbortController();
    const pending = this.#pending = { phase: "queued" as Phase };
    const { exercise } = this.element.dataset;
    const request = { call: "cell", id: this.id, code, above: this.#above(), values, exercise };
    let running: Cell | undefined;
    try {
      const answer = await ask<CellAnswer>(request, {
        imports: options.imports,
        signal: this.#stop.signal,
        onPhase: (phase) => options.onPhase?.(pending.phase = phase),
        onReport: (report) => {
          if (report.kind === "cell") running = this.#page.find(({ id }) => id === report.text);
          options.onReport?.(report);
        },
      });
      return this.#pending === pending ? answer : undefined;
    } catch (reason) {
      if (running) running.#stopped = running === this ? code : running.draft.box.code;
      if (this.#pending !== pending) return;
      const broke = tr("Python crashed and was restarted. Your code is safe.");
      if (reason instanceof DOMException) this.#setState("stopped", tr("Stopped."));
      else this.#setState("error", broke);
    } finally {
      if (this.#pending === pending) this.#pending = undefined;
      this.#showStatus();
    }
  }

  get #isAsBuilt(): boolean {
    return this.#shown === this.draft.box.original && !Object.keys(this.#figure.values).length;
  }

  #above(): CellAbove[] {
    const above = this.#page.slice(0, this.#page.indexOf(this));
    // What a figure sets depends on its controls, so no other cell may use it.
    return above.filter((cell) => !cell.element.matches(".cell-folded")).map((cell) => {
      const { code, original } = cell.draft.box;
      return { id: cell.id, code: code === cell.#stopped ? null : code, original };
    });
  }

  #finish(answer: CellAnswer): void {
    this.uses = answer.uses;
    this.#setState(answer.error ? "error" : "done", answer.notice);
    if (this.#shown === this.draft.box.code) this.draft.box.markLine(answer.error?.line ?? null);
    // WebAssembly never gives memory back.
    if (answer.error?.name === "MemoryError") restart();
  }

  #showPhase(phase: Phase): void {
    if (phase === "queued") this.#setState(phase, tr("Waiting for Python…"));
    else if (phase === "running") this.#setState(phase, tr("Running…"));
    else this.#setState("error", tr("Python could not be downloaded. Check your connection."));
  }

  #setState(state: State, message: string): void {
    this.element.dataset.state = state;
    this.#message = message;
    const stop = part<HTMLButtonElement>(this.element, "[data-action=stop]");
    const busy = state === "queued" || state === "running";
    if (!busy && document.activeElement === stop) part(this.element, ".cell-run").focus();
    stop.disabled = !busy;
    this.#showStatus();
  }

  #showStatus(): void {
    const stale = this.#shown !== this.draft.box.code;
    this.element.toggleAttribute("data-stale", stale);
    const changed = stale && !this.#pending ? tr("The code has changed since this output.") : "";
    const status = part(this.element, ".cell-status");
    const text = `${this.#message} ${changed}`.trim();
    if (status.textContent !== text) status.textContent = text;
  }

  /** Has a screen reader say the result. Streamed text and frames would drown it. */
  #announce(): void {
    const results = [...this.#output.children].map((child) =>
      child.querySelector("svg")?.ariaLabel ?? child.textContent
    );
    const spoken = results.join(" ").slice(-400) || tr("Finished, with no output.");
    part(this.element, ".cell-spoken").replaceChildren(spoken);
  }

  #press(target: Element): void {
    const button = target.closest<HTMLButtonElement>("button[data-action]");
    switch (button?.dataset.action) {
      case "run":
        return void this.run();
      case "stop":
        return this.#stop.abort();
      case "reset":
        this.draft.reset();
        return void (this.#isAsBuilt || this.run());
      case "undo":
        part(this.element, "[data-action=reset]").focus();
        return this.draft.undoReset();
      case "repair":
        // The repair was worked out for the code that ran, and must not replace newer typing.
        if (this.#shown === this.draft.box.code) this.draft.write(button.value);
        part(this.element, ".cell-run").focus();
        return void this.run();
    }
  }

  #runOnShiftEnter(event: KeyboardEvent): void {
    const inCode = (event.target as Element).closest("[data-code]");
    if (inCode && event.key === "Enter" && event.shiftKey && !event.isComposing) {
      event.preventDefault();
      event.stopPropagation();
      void this.run();
    }
  }
}
