// CodeMirror, set up for a beginner's Python. It is downloaded only once it is likely to be used.
import {
  autocompletion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { element } from "./dom.ts";

// Pygments' class names, so that the theme colours the editor as it does any other code.
const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], class: "k" },
  { tag: tags.string, class: "s" },
  { tag: tags.number, class: "m" },
  { tag: tags.comment, class: "c" },
  { tag: tags.operator, class: "o" },
  { tag: tags.function(tags.definition(tags.variableName)), class: "nf" },
]);

export interface Setup {
  code: string;
  label: string;
  names: Record<string, string[]>;
  onChange(code: string): void;
}

export class Editor {
  #view: EditorView;
  #mark = new Compartment();

  constructor({ code, label, names, onChange }: Setup) {
    this.#view = new EditorView({
      doc: code,
      extensions: [
        pythonLanguage,
        indentUnit.of("    "),
        indentOnInput(),
        syntaxHighlighting(colours),
        bracketMatching(),
        lineNumbers(),
        history(),
        highlightSpecialChars({
          specialChars: /[\u3000\u00a0\u200b]/g,
          render: (code) =>
            element("span", { className: "cell-odd-space" }, String.fromCodePoint(code)),
        }),
        autocompletion({ override: [(context) => complete(context, names)], icons: false }),
        // Tab is left to move the focus, and the cell takes Shift+Enter before it gets here.
        keymap.of([...defaultKeymap, ...historyKeymap]),
        this.#mark.of([]),
        EditorView.lineWrapping,
        EditorView.editorAttributes.of({ class: "highlight" }),
        EditorView.contentAttributes.of({ "aria-label": label }),
        EditorView.updateListener.of((update) => {
          if (update.docChanged) onChange(update.state.doc.toString());
        }),
      ],
    });
  }

  get element(): HTMLElement {
    return this.#view.dom;
  }

  /** Replace the code, as a step that Ctrl+Z undoes. */
  replace(code: string): void {
    const old = this.#view.state.doc;
    if (code !== old.toString()) {
      this.#view.dispatch({ changes: { from: 0, to: old.length, insert: code } });
    }
  }

  focus(anchor: number, head: number): void {
    this.#view.dispatch({ selection: { anchor, head } });
    this.#view.focus();
  }

  markLine(line: number | null): void {
    const { doc } = this.#view.state;
    const mark = Decoration.line({ class: "cell-error-line" });
    const marks = line && line <= doc.lines ? [mark.range(doc.line(line).from)] : [];
    const decorations = EditorView.decorations.of(Decoration.set(marks));
    this.#view.dispatch({ effects: this.#mark.reconfigure(decorations) });
  }
}

function complete(context: CompletionContext, names: Setup["names"]): CompletionResult | null {
  const before = context.matchBefore(/\b\w+\.\w*|\bfrom [\w.]+ import [\w, ]*/)?.text ?? "";
  const [, module, typed] = before.match(/(\w+)(?:\.| import (?:.*[, ])?)(\w*)$/) ?? [];
  if (!Object.hasOwn(names, module)) return null;
  // A finished name offers nothing, so that Enter starts a new line.
  if (names[module].includes(typed) && !context.explicit) return null;
  return { from: context.pos - typed.length, options: names[module].map((label) => ({ label })) };
}
