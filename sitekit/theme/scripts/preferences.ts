// The reader's route and colours. They are attributes of <html>, which main.html sets before the
// first paint.
import { material } from "./material.ts";

const html = document.documentElement;

function choose(name: "route" | "scheme", value: string | undefined): void {
  if (value) html.dataset[name] = value;
  else delete html.dataset[name];
  try {
    if (value) localStorage.setItem(`linreg:1:${name}`, value);
    else localStorage.removeItem(`linreg:1:${name}`);
  } catch {
    // Storage is blocked, so the choice lasts until the page is reloaded.
  }
}

function showRoute(): void {
  for (const button of document.querySelectorAll<HTMLElement>("[data-choose-route]")) {
    button.setAttribute("aria-pressed", `${button.dataset.chooseRoute === html.dataset.route}`);
  }
  dispatchEvent(new Event("linreg:route"));
}

export function mountRoute(): void {
  document.addEventListener("click", ({ target }) => {
    const button = (target as Element).closest<HTMLElement>("[data-choose-route]");
    if (!button) return;
    choose("route", button.dataset.chooseRoute);
    showRoute();
  });
  material.document$.subscribe(() => {
    const address = new URL(location.href);
    const asked = address.searchParams.get("route");
    if (asked === "code" || asked === "no-code") {
      choose("route", asked);
      address.searchParams.delete("route"); // or a reload would undo the reader's next choice
      history.replaceState(history.state, "", address);
    }
    // A section that belongs to one route is listed in the contents of that route only.
    const contents = ".lr-contents a, .md-nav--secondary a";
    for (const link of document.querySelectorAll<HTMLAnchorElement>(contents)) {
      const section = document.getElementById(link.hash.slice(1))?.closest("div[class$=-code]");
      if (section) link.parentElement!.classList.add(section.className);
    }
    showRoute();
  });
}

export function mountScheme(button: HTMLElement): void {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => html.dataset.scheme ? html.dataset.scheme === "dark" : system.matches;
  const show = () => button.setAttribute("aria-pressed", `${isDark()}`);
  button.addEventListener("click", () => {
    // Going back to the system's colours means following the system again.
    choose("scheme", isDark() !== system.matches ? undefined : isDark() ? "light" : "dark");
    show();
  });
  system.addEventListener("change", show);
  show();
}
