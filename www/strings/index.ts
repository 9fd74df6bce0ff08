// The languages. Each loads only when it is shown, and in two parts.

import type { AllWords } from "./all.en.js";
import type { Words as TableWords } from "./en.js";

export type Language = "ar" | "en";
export type { AllWords };
/** The table's words, and the rest once they have loaded. */
export type Words = TableWords & Partial<AllWords>;

export async function loadWords(language: Language): Promise<Words> {
  return language === "ar" ? (await import("./ar.js")).ar : (await import("./en.js")).en;
}

export async function loadAllWords(language: Language): Promise<AllWords> {
  return language === "ar" ? (await import("./all.ar.js")).allAr : (await import("./all.en.js")).allEn;
}

/** The language of a tag such as `ar-EG`, if it is one of ours. */
export function languageOf(tag: string | null | undefined): Language | undefined {
  const primary = tag?.trim().toLowerCase().split(/[-_]/)[0];
  return primary === "ar" || primary === "en" ? primary : undefined;
}
