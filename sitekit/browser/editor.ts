// CodeMirror, set up for a beginner's Python. It is downloaded only once it is likely to be used.
import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
} from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, type Extension, Prec, type Text } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { element } from "./dom.ts";
import { keyRow } from "./key_row.ts";
import { tr } from "./settings.ts";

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
  /** The reader came by Tab, and may only be passing through. */
  passing: boolean;
  onChange(code: string): void;
}

export class Editor {
  #view: EditorView;
  #mark = new Compartment();

  constructor({ code, label, names, passing, onChange }: Setup) {
    const help = tr("Tab indents. To leave, press Esc and then Tab.");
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
        tabIndents(passing),
        keyRow,
        // The cell takes Shift+Enter before it gets here.
        keymap.of([...defaultKeymap, ...historyKeymap]),
        this.#mark.of([]),
        EditorView.lineWrapping,
        EditorView.decorations.compute(["doc"], ({ doc }) => indents(doc)),
        EditorView.editorAttributes.of({ class: "highlight", "data-help": help }),
        EditorView.contentAttributes.of({ "aria-label": label, "aria-description": help }),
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

/** Until the reader clicks or types here, and again after Esc, Tab moves on as it does elsewhere. */
function tabIndents(passing: boolean): Extension {
  const stay = () => void (passing = false);
  return Prec.highest(EditorView.domEventHandlers({
    blur: () => void (passing = true),
    mousedown: stay,
    beforeinput: stay,
    keydown({ key, shiftKey, isComposing }, view) {
      if (key !== "Tab" && key !== "Shift") passing = key === "Escape";
      if (key !== "Tab" || passing || isComposing) return false;
      return shiftKey ? indentLess(view) : acceptCompletion(view) || indentMore(view);
    },
  }));
}

/** Tells the style sheet each line's indentation, so that the line wraps to the right of it. */
function indents(doc: Text): DecorationSet {
  const marks = [];
  for (let number = 1; number <= doc.lines; number++) {
    const { text, from } = doc.line(number);
    const style = `--indent:${text.search(/[^ ]|$/)}`;
    if (text[0] === " ") marks.push(Decoration.line({ attributes: { style } }).range(from));
  }
  return Decoration.set(marks);
}

function complete(context: CompletionContext, names: Setup["names"]): CompletionResult | null {
  const before = context.matchBefore(/\b\w+\.\w*|\bfrom [\w.]+ import [\w, ]*/)?.text ?? "";
  const [, module, typed] = before.match(/(\w+)(?:\.| import (?:.*[, ])?)(\w*)$/) ?? [];
  if (!Object.hasOwn(names, module)) return null;
  // A finished name offers nothing, so that Enter starts a new line.
  if (names[module].includes(typed) && !context.explicit) return null;
  return { from: context.pos - typed.length, options: names[module].map((label) => ({ label })) };
}
