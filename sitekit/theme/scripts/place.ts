// Keeps the reader's place: across the two languages, and for the keyboard after following a link.
import { material } from "./material.ts";

/** The height on the screen, just under the header, at which the reader is taken to be. */
const READING_LINE = 90;
const KEY = "linreg:place";

export const sought = () => document.getElementById(location.hash.slice(1));

const topOf = (element: Element) => element.getBoundingClientRect().top;

/** Each heading on show, with where its section starts and ends on the screen. */
function sections() {
  const headings = [...document.querySelectorAll("article :is(h1, h2, h3)[id]")]
    .filter((heading) => heading.getClientRects().length);
  const foot = document.querySelector("article")!.getBoundingClientRect().bottom;
  const edges = [...headings.map(topOf), foot];
  return headings.map(({ id }, at) => ({ id, top: edges[at], height: edges[at + 1] - edges[at] }));
}

/** The header outlives the page. Both languages have the same paths and heading ids. */
export function keepLanguageLink(link: HTMLAnchorElement, root: string, otherRoot: string): void {
  const update = () => link.href = otherRoot + location.href.slice(root.length);
  material.location$.subscribe(update);
  update();
  link.addEventListener("click", () => {
    update();
    if (location.hash.includes("=")) return; // a share link, not a heading
    const target = sought();
    if (target && topOf(target) >= 0 && topOf(target) < innerHeight) return;
    const here = sections().filter(({ top }) => top <= READING_LINE).pop();
    link.hash = here && scrollY ? here.id : "";
    if (!here || !scrollY) return;
    try {
      sessionStorage.setItem(KEY, `${(READING_LINE - here.top) / here.height}`);
    } catch {
      // Storage is blocked, so the section opens at its heading.
    }
  });
  addEventListener("load", () => requestAnimationFrame(returnToPlace));
}

function returnToPlace(): void {
  try {
    const part = sessionStorage.getItem(KEY);
    sessionStorage.removeItem(KEY);
    const here = part && sections().find(({ id }) => id === sought()?.id);
    if (here) scrollBy(0, here.top + Number(part) * here.height - READING_LINE);
  } catch {
    // Storage is blocked.
  }
}

/** After a link, Tab goes on from its target, which is shown even if it is off the route. */
export function arriveAtTargets(): void {
  function arrive(): void {
    const target = sought() ?? document.querySelector<HTMLElement>("article h1");
    if (!target) return;
    if (!target.getClientRects().length) {
      target.closest("div.with-code, div.no-code")?.setAttribute("data-sought", "");
      target.setAttribute("data-sought", "");
      target.scrollIntoView();
    }
    if (isFirstPage && !location.hash) return;
    target.tabIndex = -1;
    target.focus({ preventScroll: true });
  }

  let isFirstPage = true;
  material.document$.subscribe(() => {
    arrive();
    isFirstPage = false;
  });
  addEventListener("hashchange", arrive);
}

export function closeDrawerOnEscape(drawer: HTMLInputElement): void {
  document.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || !drawer.checked) return;
    drawer.click();
    document.querySelector<HTMLElement>(".md-header [for=__drawer]")!.focus();
  });
}
