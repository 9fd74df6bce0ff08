// Loads the fonts, each once for the page. Without them the system's font serves.

import { fontBytes } from "#assets";
import { type Language, LANGUAGES } from "../strings/index.js";
import type { FontSubset } from "../strings/language-info.js";

/** A name that no host page uses, since a font can only be added to the whole document. */
export const FONT = "shesh-besh-tajawal";
const ARABIC_RANGE = "U+0600-06FF, U+200C-200E, U+FB50-FDFF, U+FE70-FEFC";

const loading = new Map<string, Promise<void>>();
/** The face in use for each weight. `latin` replaces `digits`, which is a part of it. */
const latinFaces = new Map<number, FontFace>();

/** Loads the bold faces, in which most of the first screen is set. They stand in for the regular ones until those come. */
export function loadFirstFonts(language: Language): void {
  for (const subset of LANGUAGES[language].fonts.table) void loadOnce(subset, 700);
}

/** Loads the subsets that the table needs or, with `areAllWanted`, those for names and dialogs too. */
export function loadFonts(language: Language, areAllWanted: boolean): Promise<unknown> {
  const subsets = LANGUAGES[language].fonts[areAllWanted ? "all" : "table"];
  return Promise.all(subsets.flatMap((subset) => [loadOnce(subset, 500), loadOnce(subset, 700)]));
}

function loadOnce(subset: FontSubset, weight: 500 | 700): Promise<void> {
  const name = `${subset}-${weight}`;
  const done = loading.get(name) ?? load(subset, weight).catch(() => void loading.delete(name));
  loading.set(name, done);
  return done;
}

async function load(subset: FontSubset, weight: 500 | 700): Promise<void> {
  const descriptors = { weight: String(weight), ...(subset === "arabic" && { unicodeRange: ARABIC_RANGE }) };
  const face = await new FontFace(FONT, await fontBytes(`${subset}-${weight}`), descriptors).load();
  if (subset !== "arabic") {
    const earlier = latinFaces.get(weight);
    if (earlier && subset === "digits") return;
    if (earlier) document.fonts.delete(earlier);
    latinFaces.set(weight, face);
  }
  document.fonts.add(face);
}
