// What a cell shows besides its code: its output, its state and a line of status.
import { element, part } from "./dom.ts";
import { type Phase, whyUnavailable } from "./python.ts";
import { tr } from "./settings.ts";

export type State = "idle" | "queued" | "running" | "done" | "error" | "stopped";

export class CellView {
  readonly output: HTMLElement;
  #cell: HTMLElement;
  #message = "";
  #doubt = "";

  constructor(cell: HTMLElement) {
    this.#cell = cell;
    this.output = part(cell, "[data-output]");
    cell.id = cell.dataset.cell!.replace("/", "-");
    this.output.addEventListener("click", goToLinkedCell);
  }

  /** Long text opens at its end, where the result or the last step before an error is. */
  show(html: string): void {
    this.output.innerHTML = html;
    for (const box of this.output.querySelectorAll(".cell-long")) box.scrollTop = box.scrollHeight;
  }

  uncover(): void {
    this.#cell.querySelector(".cell-cover")?.setAttribute("open", "");
  }

  /** Something to take a run's text as it comes: a head that grows, then a tail that is replaced. */
  stream(): (kind: string, text: string) => void {
    const [head, tail] = [new Text(), new Text()];
    const box = element("pre", { className: "cell-text cell-long", tabIndex: 0 }, head, tail);
    let scrolling = 0;
    return (kind, text) => {
      if (!box.isConnected) this.output.replaceChildren(box);
      if (kind === "tail") tail.data = text;
      else head.appendData(text);
      cancelAnimationFrame(scrolling);
      scrolling = requestAnimationFrame(() => box.scrollTop = box.scrollHeight);
    };
  }

  showPhase(phase: Phase, isBehindAnother: boolean): void {
    if (phase === "running") this.showRunning(false);
    else if (phase !== "queued") this.setState("error", whyUnavailable());
    else if (isBehindAnother) this.setState(phase, tr("Waiting for another cell to end or stop…"));
    else this.setState(phase, tr("Waiting for Python…"));
  }

  showRunning(isAbove: boolean): void {
    this.setState("running", isAbove ? tr("Running a cell above…") : tr("Running…"));
  }

  /** A run has ended with no answer. */
  showEnd(reason: unknown, wasAbove: boolean): void {
    const stopped = wasAbove ? tr("Stopped while a cell above was running.") : tr("Stopped.");
    if (reason instanceof DOMException) this.setState("stopped", stopped);
    else this.setState("error", tr("Python crashed and was restarted. Your code is safe."));
  }

  setState(state: State, message = ""): void {
    this.#cell.dataset.state = state;
    this.#message = message;
    const stop = part<HTMLButtonElement>(this.#cell, "[data-action=stop]");
    const busy = state === "queued" || state === "running";
    if (!busy && document.activeElement === stop) part(this.#cell, ".cell-run").focus();
    stop.disabled = !busy;
    this.#showStatus();
  }

  /** Say why the output is not what Run would give now, or with "" that it is. */
  setDoubt(doubt: string): void {
    this.#doubt = doubt;
    this.#cell.toggleAttribute("data-stale", Boolean(doubt));
    this.#showStatus();
  }

  /** Has a screen reader say the result. Streamed text and frames would drown it. */
  announce(): void {
    const results = [...this.output.children].map((child) =>
      child.querySelector("svg")?.ariaLabel ?? (child as HTMLElement).innerText
    );
    const spoken = results.join(" ").slice(-400) || tr("Finished, with no output.");
    part(this.#cell, ".cell-spoken").replaceChildren(spoken);
  }

  #showStatus(): void {
    const busy = this.#cell.matches("[data-state=queued], [data-state=running]");
    const text = `${this.#message} ${busy ? "" : this.#doubt}`.trim();
    const status = part(this.#cell, ".cell-status");
    if (status.textContent !== text) status.textContent = text;
  }
}

/** By script, since the cell may be inside a closed fold, and should take the focus. */
function goToLinkedCell(event: MouseEvent): void {
  const link = (event.target as Element).closest(".cell-link");
  const cell = link && document.getElementById(link.getAttribute("href")!.replace(/^.*#/, ""));
  if (!cell) return;
  event.preventDefault();
  event.stopPropagation();
  for (let fold = cell.closest("details"); fold; fold = fold.parentElement!.closest("details")) {
    fold.open = true;
  }
  cell.scrollIntoView({ block: "center" });
  part(cell, ".cell-run").focus({ preventScroll: true });
}
