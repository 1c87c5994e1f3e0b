// The gaps in a derivation: see markdown/derivation.py.

/** Show these steps, and keep the keyboard's place at the first. */
function fill(steps: HTMLElement[]): void {
  for (const step of steps) delete step.dataset.gap;
  steps[0].tabIndex = -1;
  steps[0].focus({ preventScroll: true });
  steps[0].scrollIntoView({ block: "nearest" });
}

export function mountGaps(): void {
  document.addEventListener("click", ({ target }) => {
    const button = (target as Element).closest<HTMLElement>(".lr-candidate__row, .lr-gap__all");
    if (!button) return;
    const step = button.closest<HTMLElement>(".lr-step")!;
    const candidate = button.closest(".lr-candidate");
    if (!candidate) {
      fill([...step.parentElement!.querySelectorAll<HTMLElement>("[data-gap]")]);
    } else if ("right" in button.dataset) {
      step.dataset.filled = "";
      fill([step]);
    } else {
      const why = candidate.querySelector("template")!.content.cloneNode(true);
      candidate.querySelector("[role=status]")!.replaceChildren(why);
      button.dataset.refused = "";
    }
  });
}
