// Keeps the browser from throwing the reader's work away, or says that it may.
import { banner } from "../banner.ts";
import { element } from "../dom.ts";
import { settings, tr } from "../settings.ts";
import { keys, load, save } from "../storage.ts";

/** Safari, and every browser on iOS. A site on the home screen is spared. */
export const erasesAfterAWeek = navigator.vendor.startsWith("Apple") &&
  !matchMedia("(display-mode: standalone)").matches;

let warned = false;

/** A link to a page of this language, which stays right in a banner that outlives the page. */
export function linkTo(page: string, text: string): HTMLAnchorElement {
  const language = document.documentElement.lang === "ja" ? "" : "en/";
  return element("a", { href: new URL(settings.root + language + page, location.href).href }, text);
}

export function warnOfErasure(): void {
  if (!erasesAfterAWeek || warned || load("warned")) return;
  if (!["edit:", "done:", "answer:"].some((kind) => keys(kind).length)) return;
  warned = true;
  const close = () => {
    save("warned", true);
    banner("erasure");
  };
  banner(
    "erasure",
    element(
      "span",
      {},
      tr("This browser may erase your work if you stay away from the site for seven days."),
      " ",
      linkTo("my-work/#file", tr("Save it to a file")),
    ),
    element("button", { onclick: close }, tr("Close")),
  );
}

addEventListener("linreg:saved", warnOfErasure);
// Not before there is something to keep, since Firefox puts the question to the reader.
addEventListener("linreg:saved", () => void navigator.storage?.persist?.(), { once: true });
