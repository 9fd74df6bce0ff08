// The words of the share sheet and of demo.html, in every language. They are bundled with those.

import type { ShareWords } from "./en/share.js";
import type { Language } from "./index.js";

export type { ShareWords };

const BY_PATH = import.meta.glob("./*/share.ts", { eager: true, import: "share" });

export function shareWords(language: Language): ShareWords {
  return BY_PATH[`./${language}/share.ts`] as ShareWords;
}
