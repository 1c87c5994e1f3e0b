// The search box. Its index, one for each language, is fetched only when the box is opened.
import { element } from "../../browser/dom.ts";
import { type Hit, ranker } from "./ranking.ts";

/** The text around the first match, with the matches marked. */
function excerpt(text: string, words: string[]): (Node | string)[] {
  // The words are stems, and a lone character would be marked all over the text.
  const patterns = words.filter((word) => word[1])
    .map((word) => word.replace(/\w+/g, "\\b$&\\w*").replace(/ /g, ".?"));
  const word = new RegExp(`(${patterns.join("|") || "$^"})`, "i");
  const width = document.documentElement.lang === "ja" ? 70 : 140;
  const start = Math.max(0, text.search(word) - width / 5);
  const shown = (start ? "…" : "") + text.slice(start, start + width) +
    (start + width < text.length ? "…" : "");
  return shown.split(word).map((part, index) => index % 2 ? element("mark", {}, part) : part);
}

function result({ section, term, words }: Hit, root: string): HTMLElement {
  const title = section.page ? `${section.page} › ${section.title}` : section.title;
  const meaning = term && [element("mark", {}, term.names[0]), ` — ${term.meaning}`];
  const text = element("p", {}, ...meaning ?? excerpt(section.text, words));
  const href = root + section.url;
  return element("li", {}, element("a", { href }, element("strong", {}, title), text));
}

export function mountSearch(dialog: HTMLDialogElement, root: string): void {
  const input = dialog.querySelector("input")!;
  const status = dialog.querySelector("[role=status]")!;
  const list = dialog.querySelector("ol")!;
  let index: Promise<(query: string) => Hit[]> | undefined;

  async function update(): Promise<void> {
    index ??= fetch(`${root}search.json`).then((response) => response.json()).then(ranker);
    const rank = await index.catch(() => index = undefined);
    const query = input.value.trim();
    const hits = rank?.(query) ?? [];
    list.replaceChildren(...hits.map((hit) => result(hit, root)));
    const { found, none, failed } = dialog.dataset;
    const outcome = hits.length ? found!.replace("{count}", `${hits.length}`) : none!;
    status.textContent = rank ? query && outcome : failed!;
  }

  document.querySelector(".lr-search-open")!.addEventListener("click", () => {
    dialog.showModal();
    input.select();
    update();
  });
  input.addEventListener("input", update);
  list.addEventListener("click", () => dialog.close());
  dialog.addEventListener("keydown", (event) => {
    if (event.isComposing || event.keyCode === 229) return; // the keys belong to the IME
    const stops: HTMLElement[] = [input, ...list.querySelectorAll("a")];
    const here = stops.indexOf(event.target as HTMLElement);
    if (event.key === "ArrowDown") stops[here + 1]?.focus();
    else if (event.key === "ArrowUp") stops[here - 1]?.focus();
    else if (event.key === "Enter" && here === 0) stops[1]?.click();
    else if (event.key === "Escape") dialog.close();
    else return;
    event.preventDefault();
  });
}
