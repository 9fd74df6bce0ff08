// The player's settings, as the element's attributes bear on them.

import type { Fault, Settings as PlaySettings } from "../generated/app.js";
import { surroundingLanguage } from "../platform/host.js";
import { isStoring } from "../platform/storage/keys.js";
import { CHOICES, type Settings, SettingsStore } from "../platform/storage/settings.js";
import { WebStorage } from "../platform/storage/web-storage.js";
import { isTouchScreen } from "../platform/touch.js";
import { type Language, LANGUAGE_CODES, languageOf } from "../strings/index.js";

const PACES = { slow: 1.6, normal: 1, fast: 0.55, instant: 0 };

export const LOOK_ATTRIBUTES = ["lang", "theme", "board", "quick", "facing"] as const;
export type LookAttribute = (typeof LOOK_ATTRIBUTES)[number];

export class Preferences {
  readonly store: SettingsStore;
  readonly reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  readonly #host: HTMLElement;
  /** The attributes that the player has overruled in the settings. */
  readonly #overruled = new Set<LookAttribute>();

  constructor(host: HTMLElement) {
    this.#host = host;
    this.store = new SettingsStore(new WebStorage(isStoring(host) ? "localStorage" : undefined));
  }

  get language(): Language {
    const attribute = this.#overruled.has("lang") ? undefined : languageOf(this.#host.getAttribute("lang"));
    return attribute ?? languageOf(this.store.values.language) ?? surroundingLanguage(this.#host);
  }

  get settings(): Settings {
    const attribute = this.#overruled.has("theme") ? undefined : this.#choiceAttribute("theme");
    const { values } = this.store;
    const quick = this.store.hasChosen("quick") ? values.quick : (this.#switchAttribute("quick") ?? false);
    const facing = this.#overruled.has("facing") ? undefined : this.#switchAttribute("facing");
    const board = this.store.hasChosen("board") ? undefined : this.#choiceAttribute("board");
    return {
      ...values,
      quick,
      board: board ?? values.board,
      facing: facing ?? values.facing,
      theme: attribute ?? values.theme,
    };
  }

  get play(): PlaySettings {
    const pace = this.reducedMotion.matches ? 0 : PACES[this.store.values.speed];
    return { ...this.settings, pace, isTouchScreen: isTouchScreen() };
  }

  change(changes: Partial<Settings>): void {
    if (changes.language) this.#overruled.add("lang");
    if (changes.theme) this.#overruled.add("theme");
    if (changes.facing !== undefined) this.#overruled.add("facing");
    this.store.change(changes);
  }

  /** Whether quick play is to be offered now, which it is only once. */
  takeQuickOffer(): boolean {
    const isDue = !(this.settings.quick || this.store.hasChosen("quick") || this.store.values.wasQuickOffered);
    if (isDue) this.store.change({ wasQuickOffered: true });
    return isDue;
  }

  /** Lets an attribute count again, and returns what is wrong with it. */
  follow(name: LookAttribute): Fault | undefined {
    this.#overruled.delete(name);
    const found = this.#host.getAttribute(name);
    if (!found || name === "quick" || name === "facing") return undefined;
    if (name === "lang" ? languageOf(found) : this.#choiceAttribute(name)) return undefined;
    const choices = name === "lang" ? [...LANGUAGE_CODES] : [...CHOICES[name]];
    return { type: "must-be", name, expected: { type: "one-of", choices }, found };
  }

  /** A switch is on unless its text is `false`. */
  #switchAttribute(name: string): boolean | undefined {
    const text = this.#host.getAttribute(name);
    return text === null ? undefined : text.trim().toLowerCase() !== "false";
  }

  #choiceAttribute<Name extends "theme" | "board">(name: Name): Settings[Name] | undefined {
    const text = this.#host.getAttribute(name)?.trim().toLowerCase();
    return CHOICES[name].find((choice) => choice === text) as Settings[Name] | undefined;
  }
}
