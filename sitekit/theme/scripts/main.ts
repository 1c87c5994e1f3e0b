// The theme's script. It runs once; Material then swaps pages in without loading it again.
import { followLinksInPlace, keepLanguageLink, openNewPagesAtTheirStart } from "./navigation.ts";
import { mountGaps } from "./gaps.ts";
import { mountRoute, mountScheme } from "./preferences.ts";
import { mountSearch } from "./search.ts";
import { focusableWhenScrolling } from "./scrolling.ts";

// Relative addresses are resolved now, while the page that holds them is still the current one.
const rootOf = (element: HTMLElement) => new URL(element.dataset.root!, location.href).href;
const root = rootOf(document.querySelector(".md-header")!);
const languageLink = document.querySelector<HTMLAnchorElement>(".lr-language")!;

followLinksInPlace(root);
openNewPagesAtTheirStart();
keepLanguageLink(languageLink, root, rootOf(languageLink));
mountSearch(document.querySelector(".lr-search")!, root);
focusableWhenScrolling();
mountGaps();
mountRoute();
mountScheme(document.querySelector(".lr-scheme")!);
