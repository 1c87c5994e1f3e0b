// Fetches Python: the interpreter from the CDN where that works, everything else from the site.
import type { Downloads, Manifest } from "./protocol.ts";

const CDN_PATIENCE_MS = 3000;
const SITE_PATIENCE_MS = 30_000;
export const START_ARCHIVES = ["start", "own"];

export class Downloader {
  #received: Record<string, number> = {};
  #manifest: Manifest;
  #folder: string;
  #cache: RequestCache;
  #onProgress: (fraction: number) => void;

  constructor(
    manifest: Manifest,
    folder: string,
    pastCache: boolean,
    onProgress: (fraction: number) => void,
  ) {
    this.#manifest = manifest;
    this.#folder = folder;
    // An address never changes its content, so a cached copy is good unless it has just failed.
    this.#cache = pastCache ? "reload" : "force-cache";
    this.#onProgress = onProgress;
  }

  /** Begin every download that is not among those `kept` from an earlier worker. */
  begin(kept: Downloads = {}): Record<string, Promise<Blob>> {
    const cdn = new Watchdog(CDN_PATIENCE_MS);
    const site = new Watchdog(SITE_PATIENCE_MS);
    const download = (name: string) =>
      START_ARCHIVES.includes(name)
        ? this.#fromSite(name, site)
        : this.#fromCdn(name, cdn).catch(() => this.#fromSite(name, site));
    return Object.fromEntries(
      this.#names().map((
        name,
      ) => [name, name in kept ? Promise.resolve(kept[name]) : download(name)]),
    );
  }

  /** An import can't wait for a promise, so this request is synchronous, as a worker's may be. */
  readNow = (name: string, pastCache: boolean): Uint8Array => {
    const request = new XMLHttpRequest();
    request.open("GET", this.#address(name) + (pastCache ? `?${Date.now()}` : ""), false);
    request.responseType = "arraybuffer";
    try {
      request.send();
      return new Uint8Array(request.response);
    } catch {
      return new Uint8Array();
    }
  };

  #names(): string[] {
    return [...Object.keys(this.#manifest.integrity), ...START_ARCHIVES];
  }

  #address(name: string): string {
    return this.#folder + this.#manifest.files[name].name;
  }

  async #fromCdn(name: string, watchdog: Watchdog): Promise<Blob> {
    const blob = await this.#fetch(name, this.#manifest.cdn + name, watchdog);
    // Checked afterwards, because a fetch with `integrity` shows no progress until it ends.
    const address = URL.createObjectURL(blob);
    try {
      await fetch(address, { integrity: this.#manifest.integrity[name] });
    } finally {
      URL.revokeObjectURL(address);
    }
    return blob;
  }

  #fromSite(name: string, watchdog: Watchdog): Promise<Blob> {
    return this.#fetch(name, this.#address(name), watchdog, new DecompressionStream("gzip"));
  }

  async #fetch(name: string, address: string, watchdog: Watchdog, gunzip?: DecompressionStream) {
    watchdog.feed();
    const response = await fetch(address, { cache: this.#cache, signal: watchdog.signal });
    if (!response.ok || !response.body) throw new Error(`${address}: ${response.status}`);
    const chunks: BlobPart[] = [];
    const reader = (gunzip ? response.body.pipeThrough(gunzip) : response.body).getReader();
    this.#received[name] = 0;
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      watchdog.feed();
      chunks.push(next.value);
      this.#count(name, next.value.length);
    }
    return new Blob(chunks, {
      type: name.endsWith(".wasm") ? "application/wasm" : "text/javascript",
    });
  }

  #count(name: string, bytes: number): void {
    const sum = (sizes: number[]) => sizes.reduce((total, size) => total + size, 0);
    const total = sum(this.#names().map((each) => this.#manifest.files[each].size));
    const before = sum(Object.values(this.#received));
    this.#received[name] += bytes;
    const percent = (received: number) => Math.floor(100 * received / total);
    if (percent(before + bytes) > percent(before)) this.#onProgress((before + bytes) / total);
  }
}

/** Aborts the downloads from one host once that host has sent nothing for a while. */
class Watchdog {
  #controller = new AbortController();
  #timer?: ReturnType<typeof setTimeout>;
  #patience: number;

  constructor(patience: number) {
    this.#patience = patience;
  }

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  feed(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#controller.abort(), this.#patience);
  }
}
