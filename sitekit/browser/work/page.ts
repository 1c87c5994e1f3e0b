// What the pages of the reader's work have in common.
import { element, part } from "../dom.ts";
import { tr } from "../settings.ts";

/** Something wrong with a link or a file. Its message is for the reader. */
export class Refusal extends Error {}

const LARGEST_FILE = 10e6;
const CHANGES = ["storage", "pageshow", "linreg:loaded"];

export function onAction(root: HTMLElement, actions: Record<string, () => unknown>): void {
  for (const [name, act] of Object.entries(actions)) {
    for (const button of root.querySelectorAll<HTMLElement>(`[data-do=${name}]`)) {
      button.onclick = () => reporting(root, act);
    }
  }
}

/** Draw now, and whenever another tab or a loaded file changes what is stored. */
export function follow(root: HTMLElement, draw: () => void, events = CHANGES): void {
  const left = new AbortController();
  for (const event of events) {
    addEventListener(event, () => root.isConnected ? draw() : left.abort(), left);
  }
  draw();
}

export function announceChange(): void {
  dispatchEvent(new Event("linreg:loaded"));
}

export function say(root: HTMLElement, message: string, refused = false): void {
  const status = part(root, ".work-status");
  status.textContent = message;
  status.toggleAttribute("data-refused", refused);
}

export async function reporting(root: HTMLElement, act: () => unknown): Promise<void> {
  say(root, "");
  try {
    await act();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    say(root, error.message, true);
  }
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text]));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000); // Safari asks before it fetches
}

/** Have the root's Open button ask for a file, and pass on its text. */
export function onFile(root: HTMLElement, take: (text: string, name: string) => void): void {
  const input = part<HTMLInputElement>(root, "[type=file]");
  onAction(root, { open: () => input.click() });
  input.onchange = () => {
    const [file] = input.files!;
    input.value = ""; // or choosing the same file again would do nothing
    if (file) void reporting(root, async () => take(await textOf(file), file.name));
  };
}

export function listing(code: string): HTMLElement {
  const pre = element("pre", { className: "work-code" }, code);
  pre.translate = false;
  return pre;
}

async function textOf(file: File): Promise<string> {
  if (file.size > LARGEST_FILE) {
    const limit = LARGEST_FILE / 1e6;
    throw new Refusal(tr("That file is over {limit} MB, so it was not opened.", { limit }));
  }
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
  } catch {
    throw new Refusal(tr("That file can't be read as UTF-8 text, so it was not opened."));
  }
}
