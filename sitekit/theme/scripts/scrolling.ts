import { material } from "./material.ts";

const BOXES = ".lr-step .lr-formula, .md-typeset__scrollwrap";

/** A box that scrolls sideways must be reachable by keyboard; the rest should cost no Tab stop. */
export function focusableWhenScrolling(): void {
  const observer = new ResizeObserver((entries) => {
    for (const { target } of entries) {
      if (target.scrollWidth > target.clientWidth) target.setAttribute("tabindex", "0");
      else target.removeAttribute("tabindex");
    }
  });
  material.document$.subscribe(async () => {
    await new Promise(requestAnimationFrame); // layout has asked for the fonts it needs
    await document.fonts.ready;
    observer.disconnect();
    for (const box of document.querySelectorAll(BOXES)) observer.observe(box);
  });
}
