// The search box. Its index, one for each language, is fetched only when the box is opened.
import { element } from "../../browser/dom.ts";
import { type Hit, type Page, patterns, rank } from "./ranking.ts";

/** The text around the first match, with the matches marked. */
function excerpt(text: string, query: string): (Node | string)[] {
  const word = new RegExp(`(${patterns(query).map(({ source }) => source).join("|")})`, "i");
  const width = document.documentElement.lang === "ja" ? 70 : 140;
  const start = Math.max(0, text.search(word) - width / 5);
  const shown = (start ? "…" : "") + text.slice(start, start + width) +
    (start + width < text.length ? "…" : "");
  return shown.split(word).map((part, index) => index % 2 ? element("mark", {}, part) : part);
}

function result({ page, section }: Hit, query: string, root: string): HTMLElement {
  const [top] = page.sections;
  const title = section === top ? top.title : `${top.title} › ${section.title}`;
  const href = root + page.url + (section === top ? "" : `#${section.id}`);
  const text = element("p", {}, ...excerpt(section.text, query));
  return element("li", {}, element("a", { href }, element("strong", {}, title), text));
}

export function mountSearch(dialog: HTMLDialogElement, root: string): void {
  const input = dialog.querySelector("input")!;
  const status = dialog.querySelector("[role=status]")!;
  const list = dialog.querySelector("ol")!;
  let index: Promise<Page[]> | undefined;

  async function update(): Promise<void> {
    index ??= fetch(`${root}search.json`).then((response) => response.json());
    const pages = await index.catch(() => index = undefined);
    const query = input.value.trim();
    const hits = pages ? rank(pages, query) : [];
    list.replaceChildren(...hits.map((hit) => result(hit, query, root)));
    const { found, none, failed } = dialog.dataset;
    const outcome = hits.length ? found!.replace("{count}", `${hits.length}`) : none!;
    status.textContent = pages ? query && outcome : failed!;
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
