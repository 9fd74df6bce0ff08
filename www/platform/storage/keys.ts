// The keys under which an element's match resumes.

import { wholePageOf } from "../whole-page.js";

/** The parameters that sharing adds to a link. */
const TRACKERS = /^(utm_|mc_|_g[al]$|ref$|igshid$)|clid$/;

export function modeOf(element: Element): string {
  return element.getAttribute("mode")?.trim().toLowerCase() ?? "play";
}

export function isStoring(element: Element): boolean {
  return modeOf(element) === "play" && element.getAttribute("storage-key")?.trim().toLowerCase() !== "none";
}

export interface Keys {
  /** The keys that are written, of which the first is read. Empty if the match is not to be saved. */
  own: string[];
  /** The key that the first release used, which left out a page's query and the page around a frame. */
  former?: string;
}

/** `signature` is the game attributes as one text. */
export function storageKeys(element: Element, signature: string): Keys {
  if (!isStoring(element)) return { own: [] };
  const key = element.getAttribute("storage-key")?.trim();
  if (key) return { own: [`key:${key}${signature}`, `key:${key}`] };
  const former = `${pathOf(location)}${placeOf(element)}${signature}`;
  return { own: [`page:${hostPageOf(element)}:${former}`], former };
}

/** What tells two pages at one path apart: the query, or the page around a frame. Our own page's query is in the signature already. */
function hostPageOf(element: Element): string {
  const page = wholePageOf(element);
  if (!page) return queryOf(location);
  const around = page.isFramed ? (frameElement?.ownerDocument.URL ?? document.referrer) : "";
  return around && new URL(around).host + pathOf(new URL(around)) + queryOf(new URL(around));
}

function pathOf({ pathname }: { pathname: string }): string {
  return pathname.replace(/\/index\.html?$/, "/");
}

function queryOf({ search }: { search: string }): string {
  const query = new URLSearchParams([...new URLSearchParams(search)].filter(([name]) => !TRACKERS.test(name)));
  query.sort();
  return `?${query.toString()}`;
}

/** The element's id or its order, after those of any shadow hosts around it. */
function placeOf(element: Element): string {
  const root = element.getRootNode() as Document | ShadowRoot;
  const order = [...root.querySelectorAll(CSS.escape(element.localName))].indexOf(element);
  return `${root instanceof ShadowRoot ? placeOf(root.host) : ""}${element.id ? `#${element.id}` : `@${order}`}`;
}
