// The languages. Each loads only when it is shown, and in two parts.

import { importPart } from "#assets";
import { once } from "../engine/once.js";
import type { AllWords } from "./all.en.js";
import type { Words as TableWords } from "./en.js";

export type Language = "ar" | "en";
export type { AllWords };
/** The table's words, and the rest once they have loaded. */
export type Words = TableWords & Partial<AllWords>;

export const loadWords: Record<Language, () => Promise<Words>> = {
  ar: once(async () => (await importPart("ar", () => import("./ar.js"))).ar),
  en: once(async () => (await importPart("en", () => import("./en.js"))).en),
};

export const loadAllWords: Record<Language, () => Promise<AllWords>> = {
  ar: once(async () => (await importPart("all-ar", () => import("./all.ar.js"))).allAr),
  en: once(async () => (await importPart("all-en", () => import("./all.en.js"))).allEn),
};

/** The language of a tag such as `ar-EG`, if it is one of ours. */
export function languageOf(tag: string | null | undefined): Language | undefined {
  const primary = tag?.trim().toLowerCase().split(/[-_]/)[0];
  return primary === "ar" || primary === "en" ? primary : undefined;
}
