// What the element asks of the page and the browser around it.

import { fontBytes } from "#assets";
import { type Language, languageOf } from "../strings/index.js";

/** Private, since a font can only be added to the whole document. */
export const FONT = "shesh-besh-tajawal";
const ARABIC = "U+0600-06FF, U+200C-200E, U+FB50-FDFF, U+FE70-FEFC";

/** A module whose one function returns a 128-bit vector. */
const SIMD_PROBE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11,
];

export function browserIsFit(): boolean {
  return (
    typeof WebAssembly === "object" &&
    WebAssembly.validate(new Uint8Array(SIMD_PROBE)) &&
    "adoptedStyleSheets" in document &&
    "inert" in HTMLElement.prototype &&
    "roundRect" in CanvasRenderingContext2D.prototype &&
    CSS.supports("(container-type: size) and (color: color-mix(in srgb, red, red))")
  );
}

const fonts = new Map<string, Promise<unknown>>();

/** Loads the fonts that a language needs, once for the page. Without them the system's font serves. */
export function loadFonts(language: Language): Promise<unknown> {
  const scripts = language === "ar" ? (["arabic", "latin"] as const) : (["latin"] as const);
  const load = (script: "arabic" | "latin", weight: "500" | "700"): Promise<unknown> => {
    const name = `${script}-${weight}` as const;
    const descriptors = script === "arabic" ? { weight, unicodeRange: ARABIC } : { weight };
    const loading =
      fonts.get(name) ??
      fontBytes(name)
        .then((bytes) => new FontFace(FONT, bytes, descriptors).load())
        .then((face) => document.fonts.add(face))
        .catch(() => fonts.delete(name));
    fonts.set(name, loading);
    return loading;
  };
  return Promise.all(scripts.flatMap((script) => [load(script, "500"), load(script, "700")]));
}

/** The language of the page around an element, else the browser's. */
export function surroundingLanguage(element: Element): Language {
  const tags = [
    element.parentElement?.closest("[lang]")?.getAttribute("lang"),
    document.documentElement.lang,
    ...navigator.languages,
  ];
  return tags.map(languageOf).find(Boolean) ?? "en";
}
