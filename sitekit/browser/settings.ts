// What the build tells each page: see runtime/assets.py.
import type { Manifest } from "./protocol.ts";

interface Settings {
  build: string;
  /** The site's root, relative to the page. */
  root: string;
  /** False under `mkdocs serve`. */
  offline: boolean;
  manifest: Manifest;
  messages: Record<string, string>;
  names: Record<string, string[]>;
}

declare const navigator: { connection?: { saveData: boolean } };

export let settings: Settings;
export const savesData = Boolean(navigator.connection?.saveData);

/** Read the current page's settings. A page outside the course, such as 404, has none. */
export function readSettings(): boolean {
  const json = document.querySelector<HTMLElement>("[data-live]")?.dataset.live;
  if (json) settings = JSON.parse(json);
  return Boolean(json);
}

/** The text in the page's language, with any `{name}` filled in. */
export function tr(english: string, values: Record<string, unknown> = {}): string {
  return settings.messages[english].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}
