// Typesets formulas for markdown/math.py.
import katex from "katex";
import { serve } from "./serve.ts";

type Request = { tex: string; display: boolean; macros: Record<string, string> };

await serve(({ tex, display, macros }: Request) =>
  katex.renderToString(tex, {
    displayMode: display,
    macros,
    trust: ({ command }) => command === "\\htmlClass",
    // The macros need these two. Whatever else LaTeX would refuse is an error.
    strict: (code) => ["htmlExtension", "newLineInDisplayMode"].includes(code) ? "ignore" : "error",
  })
);
