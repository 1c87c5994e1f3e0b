// The reader's version of one cell: saved, restored, reset, and kept when we change ours.
import { CodeBox } from "./code_box.ts";
import { element, part } from "./dom.ts";
import { tr } from "./settings.ts";
import { type Edit, loadEdit, saveEdit } from "./storage.ts";

export class Draft {
  readonly box: CodeBox;
  #cell: HTMLElement;
  #onChange: () => void;
  #edit?: Edit;
  #offer?: HTMLElement;

  constructor(cell: HTMLElement, onChange: () => void) {
    this.#cell = cell;
    this.#onChange = onChange;
    this.box = new CodeBox(part(cell, "[data-code]"), () => this.write(this.box.code));
  }

  /** Take up what is stored, which another tab may have just changed. */
  restore(): void {
    this.#show(loadEdit(this.#cell.dataset.cell!));
  }

  write(code: string): void {
    const base = this.#active?.base ?? this.#version;
    this.#save(code === this.box.original ? undefined : { code, base });
  }

  reset(): void {
    if (this.#edit) this.#save({ ...this.#edit, reset: true });
  }

  undoReset(): void {
    if (this.#edit) this.#save({ ...this.#edit, reset: undefined });
  }

  get #version(): string {
    return this.#cell.dataset.version!;
  }

  get #active(): Edit | undefined {
    return this.#edit?.reset ? undefined : this.#edit;
  }

  #save(edit: Edit | undefined): void {
    saveEdit(this.#cell.dataset.cell!, edit);
    this.#show(edit);
  }

  #show(edit: Edit | undefined): void {
    this.#edit = edit;
    this.box.show(this.#active?.code ?? this.box.original);
    part(this.#cell, "[data-action=undo]").hidden = !edit?.reset;
    if (this.#active && this.#active.base !== this.#version) this.#offer ??= this.#offerOurs();
    else {
      this.#offer?.remove();
      this.#offer = undefined;
    }
    this.#onChange();
  }

  #offerOurs(): HTMLElement {
    const keep = () => this.#save({ code: this.box.code, base: this.#version });
    const offer = element(
      "div",
      { className: "cell-offer" },
      element("p", {}, tr("We have changed this cell since you edited it. Our new version is:")),
      this.box.listing.cloneNode(true),
      element("button", { onclick: () => this.reset() }, tr("Use the new version")),
      element("button", { onclick: keep }, tr("Keep mine")),
    );
    part(this.#cell, ".cell-buttons").after(offer);
    return offer;
  }
}
