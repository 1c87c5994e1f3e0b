// The playground: cells that the reader adds, moves, deletes, downloads and shares.
import { Cell } from "../cell.ts";
import { element, part } from "../dom.ts";
import { tr } from "../settings.ts";
import { addTools, copy, iconButton, markHeld } from "./cell_tools.ts";
import { fromFile, toNotebook, toScript } from "./notebook_files.ts";
import { addCell, loadOrder, place } from "./order.ts";
import { download, follow, listing, onAction, onFile, reporting, say } from "./page.ts";
import { fromFragment, SHARE, toFragment, withinLimits } from "./share.ts";

export function mount(root: HTMLElement, cells: Cell[]): void {
  const notebook = new Notebook(root, cells);
  const offer = part(root, ".work-offer");
  const link = part<HTMLInputElement>(root, ".work-link");
  const code = () => cells.map((cell) => cell.draft.box.code).filter((code) => code.trim());
  let offered: string[] = [];

  /** Only shows the code, as text. */
  function propose(received: string[]): void {
    part(offer, "div").replaceChildren(...(offered = received).map(listing));
    offer.hidden = false;
    offer.focus();
  }

  function close(): void {
    offer.hidden = true;
    if (location.hash.startsWith(SHARE)) history.replaceState(history.state, "", location.pathname);
  }

  onFile(root, (text, name) => propose(withinLimits(fromFile(text, name))));
  onAction(root, {
    script: () => download("playground.py", toScript(code(), root.dataset.wheel!)),
    notebook: () => download("playground.ipynb", toNotebook(code(), root.dataset.wheel!)),
    async share() {
      link.hidden = true;
      link.value = location.origin + location.pathname + await toFragment(code());
      link.hidden = false;
      link.select();
      const copied = await copy(link.value);
      say(
        root,
        copied ? tr("The link is copied. It holds your code as it is now.") : tr("Copy this link."),
      );
    },
    accept() {
      close();
      notebook.add(offered, true);
    },
    decline() {
      close();
      part(root, "[data-do=open]").focus();
    },
  });
  // A link pasted over this very page changes only the fragment.
  follow(root, () => {
    if (!location.hash.startsWith(SHARE)) return;
    offer.hidden = true;
    void reporting(root, async () => propose(await fromFragment(location.hash)));
  }, ["hashchange"]);
  document.getElementById(location.hash.slice(1))?.scrollIntoView({ block: "center" });
}

class Notebook {
  #template: HTMLTemplateElement;
  #list = part(document, ".work-cells");
  #below: HTMLElement;
  #cells: Cell[];
  /** Deleted cells too, so that Undo brings back their output. */
  #known = new Map<string, Cell>();
  /** For each change, the cells that it moved and the index that each had: see `place`. */
  #changes: [string, number][][] = [];
  #deleted: HTMLElement;

  constructor(root: HTMLElement, cells: Cell[]) {
    this.#template = part<HTMLTemplateElement>(root, "template");
    this.#below = part(root, ".work-below");
    this.#list.after(this.#below);
    this.#below.hidden = false;
    part(this.#below, "[data-do=add]").onclick = () => this.add([""], false);
    part(this.#below, "[data-do=undo]").onclick = () => this.undo();
    this.#cells = cells;
    const undo = element("button", { onclick: () => this.undo() }, tr("Bring it back"));
    this.#deleted = element("p", { className: "work-deleted" }, tr("The cell is deleted."), undo);
    for (const cell of cells) this.#adopt(cell);
    follow(root, () => this.#draw());
  }

  add(codes: string[], held: boolean): void {
    const ids = codes.map((code) => addCell(code, held));
    this.#changes.push(ids.map((id) => [id, -1]));
    this.#draw();
    const first = this.#known.get(ids[0])!.element;
    first.scrollIntoView({ block: "nearest" });
    if (held) first.focus();
    else part(first, "[data-code]").click();
  }

  undo(): void {
    const change = this.#changes.pop() ?? [];
    for (const [id, index] of change) place(id, index);
    this.#draw();
    const cell = this.#cells.find(({ id }) => id === change[0]?.[0]);
    (cell?.element ?? part(this.#below, "[data-do=add]")).focus();
  }

  #move(cell: Cell, by: number): void {
    const index = loadOrder().indexOf(cell.id);
    if (!loadOrder()[index + by]) return;
    this.#change(cell, index + by);
    part(cell.element, ".work-tools").scrollIntoView({ block: "nearest" });
  }

  #delete(cell: Cell): void {
    const next = cell.element.nextElementSibling;
    this.#change(cell, -1);
    this.#list.insertBefore(this.#deleted, next?.isConnected ? next : null);
    part(this.#deleted, "button").focus();
  }

  #change(cell: Cell, index: number): void {
    this.#changes.push([[cell.id, loadOrder().indexOf(cell.id)]]);
    place(cell.id, index);
    this.#draw();
  }

  #draw(): void {
    const list = this.#list;
    const wanted = loadOrder().map((id) => this.#known.get(id) ?? this.#make(id));
    const focused = document.activeElement as HTMLElement; // a cell that is moved loses the focus
    this.#deleted.remove();
    for (const cell of this.#cells) {
      if (wanted.includes(cell)) continue;
      cell.remove();
      cell.element.remove();
    }
    this.#cells.splice(0, Infinity, ...wanted);
    wanted.forEach((cell, index) => {
      if (list.children[index] !== cell.element) {
        list.insertBefore(cell.element, list.children[index] ?? null);
      }
      part(cell.element, "[data-icon=up]").ariaDisabled = String(index === 0);
      part(cell.element, "[data-icon=down]").ariaDisabled = String(index === wanted.length - 1);
    });
    part<HTMLButtonElement>(this.#below, "[data-do=undo]").disabled = !this.#changes.length;
    focused.focus({ preventScroll: true });
    Cell.review(this.#cells);
    markHeld();
  }

  #make(id: string): Cell {
    const made = document.importNode(this.#template.content.firstElementChild as HTMLElement, true);
    Object.assign(made.dataset, { cell: id, version: "", own: "" });
    const cell = new Cell(made, this.#cells);
    addTools(cell, this.#cells);
    return this.#adopt(cell);
  }

  #adopt(cell: Cell): Cell {
    Object.assign(cell.element, { id: cell.id.replace("/", "-"), tabIndex: -1 });
    part(cell.element, ".work-tools").append(
      iconButton("up", tr("Move the cell up"), () => this.#move(cell, -1)),
      iconButton("down", tr("Move the cell down"), () => this.#move(cell, 1)),
      iconButton("delete", tr("Delete the cell"), () => this.#delete(cell)),
    );
    this.#known.set(cell.id, cell);
    return cell;
  }
}
