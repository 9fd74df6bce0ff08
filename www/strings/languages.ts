/** To add a language, copy the folder en/ under its code, translate it, and add the code here. */
export const LANGUAGE_CODES = ["ar", "en"] as const;

export type Language = (typeof LANGUAGE_CODES)[number];

/** The language for a player whose own language is not on the list. */
export const FALLBACK_LANGUAGE: Language = "en";
