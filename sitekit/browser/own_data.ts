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
const IN_USE = "[name^=at]:focus, details";
// The choice of columns outlives a table, so that a corrected file gives the same fit.
const COLUMNS = /^(x\d*|y|degree)$/;

type Form = Record<string, string>;

/** In memory only: it is there when the reader comes back by a link, and goes with the tab. */
let last: { source: Source; form: Form; text: string } | undefined;
let mounted: OwnData | undefined;

// On the window, so that a drop on the header or the menu counts too.
for (const type of ["dragover", "dragleave", "drop"] as const) {
  addEventListener(type, (event) => mounted?.drag(event));
}

export class OwnData {
  #root: HTMLElement;
  #view: HTMLElement;
  #box: HTMLTextAreaElement;
  #source: Source;
  /** What Python last answered for, to go back to after Stop. */
  #answered: { source: Source; html: string };
  /** What buttons and taps have set since, over the values of the fields. */
  #set: Form = {};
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
    root.onclick = (event) => this.#press(event);
    this.#view.oninput = this.#view.onchange = ({ type, target }) => {
      const field = target as HTMLInputElement;
      // Only a prediction follows each key: half a list of rows would leave out other rows.
      if ((type === "input") !== field.name.startsWith("at")) return;
      this.#dataChanged ||= type === "change";
      if (field.name) delete this.#set[field.name];
      else this.#set.toggle = [this.#set.toggle, field.value].join();
      void this.#update();
    };
    this.#listenForFiles();
    this.#listenForPastes();
    mounted = this;
    if (last) {
      this.#box.value = last.text;
      this.#open(last.source, last.form);
    }
    pythonReady.then(() => root.isConnected && ask({ call: "warm_up_own_data" })).catch(() => {});
  }

  #listenForFiles(): void {
    const chooser = part<HTMLInputElement>(this.#root, "[type=file]");
    chooser.onchange = () => {
      if (chooser.files?.length) void this.#take(chooser.files[0], chooser.files[0].name);
      chooser.value = ""; // so that the same file can be chosen again once it is corrected
    };
  }

  drag(event: DragEvent): void {
    if (!this.#root.isConnected || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    this.#root.toggleAttribute("data-dragging", event.type === "dragover");
    const [file, another] = event.dataTransfer.files;
    if (event.type !== "drop" || !file) return;
    this.#root.scrollIntoView();
    if (another) this.#say(tr("Drop one file at a time."));
    else void this.#take(file, file.name);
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

  #press(event: MouseEvent): void {
    const target = event.target as Element;
    const panel = target.closest("[data-step=line] .figure-panel");
    if (panel) {
      const { left, top, width, height } = panel.getBoundingClientRect();
      const index = [...panel.parentElement!.children].indexOf(panel);
      this.#set.tap = [index, (event.clientX - left) / width, (event.clientY - top) / height]
        .join();
      return void this.#update();
    }
    const button = target.closest<HTMLButtonElement>("button[data-action]");
    switch (button?.dataset.action) {
      case "choose":
        return part(this.#root, "[type=file]").click();
      case "text":
        return void this.#take(new Blob([this.#box.value]));
      case "sample":
        return this.#open({ sample: button.value }, {});
      case "set":
        Object.assign(this.#set, JSON.parse(button.value));
        this.#dataChanged ||= !button.hasAttribute("data-looks");
        // The button is about to go, and the keyboard's place would go with it.
        button.closest("section")!.focus({ preventScroll: true });
        return void this.#update();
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
    if (!content) return this.#say(tr("That could not be opened as a file."));
    const fields = this.#source.sample ? [] : Object.entries(this.#form());
    const columns = Object.fromEntries(fields.filter(([name]) => COLUMNS.test(name)));
    this.#open({ file, attachment: { path: this.#root.dataset.path!, content } }, columns);
  }

  #form(): Form {
    const fields = this.#view.inert ? [] : this.#view.querySelectorAll<HTMLInputElement>("[name]");
    return {
      ...Object.fromEntries([...fields].map(({ name, value }) => [name, value])),
      ...this.#set,
    };
  }

  #open(source: Source, form: Form): void {
    this.#source = source;
    this.#set = { ...form };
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
    if (this.#dataChanged) document.dispatchEvent(new Event("linreg:given"));
    this.#updating = this.#dataChanged = this.#view.inert = false;
    this.#set = {};
    if (this.#root.isConnected) {
      last = { source: this.#source, form: this.#form(), text: this.#box.value };
    }
    const speaker = part(this.#root, ".cell-spoken");
    if (speaker.textContent !== spoken) speaker.textContent = spoken;
  }

  async #download(name: string): Promise<void> {
    const answer = await this.#ask<{ content: string }>({
      download: name,
      wheel: this.#root.dataset.wheel,
    });
    if (!answer) return;
    const href = URL.createObjectURL(new Blob([answer.content]));
    element("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000); // Safari asks before it fetches
  }

  /** The answer, or nothing if the request was stopped or Python broke. */
  async #ask<Answer>(extra: object, options: Options = {}): Promise<Answer | undefined> {
    if (this.#stop.signal.aborted) this.#stop = new AbortController();
    const { attachment, ...source } = this.#source;
    const form = this.#form();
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
