// The theme's script. It runs once; Material then swaps pages in without loading it again.
// It must parse in Safari 15.4, so it has no lookbehind in any regular expression.
import { part } from "../../browser/dom.ts";
import { mountGaps } from "./gaps.ts";
import { followLinksInPlace, openNewPagesAtTheirStart } from "./navigation.ts";
import { arriveAtTargets, closeDrawerOnEscape, keepLanguageLink } from "./place.ts";
import { mountRoute, mountScheme } from "./preferences.ts";
import { mountProjector } from "./projector.ts";
import { focusableWhenScrolling } from "./scrolling.ts";
import { mountSearch } from "./search.ts";
import { mountSymbols } from "./symbols.ts";

// Relative addresses are resolved now, while the page that holds them is still the current one.
const rootOf = (element: HTMLElement) => new URL(element.dataset.root!, location.href).href;
const root = rootOf(part(document, ".md-header"));
const languageLink = part<HTMLAnchorElement>(document, ".lr-language");

followLinksInPlace(root);
mountRoute();
openNewPagesAtTheirStart();
arriveAtTargets();
keepLanguageLink(languageLink, root, rootOf(languageLink));
closeDrawerOnEscape(part(document, "#__drawer"));
mountScheme(part(document, ".lr-scheme"));
mountSearch(part(document, ".lr-search"), root);
mountSymbols(part(document, ".lr-symbol-note"), root);
mountProjector(part(document, "#lr-project"));
mountGaps();
focusableWhenScrolling();
