// The "Your own data" form. It sends the table and the form's values to runner/own_data, and shows
// the HTML that comes back. markdown/own_data.py writes the element.
import { element, part } from "./dom.ts";
import { patch } from "./patch.ts";
import type { Attachment } from "./protocol.ts";
import { ask, type Options, type Phase, pythonReady } from "./python.ts";
import { tr } from "./settings.ts";

/** A sample, a file, or pasted text, which is an attachment with no name. */
interface Source {
  sample?: string;
  file?: string;
  attachment?: Attachment;
}

// Laying out more text than this would freeze the page, so a longer paste skips the box.
const LONGEST_IN_BOX = 50_000;
// An update would interrupt an IME, or shut a list that the reader has opened.
const IN_USE = "input:focus, details";

export class OwnData {
  #root: HTMLElement;
  #view: HTMLElement;
  #box: HTMLTextAreaElement;
  #source: Source;
  /** What Python last answered for, to go back to after Stop. */
  #answered: { source: Source; html: string };
  #stop = new AbortController();
  #updating = false;
  #changedSince = false;
  #dataChanged = false;

  constructor(root: HTMLElement) {
    this.#root = root;
    this.#view = part(root, ".own-data-view");
    this.#box = part(root, "textarea");
    this.#source = { sample: root.dataset.sample };
    this.#answered = { source: this.#source, html: this.#view.innerHTML };
    root.onclick = ({ target }) => this.#press(target as Element);
    this.#view.oninput = ({ target }) => {
      this.#dataChanged ||= target instanceof HTMLSelectElement;
      void this.#update();
    };
    this.#listenForFiles();
    this.#listenForPastes();
    pythonReady.then(() => root.isConnected && ask({ call: "warm_up_own_data" })).catch(() => {});
  }

  #listenForFiles(): void {
    const chooser = part<HTMLInputElement>(this.#root, "[type=file]");
    chooser.onchange = () => {
      if (chooser.files?.length) void this.#take(chooser.files[0], chooser.files[0].name);
      chooser.value = ""; // so that the same file can be chosen again once it is corrected
    };
    // Instant navigation replaces this element, and its listeners go with it.
    const page = this.#root.closest<HTMLElement>(".md-container")!;
    page.ondragover = (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      this.#root.toggleAttribute("data-dragging", true);
    };
    page.ondragleave = () => this.#root.removeAttribute("data-dragging");
    page.ondrop = (event) => {
      this.#root.removeAttribute("data-dragging");
      const [file, another] = event.dataTransfer?.files ?? [];
      if (!file) return;
      event.preventDefault();
      this.#root.scrollIntoView();
      if (another) this.#say(tr("Drop one file at a time."));
      else void this.#take(file, file.name);
    };
  }

  #listenForPastes(): void {
    this.#box.onpaste = (event) => {
      const text = event.clipboardData?.getData("text/plain") ?? "";
      if (text.length <= LONGEST_IN_BOX) {
        // A second table replaces the first. Joined, the two would pass for one.
        if (text.trim().includes("\n")) this.#box.select();
        return void setTimeout(() => this.#take(new Blob([this.#box.value])));
      }
      event.preventDefault();
      this.#box.value = "";
      void this.#take(new Blob([text]));
    };
  }

  #press(target: Element): void {
    const button = target.closest<HTMLButtonElement>("button[data-action]");
    switch (button?.dataset.action) {
      case "choose":
        return part(this.#root, "[type=file]").click();
      case "text":
        return void this.#take(new Blob([this.#box.value]));
      case "sample":
        return this.#open({ sample: button.value });
      case "download":
        return void this.#download(button.value);
      case "stop":
        part(this.#root, "[data-action=choose]").focus();
        return this.#stop.abort();
    }
  }

  async #take(data: Blob, file?: string): Promise<void> {
    const limit = Number(this.#root.dataset.limit);
    if (data.size > limit) {
      return this.#say(tr(
        "That is over the limit of {limit} MB, so it was not read. Keep only the rows and columns that you need.",
        { limit: limit / 1e6 },
      ));
    }
    // A copy, because a file that is edited on disk can't be read again after a restart.
    const content = await new Response(data.stream()).blob().catch(() => undefined);
    if (content) this.#open({ file, attachment: { path: this.#root.dataset.path!, content } });
    else this.#say(tr("That could not be opened as a file."));
  }

  #open(source: Source): void {
    this.#source = source;
    this.#view.inert = true; // its controls belong to the last table
    this.#dataChanged = true;
    void this.#update();
  }

  /** Ask until the answer is for the form as it stands. Changes made meanwhile count as one. */
  async #update(): Promise<void> {
    this.#changedSince = true;
    if (this.#updating) return;
    this.#updating = true;
    let spoken = "";
    while (this.#changedSince) {
      this.#changedSince = false;
      const source = this.#source;
      const answer = await this.#ask<{ html: string; spoken: string }>({}, { lasting: true });
      if (!answer) {
        this.#source = this.#answered.source;
        this.#view.innerHTML = this.#answered.html;
        spoken = "";
        break;
      }
      this.#answered = { source, html: answer.html };
      spoken = answer.spoken;
      if (!this.#changedSince) patch(this.#view, answer.html, (old) => !old.matches(IN_USE));
    }
    // Only now, since a cell that was running meanwhile has had the old data too.
    if (this.#dataChanged) markCellsOutdated();
    this.#updating = this.#dataChanged = this.#view.inert = false;
    const speaker = part(this.#root, ".cell-spoken");
    if (speaker.textContent !== spoken) speaker.textContent = spoken;
  }

  async #download(name: string): Promise<void> {
    const answer = await this.#ask<{ content: string }>({ download: name });
    if (!answer) return;
    const href = URL.createObjectURL(new Blob([answer.content]));
    element("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000); // Safari asks before it fetches
  }

  /** The answer, or nothing if the request was stopped or Python broke. */
  async #ask<Answer>(extra: object, options: Options = {}): Promise<Answer | undefined> {
    if (this.#stop.signal.aborted) this.#stop = new AbortController();
    const { attachment, ...source } = this.#source;
    const fields = this.#view.inert ? [] : this.#view.querySelectorAll<HTMLInputElement>("[name]");
    const form = Object.fromEntries([...fields].map(({ name, value }) => [name, value]));
    try {
      const answer = await ask<Answer>({ call: "own_data", ...source, form, ...extra }, {
        ...options,
        attachment,
        signal: this.#stop.signal,
        onPhase: (phase) => this.#showPhase(phase),
      });
      this.#say("");
      return answer;
    } catch (reason) {
      const broke = tr("Python could not manage that, and was restarted. Try a smaller table.");
      this.#say(reason instanceof DOMException ? tr("Stopped.") : broke);
    }
  }

  #showPhase(phase: Phase): void {
    if (phase === "queued") this.#say(tr("Waiting for Python…"), true);
    else if (phase === "running") this.#say(tr("Working…"), true);
    else this.#say(tr("Python could not be downloaded. Check your connection."));
  }

  #say(message: string, busy = false): void {
    this.#root.toggleAttribute("data-busy", busy);
    part(this.#root, ".own-data-status p").textContent = message;
  }
}

/** The note goes when the cell next runs, along with the output that it is about. */
function markCellsOutdated(): void {
  for (const output of document.querySelectorAll("[data-output]:not(:has(.own-data-outdated))")) {
    const note = tr("The data has changed since this output. Press Run.");
    output.prepend(element("p", { className: "cell-note own-data-outdated" }, note));
  }
}
