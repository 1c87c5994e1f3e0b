// Pyodide as its makers ship it. Only Python 3.14 can write the bytecode that the browser loads.
import { dirname } from "node:path";
import { loadPyodide } from "pyodide";
import { serve } from "./serve.ts";

interface Request {
  wheels?: string[];
  /** Files to copy in: the path on this machine, by the path inside Pyodide. */
  files?: Record<string, string>;
  /** Python whose last line gives the answer, as JSON text. */
  code: string;
}

const pyodide = await loadPyodide({ stdout: console.error });

await serve(({ wheels = [], files = {}, code }: Request) => {
  for (const wheel of wheels) {
    const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
    pyodide.unpackArchive(Deno.readFileSync(wheel), "zip", { extractDir });
  }
  for (const [inside, outside] of Object.entries(files)) {
    pyodide.FS.mkdirTree(dirname(inside));
    pyodide.FS.writeFile(inside, Deno.readFileSync(outside));
  }
  return JSON.parse(pyodide.runPython(code));
});
