import morphdomModule from "morphdom";

// Its types describe an ES module, while its package says CommonJS.
const morphdom = morphdomModule as unknown as typeof morphdomModule.default;

/** Set the content by changing only what differs, so that a control keeps the finger and focus. */
export function patch(parent: Element, html: string, mayUpdate = (_old: Element) => true): void {
  morphdom(parent, `<div>${html}</div>`, {
    childrenOnly: true,
    onBeforeElUpdated: (old, fresh) => mayUpdate(old) && !old.isEqualNode(fresh),
  });
}
