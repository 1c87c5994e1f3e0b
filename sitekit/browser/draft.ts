// The reader's version of one cell: saved, restored, reset, and kept when we change ours.
import { CodeBox } from "./code_box.ts";
import { element, part } from "./dom.ts";
import { tr } from "./settings.ts";
import { type Edit, loadEdit, saveEdit } from "./storage.ts";

type Version = Pick<Edit, "code" | "base">;
/** `earlier` holds code that was set aside by Reset before this was. */
type Stored = Edit & { earlier?: Version[] };

export class Draft {
  readonly box: CodeBox;
  #cell: HTMLElement;
  #onChange: () => void;
  #edit?: Stored;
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
    if (last) this.#save(last, this.#active ? [...earlier, this.#active] : earlier);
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
    const { code, base, reset, earlier } = this.#edit ?? {};
    const rest = Array.isArray(earlier) ? earlier.filter((v) => typeof v?.code === "string") : [];
    return reset ? [{ code: code!, base: base! }, ...rest] : rest;
  }

  #save(active: Version | undefined, aside: Version[]): void {
    const [first, ...earlier] = active ? [active, ...aside] : aside;
    const edit: Stored | undefined = first && {
      ...first,
      reset: active ? undefined : true,
      earlier: earlier.length ? earlier : undefined,
    };
    saveEdit(this.#cell.dataset.cell!, edit);
    this.#show(edit);
  }

  #show(edit: Stored | undefined): void {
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
