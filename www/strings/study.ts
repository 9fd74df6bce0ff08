// The words of the detailed review and the editor, in every language. They are bundled with those screens.

import type { StudyWords } from "./en/study.js";
import type { Language } from "./index.js";

export type { StudyWords };

const BY_PATH = import.meta.glob("./*/study.ts", { eager: true, import: "study" });

export function studyWords(language: Language): StudyWords {
  return BY_PATH[`./${language}/study.ts`] as StudyWords;
}
