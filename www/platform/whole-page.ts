// Whether an element is one of our own pages, which may use the window, or a guest on someone else's.

import type { LanguageInfo } from "../strings/language-info.js";

/** The pages' scripts are bundled apart from the element's. */
const MARK = Symbol.for("shesh-besh.whole-page");

export interface WholePage {
  isFramed: boolean;
  /** Whether it has a service worker beside it. */
  canGoOffline: boolean;
  /** Gives the page the language that the element is in. */
  showLanguage(code: string, language: LanguageInfo): void;
  /** The browser's offer to install it, kept for a better moment. */
  installPrompt?: Event & { prompt(): Promise<unknown> };
}

export function markWholePage(element: Element, page: WholePage): void {
  Object.assign(element, { [MARK]: page });
}

export function wholePageOf(element: Element): WholePage | undefined {
  return (element as { [MARK]?: WholePage })[MARK];
}

export function ownsWindow(element: Element): boolean {
  return wholePageOf(element)?.isFramed === false;
}
