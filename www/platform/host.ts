// What the element asks of the page and the browser around it.

import { FALLBACK_LANGUAGE, type Language, languageOf } from "../strings/index.js";

/** A module whose one function returns a 128-bit vector. */
const SIMD_PROBE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11,
];

/** Safari's Lockdown Mode turns WebAssembly off, which is no sign of an old browser. */
export function hasWebAssembly(): boolean {
  return typeof WebAssembly === "object";
}

/** Asks for the last feature that each browser gained: Safari 16.4's SIMD and sheets, Chrome 111's `color-mix`, Firefox 121's `:has`. */
export function isBrowserSupported(): boolean {
  return (
    (!hasWebAssembly() || WebAssembly.validate(new Uint8Array(SIMD_PROBE))) &&
    "adoptedStyleSheets" in document &&
    CSS.supports("selector(:has(a)) and (color: color-mix(in srgb, red, red))")
  );
}

/** The language of the page around an element, else the browser's. */
export function surroundingLanguage(element: Element): Language {
  const tags = [
    element.parentElement?.closest("[lang]")?.getAttribute("lang"),
    document.documentElement.lang,
    // The page around an iframe can be asked only if it has the same origin.
    frameElement?.closest("[lang]")?.getAttribute("lang"),
    ...navigator.languages,
  ];
  return tags.map(languageOf).find(Boolean) ?? FALLBACK_LANGUAGE;
}

/** The address of the full page, if the element has been given one that others can open. */
export function pageUrl(element: Element): URL | undefined {
  const given = element.getAttribute("page-url");
  try {
    const url = given === null ? undefined : new URL(given, document.baseURI);
    return url && /^https?:$/.test(url.protocol) ? url : undefined;
  } catch {
    return undefined;
  }
}

export function isReload(): boolean {
  return (performance.getEntriesByType("navigation") as PerformanceNavigationTiming[])[0]?.type === "reload";
}

/** Sends one of the element's public events. */
export function emit(element: Element, type: string, detail: unknown): void {
  element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}

/** The event by which the builder of embeds takes its preview to a decision, whose index is the `detail`. */
export const SHOW_DECISION = "show-decision";
