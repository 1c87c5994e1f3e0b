// The reader's version of one cell: saved, restored, reset, and kept when we change ours.
import { CodeBox } from "./code_box.ts";
import { element, part } from "./dom.ts";
import { tr } from "./settings.ts";
import { type Edit, isHeld, loadEdit, saveEdit, setHeld, type Version } from "./storage.ts";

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
    this.#save(code === this.box.original ? undefined : { code, base }, this.#aside);
  }

  reset(): void {
    if (this.#active) this.#save(undefined, [this.#active, ...this.#aside]);
  }

  /** Code typed since the Reset is set aside in its turn, so each press brings the next back. */
  undoReset(): void {
    const [last, ...earlier] = this.#aside;
    if (!last) return;
    if (last.held) setHeld(this.#cell.dataset.cell!, true);
    this.#save(
      { code: last.code, base: last.base },
      this.#active ? [...earlier, this.#active] : earlier,
    );
  }

  /** The reader runs the code that they see. That says nothing of what is set aside. */
  release(): void {
    const id = this.#cell.dataset.cell!;
    if (!this.#active || !isHeld(id)) return;
    this.#save(this.#active, this.#aside.map((version) => ({ ...version, held: true })));
    setHeld(id, false);
  }

  get #version(): string {
    return this.#cell.dataset.version!;
  }

  get #active(): Version | undefined {
    const edit = this.#edit;
    return edit && !edit.reset ? { code: edit.code, base: edit.base } : undefined;
  }

  /** What Reset has set aside, latest first. */
  get #aside(): Version[] {
    const { code, base, held, reset, earlier } = this.#edit ?? {};
    const rest = Array.isArray(earlier) ? earlier.filter((v) => typeof v?.code === "string") : [];
    return reset ? [{ code: code!, base: base!, held }, ...rest] : rest;
  }

  #save(active: Version | undefined, aside: Version[]): void {
    const [first, ...earlier] = active ? [active, ...aside] : aside;
    const edit: Edit | undefined = first && {
      ...first,
      reset: active ? undefined : true,
      earlier: earlier.length ? earlier : undefined,
    };
    saveEdit(this.#cell.dataset.cell!, edit);
    this.#show(edit);
  }

  #show(edit: Edit | undefined): void {
    this.#edit = edit;
    this.box.show(this.#active?.code ?? this.box.original);
    const undo = part(this.#cell, "[data-action=undo]");
    undo.hidden = !this.#aside.length;
    undo.textContent = this.#active ? tr("My earlier code") : tr("Undo");
    if (this.#active && this.#active.base !== this.#version) this.#offer ??= this.#offerOurs();
    else {
      this.#offer?.remove();
      this.#offer = undefined;
    }
    this.#onChange();
  }

  #offerOurs(): HTMLElement {
    const keep = () => this.#save({ code: this.box.code, base: this.#version }, this.#aside);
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
