import { ar } from "./ar.js";
import { en, type Words } from "./en.js";

export type Language = "ar" | "en";
export type { Words };

export const WORDS: Record<Language, Words> = { ar, en };

/** The language of a tag such as `ar-EG`, if it is one of ours. */
export function languageOf(tag: string | null | undefined): Language | undefined {
  const primary = tag?.trim().toLowerCase().split(/[-_]/)[0];
  return primary === "ar" || primary === "en" ? primary : undefined;
}
