// Starts Pyodide on the site's archives. The worker and the build both come through here.
import { unzipSync } from "fflate";
import type { loadPyodide, PyodideAPI } from "pyodide";
import type { PyProxy } from "pyodide/ffi";
import type { Report, Request } from "./protocol.ts";

interface Host {
  loadPyodide: typeof loadPyodide;
  options: Parameters<typeof loadPyodide>[0];
  /** The zips that Python needs before it can start. */
  archives: Promise<Uint8Array>[];
  /** An archive that an import is waiting for, still gzipped. Empty if it can't be had. */
  read(name: string, pastCache: boolean): Uint8Array;
  report(report: Report): void;
}

export interface Python {
  pyodide: PyodideAPI;
  answer(request: Request): unknown;
}

const LOCK_FILE = "/lib/pyodide-lock.json";

const START = `
import sitecustomize
from sitekit.runner import on_demand
on_demand.install(host)
from sitekit.runner.session import Session
sitecustomize.end()
Session(host.report).answer
`;

export async function startPython(host: Host): Promise<Python> {
  const files = Object.assign(
    {},
    ...(await Promise.all(host.archives)).map((zip) => unzipSync(zip)),
  );
  const lock = JSON.parse(new TextDecoder().decode(files[LOCK_FILE]));
  const library = `/lib/python${lock.info.python.replace(/\.\d+$/, "")}`;
  const pyodide = await host.loadPyodide({
    ...host.options,
    env: { MPLBACKEND: "agg", PYTHONPATH: library },
    lockFileContents: lock,
    fsInit: (fs) => Promise.resolve(write(fs, files)),
  });
  const globals = pyodide.toPy({}) as PyProxy & { set(name: string, value: unknown): void };
  globals.set("host", {
    read: host.read,
    unpack: (zip: PyProxy) => write(pyodide.FS, unzipSync(zip.toJs())),
    report: (kind: Report["kind"], text: string) => host.report({ kind, text }),
  });
  const answer = pyodide.runPython(START, { globals });
  return { pyodide, answer: (request) => JSON.parse(answer(JSON.stringify(request))) };
}

function write(fs: PyodideAPI["FS"], files: Record<string, Uint8Array>): void {
  const folders = new Set(Object.keys(files).map((path) => path.replace(/[^/]+$/, "")));
  for (const folder of folders) fs.mkdirTree(folder);
  for (const [path, content] of Object.entries(files)) {
    fs.writeFile(path, content, { canOwn: true });
  }
}
