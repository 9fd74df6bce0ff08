// Keeps the screen in the right language and theme, and supplied with the parts that it needs.

import type { Fault, View } from "../generated/app.js";
import { loadFonts } from "../platform/fonts.js";
import type { Settings } from "../platform/storage/settings.js";
import type { Language } from "../strings/index.js";
import type { Notice } from "../views/table/notices.js";
import type { Preferences, LookAttribute } from "./preferences.js";
import type { Loop } from "./loop.js";
import { isWaiting, type Screen } from "./screen.js";
import { loadStudy, Parts } from "./parts.js";

const wantsStudy = ({ mode, details }: View): boolean => mode === "editor" || details !== null;

export class Loader {
  readonly #loop: Loop;
  readonly #preferences: Preferences;
  readonly #parts: Parts;
  readonly #onLook: (preferences: { lang: Language; theme: string }) => void;
  #drawn: Screen | undefined;

  /** `onLook` is told the language and the theme whenever either has been drawn anew. */
  constructor(loop: Loop, preferences: Preferences, onLook: (preferences: { lang: Language; theme: string }) => void) {
    this.#loop = loop;
    this.#preferences = preferences;
    this.#onLook = onLook;
    this.#parts = new Parts(loop.screen.loaded, (loaded) => loop.change({ loaded }));
  }

  /** Follows the settings, and any attributes that have changed. */
  apply(...attributes: LookAttribute[]): void {
    const faults = attributes.map((attribute): Notice => ({ attribute, fault: this.#preferences.follow(attribute) }));
    const notice = faults.find(({ fault }) => fault) ?? this.#loop.screen.notice;
    if (attributes.includes("lang")) void this.#showLanguage(this.#preferences.language);
    this.#loop.send((app) => app.prefer(this.#preferences.play), { settings: this.#preferences.settings, notice });
  }

  /** A language is kept only once it has loaded, or the next visit could not start. */
  async change(changes: Partial<Settings>): Promise<void> {
    const { language } = changes;
    if (language && language !== "auto" && !(await this.#showLanguage(language))) return;
    this.#preferences.change(changes);
    this.apply();
  }

  /** Asks for whatever a screen that has just been drawn needs, or is about to. */
  follow(screen: Screen): void {
    const { loaded, settings, view, notice } = screen;
    const before = this.#drawn;
    this.#drawn = screen;
    const lang = loaded.words.code;
    if (lang !== before?.loaded.words.code || settings.theme !== before.settings.theme) {
      this.#onLook({ lang, theme: settings.theme });
    }
    const hasNames = view.cards.some(({ name }) => name.type === "given");
    const isPlain = ["welcome", "play"].includes(view.mode) && !screen.dialogs.length && !notice;
    if (hasNames || !isPlain) void loadFonts(lang, true);
    if (wantsStudy(view) && !screen.study && !(before && wantsStudy(before.view))) void this.#wantStudy();
    const asksForDice = view !== before?.view && view.controls.offers.some(({ button }) => button === "enterDice");
    if (asksForDice || screen.remote || isWaiting(screen) || (notice !== before?.notice && notice?.fault))
      void this.wantDialogs();
  }

  /** The words for faults come with the dialogs. */
  explain(fault: Fault | undefined): Fault | undefined {
    if (fault) void this.wantDialogs();
    return fault;
  }

  /** If they cannot be had, it backs out of whatever was waiting for them. */
  async wantDialogs(): Promise<void> {
    if (!(await this.#parts.want({ withDialogs: true }))) this.#backOut();
  }

  async #wantStudy(): Promise<void> {
    const [study, hasDialogs] = await Promise.all([
      loadStudy().catch(() => undefined),
      this.#parts.want({ withDialogs: true }),
    ]);
    if (study && hasDialogs) return this.#loop.change({ study });
    this.#loop.send((app) => (this.#loop.screen.view.mode === "editor" ? app.leave() : app.setFilter(false, null)), {
      notice: { about: "notLoaded" },
    });
  }

  async #showLanguage(language: Language): Promise<boolean> {
    const isLoaded = await this.#parts.want({ language });
    if (!isLoaded) this.#backOut(true);
    return isLoaded;
  }

  #backOut(isMissed = isWaiting(this.#loop.screen)): void {
    if (!isMissed) return;
    const { dialogs, view, loaded } = this.#loop.screen;
    this.#loop.send(
      (app) => {
        if (loaded.Dialog) return;
        if (view.mode === "lesson") app.leave();
        app.cancelReview();
      },
      { dialogs: loaded.Dialog ? dialogs : [], notice: { about: "notLoaded" } },
    );
  }
}
