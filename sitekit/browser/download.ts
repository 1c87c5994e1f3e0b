// Fetches Python: the interpreter from the CDN where that works, everything else from the site.
import type { Download, Downloads, Manifest } from "./protocol.ts";

// A CDN that sends less than this in any such time is dropped. The bytes are counted once unzipped:
// it is about 1 Mbit/s. Where the reader's own link is that slow, there is little to lose.
const CDN_PATIENCE_MS = 2500;
const CDN_QUOTA = 750_000;
const SITE_PATIENCE_MS = 30_000;
const NOTCHES = 12; // of the progress bar: each one costs the page a repaint
export const START_ARCHIVES = ["start", "own"];

export class Downloader {
  cdnFailed = false;
  #manifest: Manifest;
  #folder: string;
  #cache: RequestCache;
  #onProgress: (fraction: number) => void;
  #names: string[];
  #received: Record<string, number> = {};
  #notch = 0;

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
    this.#names = [...Object.keys(manifest.sha256), ...START_ARCHIVES];
  }

  /** Begin every download, unless they were `kept` from an earlier worker. */
  begin(kept: Downloads | undefined, skipCdn: boolean): Record<string, Promise<Download>> {
    const cdn = new Watchdog(CDN_PATIENCE_MS, CDN_QUOTA);
    const site = new Watchdog(SITE_PATIENCE_MS, 1);
    const download = (name: string) => {
      if (kept) return Promise.resolve(kept[name]);
      // Outside https and localhost there is no `crypto.subtle` to check the CDN's files with.
      if (START_ARCHIVES.includes(name) || skipCdn || !isSecureContext) {
        return this.#fromSite(name, site);
      }
      return this.#fromCdn(name, cdn).catch(() => {
        this.cdnFailed = true;
        return this.#fromSite(name, site);
      });
    };
    return Object.fromEntries(this.#names.map((name) => [name, download(name)]));
  }

  /** An import can't wait for a promise, so this request is synchronous, as a worker's may be. */
  readNow = (name: string, pastCache: boolean): Uint8Array<ArrayBuffer> => {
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

  #address(name: string): string {
    return this.#folder + this.#manifest.files[name].name;
  }

  /** The hash is checked here, because a fetch with `integrity` shows no progress until it ends. */
  async #fromCdn(name: string, watchdog: Watchdog): Promise<Download> {
    const response = await this.#fetch(this.#manifest.cdn + name, watchdog);
    const { bytes, module } = await this.#read(name, response, watchdog);
    const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    if (btoa(String.fromCharCode(...hash)) !== this.#manifest.sha256[name]) {
      throw new Error(`${name} is not the file that the site was built with`);
    }
    return module ?? bytes;
  }

  async #fromSite(name: string, watchdog: Watchdog): Promise<Download> {
    const { body } = await this.#fetch(this.#address(name), watchdog);
    const unpacked = new Response(body!.pipeThrough(new DecompressionStream("gzip")), {
      headers: { "Content-Type": "application/wasm" }, // matters only where it is true
    });
    const { bytes, module } = await this.#read(name, unpacked, watchdog);
    return module ?? bytes;
  }

  async #fetch(address: string, watchdog: Watchdog): Promise<Response> {
    watchdog.start();
    const { signal } = watchdog;
    const response = await fetch(address, { cache: this.#cache, signal, priority: "low" });
    if (!response.ok) throw new Error(`${address}: ${response.status}`);
    return response;
  }

  /** WebAssembly is compiled as it arrives, which also lets the browser cache the machine code. */
  async #read(name: string, response: Response, watchdog: Watchdog) {
    const compiling = name.endsWith(".wasm")
      ? WebAssembly.compileStreaming(response.clone())
      : null;
    const bytes = new Uint8Array(this.#manifest.files[name].size);
    this.#received[name] = 0;
    const reading = response.body!.pipeTo(
      new WritableStream({
        write: (chunk) => {
          watchdog.feed(chunk.length);
          bytes.set(chunk, this.#received[name]);
          this.#received[name] += chunk.length;
          this.#showProgress();
        },
      }),
    );
    const [module] = await Promise.all([compiling, reading]);
    return { bytes, module };
  }

  #showProgress(): void {
    const sum = (size: (name: string) => number) =>
      this.#names.reduce((total, name) => total + size(name), 0);
    const received = sum((name) => this.#received[name] ?? 0);
    const notch = Math.floor(NOTCHES * received / sum((name) => this.#manifest.files[name].size));
    if (notch > this.#notch) this.#onProgress((this.#notch = notch) / NOTCHES);
  }
}

/** Aborts the downloads from one host once that host has sent too little for a while. */
class Watchdog {
  #controller = new AbortController();
  #timer?: ReturnType<typeof setTimeout>;
  #patience: number;
  #quota: number;
  #received = 0;

  constructor(patience: number, quota: number) {
    this.#quota = quota;
    this.#patience = patience;
  }

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  feed(bytes: number): void {
    this.#received += bytes;
    if (this.#received >= this.#quota) this.start();
  }

  start(): void {
    this.#received = 0;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#controller.abort(), this.#patience);
  }
}
