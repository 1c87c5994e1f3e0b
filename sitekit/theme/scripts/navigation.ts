import { material } from "./material.ts";
import { sought } from "./place.ts";

/**
 * Material stays in the page only for addresses in sitemap.xml, which match on no other port or
 * path than `site_url`'s. This takes the links it leaves, so Python keeps running on any host.
 */
export function followLinksInPlace(root: string): void {
  document.addEventListener("click", (event) => {
    const link = (event.target as Element).closest("a");
    const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    if (!link || link.target || modified || event.defaultPrevented) return;
    const isPage = link.href.startsWith(root) && link.pathname.endsWith("/");
    if (!isPage || (link.pathname === location.pathname && link.hash)) return;
    event.preventDefault();
    history.replaceState({ x: scrollX, y: scrollY }, ""); // where Back returns to
    if (link.href !== location.href) history.pushState(null, "", link.href);
    material.location$.next(new URL(link.href));
  });
}

/**
 * Material notes the scroll position after a pause. If a link is followed within that pause, it
 * files the position under the new page, which would then open at its foot.
 */
export function openNewPagesAtTheirStart(): void {
  let isNew = false;
  material.location$.subscribe(() => isNew = history.state === null);
  material.document$.subscribe(() => {
    if (!isNew || history.state === null) return;
    const target = sought();
    if (target) target.scrollIntoView();
    else scrollTo(0, 0);
  });
}
