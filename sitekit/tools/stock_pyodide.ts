// Pyodide as its makers ship it. Only Python 3.14 can write the bytecode that the browser loads.
import { dirname } from "node:path";
import { unzipSync } from "fflate";
import { loadPyodide, type PyodideAPI } from "pyodide";
import { serve } from "./serve.ts";

/** The wheels and files of the first request are in place before Python starts. */
interface Request {
  wheels?: string[];
  /** The path of each on this machine, by its path inside Pyodide. */
  files?: Record<string, string>;
  /** Python whose last line gives the answer, as JSON text. */
  code: string;
}

function start({ wheels = [], files = {} }: Request): Promise<PyodideAPI> {
  return loadPyodide({
    stdout: console.error,
    fsInit(fs, { sitePackages }) {
      const write = (path: string, content: Uint8Array) => {
        fs.mkdirTree(dirname(path));
        if (!path.endsWith("/")) fs.writeFile(path, content);
      };
      for (const wheel of wheels) {
        const content = Object.entries(unzipSync(Deno.readFileSync(wheel)));
        for (const [path, data] of content) write(`${sitePackages}/${path}`, data);
      }
      for (const [path, outside] of Object.entries(files)) write(path, Deno.readFileSync(outside));
      return Promise.resolve();
    },
  });
}

let pyodide: PyodideAPI | undefined;

await serve(async (request: Request) => {
  pyodide ??= await start(request);
  return JSON.parse(pyodide.runPython(request.code));
});
