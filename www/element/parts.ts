// Loads the words of one language and, once they are wanted, the dialogs and the edges for two players, with the rest of the words.

import { importPart } from "#assets";
import type { AnyDialog, Edge } from "../views/dialogs/index.js";
import { once } from "../engine/once.js";
import { loadFirstFonts } from "../platform/fonts.js";
import { loadAllWords, loadWords } from "../platform/words.js";
import type { AllWords, Language, Words } from "../strings/index.js";

export type Loaded =
  | { words: Words; Dialog?: undefined; Edge?: undefined }
  | { words: AllWords; Dialog: typeof AnyDialog; Edge: typeof Edge; css: string };

const loadDialogs = once(() => importPart("dialogs", () => import("../views/dialogs/index.js")));

export const loadReplay = once(() => importPart("replay", () => import("../views/replay/index.js")));

export const loadStudy = once(() => importPart("study", () => import("../views/study/index.js")));

export async function load(language: Language, withDialogs: boolean): Promise<Loaded> {
  loadFirstFonts(language);
  if (!withDialogs) return { words: await loadWords(language) };
  const [words, dialogs] = await Promise.all([loadAllWords(language), loadDialogs()]);
  return { words, Dialog: dialogs.AnyDialog, Edge: dialogs.Edge, css: dialogs.css };
}

interface Choice {
  language: Language;
  withDialogs: boolean;
}

export class Parts {
  readonly #onLoaded: (loaded: Loaded) => void;
  #current: Choice;
  #wanted: Choice;

  constructor(first: Loaded, onLoaded: (loaded: Loaded) => void) {
    this.#onLoaded = onLoaded;
    this.#wanted = this.#current = { language: first.words.code, withDialogs: Boolean(first.Dialog) };
  }

  /** Loads another language, or the dialogs. A later call overrides an earlier one. Returns false if loading fails. */
  async want(changes: Partial<Choice>): Promise<boolean> {
    const choice = { ...this.#wanted, ...changes };
    if (choice.language === this.#wanted.language && choice.withDialogs === this.#wanted.withDialogs) return true;
    this.#wanted = choice;
    const loaded = await load(choice.language, choice.withDialogs).catch(() => undefined);
    if (choice !== this.#wanted) return true;
    this.#wanted = this.#current = loaded ? choice : this.#current;
    if (loaded) this.#onLoaded(loaded);
    return Boolean(loaded);
  }
}
