// Loads the fonts, each once for the page. Without them the system's font serves.

import { fontBytes } from "#assets";
import type { Language } from "../strings/index.js";

/** Private, since a font can only be added to the whole document. */
export const FONT = "shesh-besh-tajawal";
const ARABIC = "U+0600-06FF, U+200C-200E, U+FB50-FDFF, U+FE70-FEFC";

type Subset = "arabic" | "digits" | "latin";

const loading = new Map<string, Promise<void>>();
/** By weight. The Latin font takes the place of the digits, which are a part of it. */
const western = new Map<number, FontFace>();

/** The Arabic table has digits, but Latin words only in a player's name, a dialog or a study. */
export function loadFonts(language: Language, withLatin: boolean): Promise<unknown> {
  const subsets: Subset[] = language === "ar" ? ["arabic", withLatin ? "latin" : "digits"] : ["latin"];
  return Promise.all(subsets.flatMap((subset) => [loadOnce(subset, 500), loadOnce(subset, 700)]));
}

function loadOnce(subset: Subset, weight: 500 | 700): Promise<void> {
  const name = `${subset}-${weight}`;
  const done = loading.get(name) ?? load(subset, weight).catch(() => void loading.delete(name));
  loading.set(name, done);
  return done;
}

async function load(subset: Subset, weight: 500 | 700): Promise<void> {
  const descriptors = { weight: String(weight), ...(subset === "arabic" && { unicodeRange: ARABIC }) };
  const face = await new FontFace(FONT, await fontBytes(`${subset}-${weight}`), descriptors).load();
  if (subset !== "arabic") {
    const earlier = western.get(weight);
    if (earlier && subset === "digits") return;
    if (earlier) document.fonts.delete(earlier);
    western.set(weight, face);
  }
  document.fonts.add(face);
}
