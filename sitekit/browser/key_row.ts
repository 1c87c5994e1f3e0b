// The keys that Python needs and a phone hides, in a row above its keyboard.
import { indentLess, indentMore } from "@codemirror/commands";
import { EditorView, ViewPlugin } from "@codemirror/view";
import { element } from "./dom.ts";
import { tr } from "./settings.ts";

const HEIGHT = 44;
const SYMBOLS = "()[]:=*_";

class KeyRow {
  #row: HTMLElement;
  #watching?: AbortController;

  constructor(view: EditorView) {
    const key = (label: string, act: () => void, ariaLabel = label) =>
      element("button", { onclick: act, ariaLabel, tabIndex: -1, type: "button" }, label);
    const type = (text: string) =>
      view.dispatch(view.state.replaceSelection(text), { userEvent: "input.type" });
    this.#row = element(
      "div",
      // The editor keeps the focus, or the keyboard would close.
      { className: "cell-keys", onmousedown: (event) => event.preventDefault() },
      key("⇤", () => indentLess(view), tr("Indent less")),
      key("⇥", () => indentMore(view), tr("Indent more")),
      ...[...SYMBOLS].map((symbol) => key(symbol, () => type(symbol))),
    );
    view.contentDOM.addEventListener("focus", () => this.#show());
    view.contentDOM.addEventListener("blur", () => this.destroy());
  }

  destroy(): void {
    this.#watching?.abort();
    this.#row.remove();
  }

  /** A phone's keyboard covers the page's bottom edge, so the row follows the part that is seen. */
  #show(): void {
    if (!matchMedia("(pointer: coarse)").matches) return;
    const seen = visualViewport!;
    const place = () => this.#row.style.top = `${seen.offsetTop + seen.height - HEIGHT}px`;
    const { signal } = this.#watching = new AbortController();
    for (const event of ["resize", "scroll"]) seen.addEventListener(event, place, { signal });
    place();
    document.body.append(this.#row);
  }
}

export const keyRow = [
  ViewPlugin.fromClass(KeyRow),
  EditorView.scrollMargins.of(() => ({ bottom: HEIGHT })),
];
