// Messages about the whole page. They float over it, so that nothing shifts.
import { element } from "./dom.ts";

const area = element("div", { className: "live-banners md-typeset", role: "status" });
const banners = new Map<string, HTMLElement>();

/** Show this content in place of the last banner of the same name. None removes it. */
export function banner(name: string, ...content: (Node | string)[]): void {
  if (!area.isConnected) document.body.append(area);
  banners.get(name)?.remove();
  if (content.length) {
    banners.set(name, area.appendChild(element("div", { className: `live-${name}` }, ...content)));
  }
}
