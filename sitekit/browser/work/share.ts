// A link that holds code. CONTRIBUTING.md describes the format, which must stay readable.
// The code is in the fragment, which a browser never sends to the server.
import { tr } from "../settings.ts";
import { Refusal } from "./page.ts";

export const SHARE = "#share=";
const VERSION = 1;
const LONGEST_LINK = 32_000;
const MOST_CELLS = 200;
const MOST_CHARACTERS = 500_000;

export async function toFragment(cells: string[]): Promise<string> {
  const packed = through(JSON.stringify(withinLimits(cells)), new CompressionStream("deflate"));
  const bytes = new Uint8Array(await packed.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const body = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  if (body.length > LONGEST_LINK) {
    throw new Refusal(tr("That is too much code for a link. Download it as a file instead."));
  }
  return `${SHARE}${VERSION}.${body}`;
}

export async function fromFragment(fragment: string): Promise<string[]> {
  // A mail or chat program may take the punctuation after a link to be part of it.
  const [, version, body = ""] = fragment.slice(SHARE.length).match(/^(\d+)\.([\w-]*)/) ?? [];
  if (Number(version) > VERSION) {
    throw new Refusal(tr("This link is from a newer version of the site. Reload the page."));
  }
  if (body.length > LONGEST_LINK) {
    throw new Refusal(tr("This link is too long to open. Ask for the code as a file."));
  }
  const cells = await unpack(body).catch(() => undefined);
  if (!Array.isArray(cells) || !cells.every((code) => typeof code === "string")) {
    throw new Refusal(tr("This link is damaged, perhaps cut short in copying. Ask for it again."));
  }
  return withinLimits(cells);
}

/** The cells that have any code, unless they are more than the playground can show. */
export function withinLimits(all: string[]): string[] {
  const cells = all.filter((code) => code.trim());
  if (!cells.length) throw new Refusal(tr("There is no code in it."));
  if (cells.length > MOST_CELLS || cells.join("").length > MOST_CHARACTERS) {
    throw new Refusal(tr(
      "That is too much code: the limit is {cells} cells and {characters} characters.",
      { cells: MOST_CELLS, characters: MOST_CHARACTERS.toLocaleString("en") },
    ));
  }
  return cells;
}

async function unpack(body: string): Promise<unknown> {
  const binary = atob(body.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
  return await through(bytes, new DecompressionStream("deflate")).json();
}

function through(data: BlobPart, stream: CompressionStream): Response {
  return new Response(new Blob([data]).stream().pipeThrough(stream));
}
