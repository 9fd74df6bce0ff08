import type { JSX } from "preact";
import type { Language, Words } from "../../strings/index.js";
import { SPLASH } from "../../strings/splash.js";

/** Offers the language that is not on show. */
export function LanguageButton({ words, onPick }: { words: Words; onPick: (language: Language) => void }): JSX.Element {
  const other = words.code === "ar" ? "en" : "ar";
  return (
    <button lang={other} name="language" onClick={() => onPick(other)}>
      {SPLASH[other].languageName}
    </button>
  );
}
