// Loads a language's words, in two parts: the table's, and then all of them.

import { importPart } from "#assets";
import { once } from "../engine/once.js";
import type { AllWords, Language, Words } from "../strings/index.js";

const FILES = import.meta.glob(["../strings/*/table.ts", "../strings/*/all.ts"]);
const loaders: Record<string, () => Promise<unknown>> = {};

/** `name` is the one that the build gives the file. */
function loadOnce<Part>(name: string, path: string): Promise<Part> {
  return (loaders[name] ??= once(() => importPart(name, FILES[path] as () => Promise<Part>)))() as Promise<Part>;
}

export async function loadWords(language: Language): Promise<Words> {
  return (await loadOnce<{ table: Words }>(language, `../strings/${language}/table.ts`)).table;
}

export async function loadAllWords(language: Language): Promise<AllWords> {
  return (await loadOnce<{ all: AllWords }>(`all-${language}`, `../strings/${language}/all.ts`)).all;
}
