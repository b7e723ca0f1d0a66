export type Child = Node | string | false | undefined;
type Attributes = Record<string, string | number | boolean | undefined>;

/** Sets attributes as text, and removes those given as `undefined`. Unchanged ones cost nothing. */
export function set(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
  }
}

/** Replaces an element's children. A string is always text, never markup. */
export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child): child is Node | string => !!child));
}

/** Like `fill`, but leaves alone each child that is already right, which spares its layout. */
export function update(element: Element, children: readonly Element[]): void {
  while (element.children.length > children.length) element.lastChild!.remove();
  for (const [index, child] of children.entries()) {
    const old = element.children[index];
    if (!old) element.append(child);
    else if (!old.isEqualNode(child)) old.replaceWith(child);
  }
}

/** Words that are there already are left alone, so a live region does not say them again. */
export function setText(element: Element, text: string): void {
  const node = element.firstChild;
  if (!node) element.append(text);
  // Rewriting the node in place spares the style checks that a new child would set off.
  else if (node.nodeValue !== text) node.nodeValue = text;
}

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes | string = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  set(element, typeof attributes === "string" ? { class: attributes } : attributes);
  fill(element, ...children);
  return element;
}

export function svg(tag: string, attributes: Attributes, ...children: Child[]): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  set(element, attributes);
  fill(element, ...children);
  return element;
}

/** Custom properties go through the CSSOM, since the Content-Security-Policy bars `style`. */
export function setVariables(
  element: ElementCSSInlineStyle,
  variables: Record<string, number>,
): void {
  for (const [name, value] of Object.entries(variables)) {
    element.style.setProperty(`--${name}`, `${value}`);
  }
}

export function icon(path: string): SVGElement {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true };
  return svg("svg", attributes, svg("path", { d: path }));
}

export function button(kind: string, onClick: () => unknown, ...label: Child[]): HTMLButtonElement {
  const element = h("button", { type: "button", class: kind }, ...label);
  element.addEventListener("click", () => element.matches("[aria-disabled=true]") || onClick());
  return element;
}

export function iconButton(
  kind: string,
  onClick: () => unknown,
  path: string,
  label: string,
): HTMLButtonElement {
  const element = button(kind, onClick, icon(path));
  set(element, { "aria-label": label });
  return element;
}

/** Unlike `disabled`, this keeps the focus where it is. */
export function setEnabled(control: Element, isEnabled: boolean): void {
  set(control, { "aria-disabled": !isEnabled });
}

/** Text for screen readers alone. */
export function spoken(text: string): HTMLElement {
  return h("span", "spoken", text);
}

export function hasFocus(element: Element): boolean {
  return element.contains((element.getRootNode() as Document | ShadowRoot).activeElement);
}
