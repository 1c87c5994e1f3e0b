// Small conveniences over the DOM, which the theme uses too.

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
