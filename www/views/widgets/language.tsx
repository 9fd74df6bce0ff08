import type { JSX } from "preact";
import { LANGUAGE_CODES, LANGUAGES, type Language, type Words } from "../../strings/index.js";

/** Offers each language that is not on show. */
export function LanguageButton({ words, onPick }: { words: Words; onPick: (language: Language) => void }): JSX.Element {
  const button = (code: Language): JSX.Element => (
    <button lang={code} name="language" onClick={() => onPick(code)}>
      {LANGUAGES[code].name}
    </button>
  );
  return <>{LANGUAGE_CODES.filter((code) => code !== words.code).map(button)}</>;
}
