// A cell's code: coloured text until the reader goes into it, then an editor.
import { element, part } from "./dom.ts";
import type { Editor } from "./editor.ts";
import { settings, tr } from "./settings.ts";

export const loadEditor = () => import("./editor.ts");

export class CodeBox {
  readonly original: string;
  /** The build's coloured copy of the original. */
  readonly listing: HTMLElement;
  code: string;
  #box: HTMLElement;
  #onChange: () => void;
  /** Takes the typing at once, and brings up a phone's keyboard, while the editor downloads. */
  #plain?: HTMLTextAreaElement;
  #editor?: Editor;
  #marked: number | null = null;
  #passing = true;

  constructor(box: HTMLElement, onChange: () => void) {
    this.#box = box;
    this.#onChange = onChange;
    this.listing = part(box, "pre");
    this.code = this.original = this.listing.textContent.replace(/\n$/, "");
    Object.assign(this.listing, { tabIndex: 0, role: "group", ariaLabel: tr("Python code") });
    box.onclick = (event) => {
      this.#passing = false;
      if (!this.#plain) this.#enter(this.#offsetAt(event));
    };
    this.listing.onfocus = () => this.listing.matches(":focus-visible") && this.#enter(0);
  }

  onShiftEnter(act: () => void): void {
    this.#box.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !event.shiftKey || event.isComposing) return;
      event.preventDefault();
      event.stopPropagation();
      act();
    }, { capture: true });
  }

  /** Show this code, without telling `onChange`. */
  show(code: string): void {
    if (code === this.code) return;
    this.code = code;
    (this.#plain ?? this.#open()).value = code;
    this.#editor?.replace(code);
    this.markLine(null);
  }

  markLine(line: number | null): void {
    if (line === this.#marked) return;
    this.#marked = line;
    this.#editor?.markLine(line);
    [...this.listing.children].forEach((row, index) =>
      row.classList.toggle("cell-error-line", index + 1 === line)
    );
  }

  #typed(code: string): void {
    if (code === this.code) return;
    this.code = code;
    queueMicrotask(() => this.markLine(null)); // the editor takes no change during its own
    this.#onChange();
  }

  #enter(offset: number): void {
    const plain = this.#open();
    plain.setSelectionRange(offset, offset);
    plain.focus({ preventScroll: true });
  }

  #open(): HTMLTextAreaElement {
    const plain = this.#plain = element("textarea", {
      value: this.code,
      ariaLabel: tr("Python code"),
      spellcheck: false,
      autocapitalize: "off",
      rows: this.code.split("\n").length,
      oninput: () => this.#typed(plain.value),
    });
    this.listing.onfocus = null;
    this.listing.replaceWith(plain);
    void this.#upgrade(plain);
    return plain;
  }

  async #upgrade(plain: HTMLTextAreaElement): Promise<void> {
    let composed = Promise.resolve<unknown>(undefined);
    plain.addEventListener("compositionstart", () => {
      composed = new Promise((end) =>
        plain.addEventListener("compositionend", () => setTimeout(end))
      );
    });
    const module = await loadEditor().catch(() => undefined); // the plain box works without it
    await composed;
    if (!module) return;
    this.#editor = new module.Editor({
      code: this.code,
      label: tr("Python code"),
      names: settings.names,
      passing: this.#passing,
      onChange: (code) => this.#typed(code),
    });
    const focused = document.activeElement === plain;
    this.#box.append(this.#editor.element);
    if (focused) this.#editor.focus(plain.selectionStart, plain.selectionEnd);
    plain.remove();
    this.#editor.markLine(this.#marked);
  }

  #offsetAt({ clientX, clientY }: MouseEvent): number {
    const caret = document.caretPositionFromPoint?.(clientX, clientY);
    const range = caret ? null : document.caretRangeFromPoint?.(clientX, clientY); // Safari < 26.2
    const node = caret?.offsetNode ?? range?.startContainer;
    if (!node || !this.listing.contains(node)) return this.code.length;
    const before = new Range();
    before.setStart(this.listing, 0);
    before.setEnd(node, caret?.offset ?? range!.startOffset);
    return before.toString().length;
  }
}
