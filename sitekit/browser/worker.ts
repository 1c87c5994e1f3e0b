// The Web Worker that Python lives in. Ending it is the only way to stop a cell.
import { Downloader, START_ARCHIVES } from "./download.ts";
import { type Python, startPython } from "./interpreter.ts";
import type { FromWorker, ToWorker } from "./protocol.ts";

const PACKAGE_PATIENCE_MS = 5000;
const EMPTY_ZIP = new Blob(["PK\x05\x06", new Uint8Array(18)]);
const post = (message: FromWorker) => postMessage(message);
const fail = (error: unknown) => post({ kind: "failed", reason: String(error) });

let python: Python;

onmessage = ({ data }: MessageEvent<ToWorker>) =>
  (data.kind === "start" ? start(data) : ask(data)).catch(fail);

async function start({ manifest, folder, kept, pastCache }: ToWorker & { kind: "start" }) {
  const downloader = new Downloader(
    manifest,
    folder,
    pastCache,
    (fraction) => post({ kind: "progress", fraction }),
  );
  const files = downloader.begin(kept);
  const importFile = async (name: string) => import(URL.createObjectURL(await files[name]));
  const all = Promise.all(Object.entries(files).map(async ([name, file]) => [name, await file]));
  answerPyodidesFetches(manifest.cdn, files["pyodide.asm.wasm"]);

  const boot = async () => {
    const [loader, runtime] = await Promise.all(["pyodide.mjs", "pyodide.asm.mjs"].map(importFile));
    python = await startPython({
      loadPyodide: loader.loadPyodide,
      options: {
        indexURL: manifest.cdn,
        packageBaseUrl: manifest.cdn,
        createPyodideModule: runtime.default,
        stdLibURL: URL.createObjectURL(EMPTY_ZIP), // the archives hold the standard library
      },
      archives: START_ARCHIVES.map(async (name) =>
        new Uint8Array(await (await files[name]).arrayBuffer())
      ),
      read: downloader.readNow,
      report: post,
    });
  };
  // Pyodide waits for ever on a failed download, so the downloads are awaited here too.
  const [downloads] = await Promise.all([all, boot()]);
  post({ kind: "ready", downloads: Object.fromEntries(downloads) });
}

/** Pyodide has no option for being handed its WebAssembly, or for giving up on a silent CDN. */
function answerPyodidesFetches(cdn: string, wasm: Promise<Blob>): void {
  const realFetch = fetch;
  globalThis.fetch = async (address, options) => {
    if (String(address) === `${cdn}pyodide.asm.wasm`) return new Response(await wasm);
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
