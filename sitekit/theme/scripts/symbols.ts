// Says how a symbol is read and what it means. The table in the glossary is the only source: its
// page is fetched at the first use, and a symbol is known by the glyphs that KaTeX drew for it.
import { element } from "../../browser/dom.ts";
import { material } from "./material.ts";

type Entry = { keys: string[]; cells: Element[]; pages: string[] };

/** How far from a glyph a tap still means it, in pixels. Glyphs are far smaller than fingers. */
const REACH = 16;
/** Each of these is one Tab stop, and the arrow keys go through its symbols. */
const STOPS = ".lr-derivation, .lr-formula:not(.lr-step *)";

function glyphsIn(formula: Element): Element[] {
  return [...formula.querySelectorAll(".katex-html :is(.mord, .mop, .mrel)")]
    .filter((glyph) => glyph.firstChild instanceof Text && !glyph.closest(".msupsub, .lr-gap"));
}

/** What to look a glyph up by, the most particular first: "θ0", then "θ". */
function keysOf(glyph: Element): string[] {
  const letter = glyph.textContent!;
  const next = glyph.nextElementSibling;
  const script = next?.matches(".msupsub") ? next.textContent! : "";
  const index = script.replace(/\u200b/g, "").replace(/\(\w+\)/, "(i)");
  const mark = glyph.closest(".katex-overline")
    ? "ˉ"
    : glyph.closest(".katex-accent")?.querySelector(".accent-body")?.textContent;
  return mark ? [mark + letter, mark] : [letter + index, letter];
}

async function readGlossary(address: string): Promise<Entry[]> {
  const html = await (await fetch(address)).text();
  const page = new DOMParser().parseFromString(html, "text/html");
  return [...page.querySelectorAll(".lr-symbols tbody tr")].map((row) => {
    const links = [...row.querySelectorAll("a")];
    for (const link of links) link.href = new URL(link.getAttribute("href")!, address).href;
    const cells = [...row.children];
    const keys = [...cells[0].querySelectorAll(".katex")].map((symbol) => {
      const [particular, general] = keysOf(glyphsIn(symbol)[0]);
      return general === "ˉ" ? general : particular; // a bar means the same over anything
    });
    return { keys, cells, pages: links.map((link) => link.pathname) };
  });
}

/** A letter with several meanings has the one that links to this page, or else all of them. */
function meanings(glyph: Element, glossary: Entry[]): Entry[] {
  const byKey = keysOf(glyph).map((key) => glossary.filter(({ keys }) => keys.includes(key)));
  const all = byKey.find((entries) => entries.length) ?? [];
  const here = all.filter(({ pages }) => pages.includes(location.pathname));
  return here.length ? here : all;
}

function distance(glyph: Element, { clientX: x, clientY: y }: MouseEvent): number {
  const { left, top, width, height } = glyph.getBoundingClientRect();
  return Math.hypot(x - left - width / 2, y - top - height / 2) - width / 2;
}

export function mountSymbols(note: HTMLElement, root: string): void {
  let loading: Promise<Entry[]> | undefined;
  let shown: Element | undefined;
  const glossary = () =>
    loading ??= readGlossary(`${root}glossary/`).catch(() => (loading = undefined, []));

  function show(glyph?: Element, entries: Entry[] = [], hint = ""): void {
    shown?.classList.remove("lr-symbol--shown");
    shown = glyph;
    note.replaceChildren(...entries.map(({ cells }) => {
      const [symbol, reading, meaning] = cells.map((cell) => [...cell.cloneNode(true).childNodes]);
      const heading = element("strong", {}, ...symbol, " ", ...reading);
      return element("p", {}, heading, " ", ...meaning);
    }));
    if (!glyph) return;
    if (hint) note.append(element("small", {}, hint));
    glyph.classList.add("lr-symbol--shown");
    const { left, top, bottom } = glyph.getBoundingClientRect();
    const room = document.documentElement.clientWidth - note.offsetWidth - 8;
    const fitsBelow = bottom + note.offsetHeight + 16 < innerHeight;
    note.style.left = `${Math.max(8, Math.min(left - 24, room))}px`;
    note.style.top = `${scrollY + (fitsBelow ? bottom + 10 : top - note.offsetHeight - 10)}px`;
  }

  /** Go to the next or the previous of the different symbols in a formula. */
  async function step(formula: Element, by: number): Promise<void> {
    const entries = await glossary();
    if (document.activeElement !== formula) return;
    const glyphs = glyphsIn(formula).filter((glyph) => glyph.getClientRects().length);
    const found = glyphs.map((glyph) => meanings(glyph, entries)[0]);
    const firsts = glyphs.filter((_, at) => found[at] && found.indexOf(found[at]) === at);
    const next = firsts[(firsts.indexOf(shown!) + by + firsts.length) % firsts.length];
    if (!next) return;
    next.scrollIntoView({ block: "nearest", inline: "nearest" });
    show(next, meanings(next, entries), note.dataset.keys);
  }

  document.addEventListener("click", async (event) => {
    const target = event.target as Element;
    if (note.contains(target)) return;
    const last = shown;
    show();
    const formula = target.closest(".lr-math, .lr-formula");
    if (!formula || target.closest("a, button, label, summary, .lr-gap, .lr-symbols")) return;
    const entries = await glossary();
    const [nearest] = glyphsIn(formula)
      .filter((glyph) => distance(glyph, event) < REACH && meanings(glyph, entries).length)
      .sort((a, b) => distance(a, event) - distance(b, event));
    if (nearest && nearest !== last) show(nearest, meanings(nearest, entries));
  });
  document.addEventListener("keyup", ({ key, target }) => {
    if (key !== "Tab") return;
    show();
    if ((target as Element).matches(STOPS)) step(target as Element, 1);
  });
  document.addEventListener("keydown", ({ key, target }) => {
    const by = { ArrowRight: 1, ArrowLeft: -1 }[key];
    if (key === "Escape") show();
    else if (by && (target as Element).matches(STOPS)) step(target as Element, by);
  });
  material.document$.subscribe(() => {
    show();
    for (const stop of document.querySelectorAll<HTMLElement>(STOPS)) stop.tabIndex = 0;
  });
}
