// A button on each figure that makes it fill the screen.
import { material } from "./material.ts";

export function mountProjector(button: HTMLTemplateElement): void {
  if (!document.fullscreenEnabled) return; // as on an iPhone
  material.document$.subscribe(() => {
    for (const figure of document.querySelectorAll(".cell-folded")) {
      figure.append(button.content.cloneNode(true));
    }
  });
  document.addEventListener("click", ({ target }) => {
    const figure = (target as Element).closest(".lr-project")?.parentElement;
    if (!figure) return;
    if (document.fullscreenElement) document.exitFullscreen();
    else figure.requestFullscreen();
  });
}
