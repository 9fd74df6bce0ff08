// The words of remote play, in every language. They are bundled with those screens.

import type { RemoteWords } from "./en/remote.js";
import type { Language } from "./index.js";

export type { RemoteWords };

const BY_PATH = import.meta.glob("./*/remote.ts", { eager: true, import: "remote" });

export function remoteWords(language: Language): RemoteWords {
  return BY_PATH[`./${language}/remote.ts`] as RemoteWords;
}
