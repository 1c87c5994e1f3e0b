// What every cell can do besides run: be copied, and be sent to the playground.
import { banner } from "../banner.ts";
import type { Cell } from "../cell.ts";
import { element, part } from "../dom.ts";
import { tr } from "../settings.ts";
import { isHeld, loadEdit } from "../storage.ts";
import { linkTo } from "./keep.ts";
import { addCell } from "./order.ts";

export interface Code {
  code: string;
  held: boolean;
}

const NOTICE_MS = 8000;
let notice: ReturnType<typeof setTimeout> | undefined;

export function addTools(cell: Cell, page: Cell[]): void {
  const tools = element("span", { className: "work-tools" }, copyButton(() => cell.draft.box.code));
  if (!cell.id.startsWith("playground/")) tools.append(sendButton(() => withItsNeeds(cell, page)));
  part(cell.element, ".cell-buttons").append(tools);
}

export function markHeld(): void {
  for (const box of document.querySelectorAll<HTMLElement>("[data-cell] [data-code]")) {
    const id = box.closest<HTMLElement>("[data-cell]")!.dataset.cell!;
    if (!isHeld(id) || loadEdit(id)?.reset) delete box.dataset.held;
    else box.dataset.held = tr("This code came from a link or a file. Read it before you run it.");
  }
}

for (const event of ["storage", "linreg:saved"]) addEventListener(event, markHeld);

export function iconButton(icon: string, label: string, onclick: () => void): HTMLButtonElement {
  const button = element("button", { type: "button", title: label, ariaLabel: label, onclick });
  button.dataset.icon = icon;
  return button;
}

export function copyButton(code: () => string): HTMLButtonElement {
  return iconButton("copy", tr("Copy the code"), async () => {
    notify(await copy(code()) ? tr("Copied.") : tr("The browser did not allow copying."));
  });
}

export function sendButton(cells: () => Code[]): HTMLButtonElement {
  return iconButton("send", tr("Send to the playground"), () => {
    const ids = cells().map(({ code, held }) => addCell(code, held));
    notify(
      ids.length > 1 ? tr("Sent, with the cells above that it needs.") : tr("Sent."),
      " ",
      linkTo(`playground/#${ids.at(-1)!.replace("/", "-")}`, tr("Open the playground")),
    );
  });
}

/** False if the browser refuses, as it does on a site without https. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

function notify(...content: (Node | string)[]): void {
  banner("notice", element("span", { onclick: () => banner("notice") }, ...content));
  clearTimeout(notice);
  notice = setTimeout(() => banner("notice"), NOTICE_MS);
}

function withItsNeeds(cell: Cell, page: Cell[]): Code[] {
  const needed = new Set([cell.id]);
  for (const other of page.toReversed()) {
    if (needed.has(other.id)) other.uses.forEach((id) => needed.add(id));
  }
  return page.filter(({ id }) => needed.has(id))
    .map(({ id, draft }) => ({ code: draft.box.code, held: isHeld(id) }));
}
