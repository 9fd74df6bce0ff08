// Loads the words of one language and, once they are wanted, the dialogs with the rest of the words.

import type { AnyDialog } from "../dialogs/index.js";
import { loadFonts } from "../services/fonts.js";
import { type AllWords, type Language, loadAllWords, loadWords, type Words } from "../strings/index.js";

export type Loaded = { words: Words; Dialog?: undefined } | { words: AllWords; Dialog: typeof AnyDialog; css: string };

export async function load(language: Language, withDialogs: boolean): Promise<Loaded> {
  void loadFonts(language, withDialogs);
  if (!withDialogs) return { words: await loadWords(language) };
  const [words, dialogs] = await Promise.all([loadAllWords(language), import("../dialogs/index.js")]);
  return { words, Dialog: dialogs.AnyDialog, css: dialogs.css };
}

export class Supply {
  readonly #deliver: (loaded: Loaded | undefined) => void;
  #delivered: { language: string; withDialogs: boolean };
  #wanted: { language: string; withDialogs: boolean };

  /** `deliver` gets nothing if the loading failed. */
  constructor(first: Loaded, deliver: (loaded: Loaded | undefined) => void) {
    this.#deliver = deliver;
    this.#wanted = this.#delivered = { language: first.words.code, withDialogs: Boolean(first.Dialog) };
  }

  /** Once the dialogs have been wanted, they stay so. Only the last wish is met. */
  async want(language: Language, wantsDialogs = false): Promise<void> {
    const withDialogs = wantsDialogs || this.#wanted.withDialogs;
    if (language === this.#wanted.language && withDialogs === this.#wanted.withDialogs) return;
    const wish = (this.#wanted = { language, withDialogs });
    const loaded = await load(language, withDialogs).catch(() => undefined);
    if (wish !== this.#wanted) return;
    this.#wanted = this.#delivered = loaded ? wish : this.#delivered;
    this.#deliver(loaded);
  }
}
