// The Web Worker that Python lives in. Ending it is the only way to stop a cell.
import { hideStorage, refuseWasmGcOnWebKit } from "./confine.ts";
import { Downloader, START_ARCHIVES } from "./download.ts";
import { type Python, startPython } from "./interpreter.ts";
import type { FromWorker, Start, ToWorker } from "./protocol.ts";

const PACKAGE_PATIENCE_MS = 5000;
const EMPTY_ZIP = new Blob(["PK\x05\x06", new Uint8Array(18)]);
const post = (message: FromWorker, transfer: Transferable[] = []) =>
  postMessage(message, { transfer });
const fail = (error: unknown) => post({ kind: "failed", reason: String(error) });

let python: Python;

hideStorage();
refuseWasmGcOnWebKit();

onmessage = ({ data }: MessageEvent<ToWorker>) =>
  (data.kind === "start" ? start(data) : ask(data)).catch(fail);

// Pyodide leaves a failed download unhandled, and would wait for ever.
onunhandledrejection = (event) => {
  event.preventDefault();
  if (!python) fail(event.reason);
};

async function start({ manifest, folder, kept, pastCache, skipCdn }: Start) {
  const downloader = new Downloader(
    manifest,
    folder,
    pastCache,
    (fraction) => post({ kind: "progress", fraction }),
  );
  const files = downloader.begin(kept, skipCdn);
  const bytes = (name: string) => files[name] as Promise<Uint8Array<ArrayBuffer>>;
  const importFile = async (name: string) =>
    import(URL.createObjectURL(new Blob([await bytes(name)], { type: "text/javascript" })));
  answerPyodidesFetches(manifest.cdn, files["pyodide.asm.wasm"]);
  const [loader, runtime] = await Promise.all(["pyodide.mjs", "pyodide.asm.mjs"].map(importFile));
  python = await startPython({
    loadPyodide: loader.loadPyodide,
    options: {
      indexURL: manifest.cdn,
      packageBaseUrl: manifest.cdn,
      createPyodideModule: runtime.default,
      stdLibURL: URL.createObjectURL(EMPTY_ZIP), // the archives hold the standard library
    },
    archives: START_ARCHIVES.map(bytes),
    read(name, pastCache) {
      const content = !pastCache && kept?.[name] as Uint8Array<ArrayBuffer> ||
        downloader.readNow(name, pastCache);
      if (content.length) post({ kind: "keep", downloads: { [name]: content } });
      return content;
    },
    report: post,
  });
  // The page keeps them, so that a restart after Stop needs no network.
  const all = await Promise.all(Object.values(files));
  const downloads = Object.fromEntries(Object.keys(files).map((name, index) => [name, all[index]]));
  const buffers = all.filter(ArrayBuffer.isView).map(({ buffer }) => buffer);
  post({ kind: "ready", downloads, cdnFailed: downloader.cdnFailed }, buffers);
}

/** Pyodide has no option for being handed its WebAssembly, or for giving up on a silent CDN. */
function answerPyodidesFetches(cdn: string, wasm: Promise<WebAssembly.Module>): void {
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await wasm;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
  const realFetch = fetch;
  globalThis.fetch = async (address, options) => {
    if (String(address) === `${cdn}pyodide.asm.wasm`) return new Response();
    if (!String(address).startsWith(cdn)) return realFetch(address, options);
    const silence = new AbortController();
    const timer = setTimeout(() => silence.abort(), PACKAGE_PATIENCE_MS);
    // Without `integrity` this settles on the headers, so a large package may take its time.
    await realFetch(address, { method: "HEAD", signal: silence.signal });
    clearTimeout(timer);
    return realFetch(address, options);
  };
}

async function ask({ request, imports, attachment }: ToWorker & { kind: "ask" }) {
  const quiet = { messageCallback: () => {}, errorCallback: () => {} };
  for (const code of imports) {
    // A package that fails to load is explained when the cell imports it.
    await python.pyodide.loadPackagesFromImports(code, quiet).catch(() => {});
  }
  if (attachment) {
    const content = new Uint8Array(await attachment.content.arrayBuffer());
    python.pyodide.FS.writeFile(attachment.path, content, { canOwn: true });
  }
  post({ kind: "answer", answer: python.answer(request) });
}
