// Small conveniences over the DOM.
import morphdomModule from "morphdom";

// Its types describe an ES module, while its package says CommonJS.
const morphdom = morphdomModule as unknown as typeof morphdomModule.default;

/** An element that the build is known to have put there. */
export function part<Found extends Element = HTMLElement>(parent: ParentNode, selector: string) {
  return parent.querySelector<Found>(selector)!;
}

export function element<Name extends keyof HTMLElementTagNameMap>(
  name: Name,
  properties: Partial<HTMLElementTagNameMap[Name]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Name] {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children);
  return made;
}

/** Set the content by changing only what differs, so that a control keeps the finger and focus. */
export function patch(parent: Element, html: string, mayUpdate = (_old: Element) => true): void {
  morphdom(parent, `<div>${html}</div>`, {
    childrenOnly: true,
    onBeforeElUpdated: (old, fresh) => mayUpdate(old) && !old.isEqualNode(fresh),
  });
}
