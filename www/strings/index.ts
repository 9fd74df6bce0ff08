// The languages, and the types of their words. The English files define the types, and the others must fill them.

import type { AllWords } from "./en/all.js";
import type { Words as TableWords } from "./en/table.js";
import type { LanguageInfo } from "./language-info.js";
import { FALLBACK_LANGUAGE, type Language, LANGUAGE_CODES } from "./languages.js";

export { type AllWords, FALLBACK_LANGUAGE, type Language, LANGUAGE_CODES };
/** The table's words, and the rest once they have loaded. */
export type Words = TableWords & Partial<AllWords>;

const INFO_BY_PATH = import.meta.glob("./*/info.ts", { eager: true, import: "info" });

export const LANGUAGES = Object.fromEntries(
  LANGUAGE_CODES.map((code) => [code, INFO_BY_PATH[`./${code}/info.ts`]]),
) as Record<Language, LanguageInfo>;

/** The language of a tag such as `ar-EG`, if it is on the list. */
export function languageOf(tag: string | null | undefined): Language | undefined {
  const primary = tag?.trim().toLowerCase().split(/[-_]/)[0];
  return LANGUAGE_CODES.find((code) => code === primary);
}
