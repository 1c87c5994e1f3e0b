// Runs cells at build time, from the very archives and code that the browser uses.
import { gunzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";
import { startPython } from "../browser/interpreter.ts";
import { serve } from "./serve.ts";

const paths: Record<string, string> = JSON.parse(Deno.args[0]);
const read = (name: string) => Deno.readFileSync(paths[name]);

const python = await startPython({
  loadPyodide,
  options: { stdLibURL: paths.emptyZip, stdout: console.error },
  archives: ["start", "own"].map((name) => Promise.resolve(gunzipSync(read(name)))),
  read,
  report: () => {},
});

await serve(python.answer);
