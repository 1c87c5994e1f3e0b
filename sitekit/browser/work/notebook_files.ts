// The playground's cells as a Python script or a Jupyter notebook, and back.
import { tr } from "../settings.ts";
import { Refusal } from "./page.ts";

const INSTALL = "pip install --quiet";
// The mark at which VS Code, Spyder and Jupytext begin a cell.
const CELL_MARK = /^# ?%%.*\n?/m;

export function toScript(cells: string[], wheel: string): string {
  const head = `# ${INSTALL} ${wheel}\n`;
  return [head, ...cells.map((code) => `# %%\n${code}\n`)].join("\n");
}

export function toNotebook(cells: string[], wheel: string): string {
  const notebook = {
    nbformat: 4,
    nbformat_minor: 4,
    metadata: { kernelspec: { name: "python3", display_name: "Python 3", language: "python" } },
    cells: [`%${INSTALL} ${wheel}`, ...cells].map((source) => (
      { cell_type: "code", metadata: {}, source, execution_count: null, outputs: [] }
    )),
  };
  return JSON.stringify(notebook, null, 1);
}

/** The code in a file, without the line that installs linreg elsewhere. */
export function fromFile(text: string, name: string): string[] {
  if (!/\.(py|ipynb|txt)$/i.test(name)) {
    throw new Refusal(tr("The playground opens .py and .ipynb files. Load saved work in My work."));
  }
  const cells = /\.ipynb$/i.test(name) ? codeCells(text) : text.split(CELL_MARK);
  return cells.map((code) => code.replace(/\r\n?/g, "\n").replace(/^\n+/, "").trimEnd())
    .filter((code) => !/^(%|# )pip install .*$/.test(code));
}

function codeCells(text: string): string[] {
  try {
    const cells: { cell_type: string; source: string | string[] }[] = JSON.parse(text).cells;
    return cells.filter((cell) => cell.cell_type === "code")
      .map(({ source }) => typeof source === "string" ? source : source.join(""));
  } catch {
    throw new Refusal(tr("That file is damaged, or is not a Jupyter notebook."));
  }
}
