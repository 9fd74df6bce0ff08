// The keys under which an element's match resumes.

export function isStoring(element: Element): boolean {
  return element.getAttribute("storage-key")?.trim().toLowerCase() !== "none";
}

/** None, if the match is not to be saved. The first is the one that is read. `signature` is the game attributes'. */
export function storageKeys(element: Element, signature: string): string[] {
  if (!isStoring(element)) return [];
  const key = element.getAttribute("storage-key")?.trim();
  if (key) return [`key:${key}${signature}`, `key:${key}`];
  const path = location.pathname.replace(/\/index\.html?$/, "/");
  return [`${path}${placeOf(element)}${signature}`];
}

/** Its id or its order, after those of any shadow hosts around it. */
function placeOf(element: Element): string {
  const root = element.getRootNode() as Document | ShadowRoot;
  const order = [...root.querySelectorAll(CSS.escape(element.localName))].indexOf(element);
  return `${root instanceof ShadowRoot ? placeOf(root.host) : ""}${element.id ? `#${element.id}` : `@${order}`}`;
}
