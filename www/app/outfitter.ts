// Keeps the screen in the right language and theme, and supplied with the parts that it needs.

import type { Fault, View } from "../generated/table.js";
import { loadFonts } from "../services/fonts.js";
import type { Settings } from "../storage/settings.js";
import type { Language } from "../strings/index.js";
import type { Notice } from "../table/notices.js";
import type { Look, LookAttribute } from "./look.js";
import type { Loop } from "./loop.js";
import { isWaiting, type Screen } from "./screen.js";
import { loadStudy, Supply } from "./supply.js";

const wantsStudy = ({ mode, details }: View): boolean => mode === "editor" || details !== null;

export class Outfitter {
  readonly #loop: Loop;
  readonly #look: Look;
  readonly #supply: Supply;
  readonly #onLook: (look: { lang: Language; theme: string }) => void;
  #drawn: Screen | undefined;

  /** `onLook` is told the language and the theme whenever either has been drawn anew. */
  constructor(loop: Loop, look: Look, onLook: (look: { lang: Language; theme: string }) => void) {
    this.#loop = loop;
    this.#look = look;
    this.#onLook = onLook;
    this.#supply = new Supply(loop.screen.loaded, (loaded) => loop.change({ loaded }));
  }

  /** Follows the settings, and any attributes that have changed. */
  apply(...attributes: LookAttribute[]): void {
    const faults = attributes.map((attribute): Notice => ({ attribute, fault: this.#look.follow(attribute) }));
    const notice = faults.find(({ fault }) => fault) ?? this.#loop.screen.notice;
    if (attributes.includes("lang")) void this.#showLanguage(this.#look.language);
    this.#loop.send((sitting) => sitting.prefer(this.#look.play), { settings: this.#look.settings, notice });
  }

  /** A language is kept only once it has loaded, or the next visit could not start. */
  async change(changes: Partial<Settings>): Promise<void> {
    const { language } = changes;
    if (language && language !== "auto" && !(await this.#showLanguage(language))) return;
    this.#look.change(changes);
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
    if (!(await this.#supply.want({ withDialogs: true }))) this.#backOut();
  }

  async #wantStudy(): Promise<void> {
    const [study, hasDialogs] = await Promise.all([
      loadStudy().catch(() => undefined),
      this.#supply.want({ withDialogs: true }),
    ]);
    if (study && hasDialogs) return this.#loop.change({ study });
    this.#loop.send(
      (sitting) => (this.#loop.screen.view.mode === "editor" ? sitting.leave() : sitting.setFilter(false, null)),
      { notice: { about: "notLoaded" } },
    );
  }

  async #showLanguage(language: Language): Promise<boolean> {
    const isLoaded = await this.#supply.want({ language });
    if (!isLoaded) this.#backOut(true);
    return isLoaded;
  }

  #backOut(isMissed = isWaiting(this.#loop.screen)): void {
    if (!isMissed) return;
    const { dialogs, view, loaded } = this.#loop.screen;
    this.#loop.send(
      (sitting) => {
        if (loaded.Dialog) return;
        if (view.mode === "lesson") sitting.leave();
        sitting.cancelReview();
      },
      { dialogs: loaded.Dialog ? dialogs : [], notice: { about: "notLoaded" } },
    );
  }
}
