export function byId(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found)
    throw new Error(`The page has no #${id}.`);
  return found;
}

/** Names and lines come from files, so they go in as text, and never as HTML. */
export function add(parent: HTMLElement, tag: string, className = "", text = ""): HTMLElement {
  return parent.appendChild(Object.assign(document.createElement(tag), { className, textContent: text }));
}
