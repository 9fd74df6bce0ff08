// Applies the language and the theme, and loads each part of the script when the page first needs it.

import type { Message, View } from "../generated/app.js";
import { loadFonts } from "../platform/fonts.js";
import type { Settings } from "../platform/storage/settings.js";
import type { Language } from "../strings/index.js";
import type { Notice } from "../views/table/notices.js";
import type { Preferences, LookAttribute } from "./preferences.js";
import type { Loop } from "./loop.js";
import { isWaiting, type PageState } from "./page-state.js";
import { loadReplay, loadStudy, Parts } from "./parts.js";

const wantsStudy = ({ editor, reviewDetails }: View): boolean => editor !== null || reviewDetails !== null;

export class Loader {
  readonly #loop: Loop;
  readonly #preferences: Preferences;
  readonly #parts: Parts;
  readonly #onLook: (look: { lang: Language; theme: string }) => void;
  #drawn: PageState | undefined;

  /** `onLook` is told the language and the theme whenever either has been drawn anew. */
  constructor(loop: Loop, preferences: Preferences, onLook: (look: { lang: Language; theme: string }) => void) {
    this.#loop = loop;
    this.#preferences = preferences;
    this.#onLook = onLook;
    this.#parts = new Parts(loop.state.loaded, (loaded) => loop.change({ loaded }));
  }

  /** Follows the settings and any attributes that have changed, and sends `messages` before anything is drawn. */
  apply(attributes: LookAttribute[] = [], messages: Message[] = []): void {
    const faults = attributes.map((attribute): Notice => ({ attribute, fault: this.#preferences.follow(attribute) }));
    const notice = faults.find(({ fault }) => fault) ?? this.#loop.state.notice;
    if (attributes.includes("lang")) void this.#showLanguage(this.#preferences.language);
    this.#loop.send([{ settings: this.#preferences.play }, ...messages], {
      settings: this.#preferences.settings,
      notice,
    });
  }

  /** A language is kept only once it has loaded, or the next visit could not start. */
  async change(changes: Partial<Settings>): Promise<void> {
    const { language } = changes;
    if (language && language !== "auto" && !(await this.#showLanguage(language))) return;
    this.#preferences.change(changes);
    this.apply();
  }

  /** Loads whatever the state that has just been drawn needs, or soon will. */
  follow(state: PageState): void {
    const { loaded, settings, view, notice } = state;
    const before = this.#drawn;
    this.#drawn = state;
    const lang = loaded.words.code;
    if (lang !== before?.loaded.words.code || settings.theme !== before.settings.theme) {
      this.#onLook({ lang, theme: settings.theme });
    }
    const hasNames = view.cards.some(({ name }) => name.type === "given");
    const isPlain = ["welcome", "play"].includes(view.screen) && !state.dialogs.length && !notice;
    if (hasNames || !isPlain) void loadFonts(lang, true);
    // The dialogs lead to a review, so its part comes with them.
    const isNew = (isSo: (state: PageState) => unknown): boolean => Boolean(isSo(state) && !(before && isSo(before)));
    if (!state.replay && (isNew((each) => each.view.reviewPlace) || isNew((each) => each.loaded.Dialog)))
      void this.#wantReplay();
    if (!state.study && isNew((each) => wantsStudy(each.view))) void this.#wantStudy();
    const asksForDice = view !== before?.view && view.panel.buttons.some(({ button }) => button === "enterDice");
    const needsWords = view.remark !== null && view.remark !== before?.view.remark;
    if (asksForDice || needsWords || state.remote || isWaiting(state) || (notice !== before?.notice && notice?.fault))
      void this.wantDialogs();
  }

  /** Loads the dialogs. If they cannot be had, it backs out of whatever was waiting for them. */
  async wantDialogs(): Promise<void> {
    if (!(await this.#parts.want({ withDialogs: true }))) this.#backOut();
  }

  async #wantReplay(): Promise<void> {
    const replay = await loadReplay().catch(() => undefined);
    if (replay) this.#loop.change({ replay });
    else if (this.#loop.state.view.reviewPlace) this.#loop.change({ notice: { about: "notLoaded" } });
  }

  async #wantStudy(): Promise<void> {
    const [study, hasDialogs] = await Promise.all([
      loadStudy().catch(() => undefined),
      this.#parts.want({ withDialogs: true }),
    ]);
    if (study && hasDialogs) return this.#loop.change({ study });
    const message: Message = this.#loop.state.view.editor ? { go: "back" } : { review: { showDetails: false } };
    this.#loop.send([message], { notice: { about: "notLoaded" } });
  }

  async #showLanguage(language: Language): Promise<boolean> {
    const isLoaded = await this.#parts.want({ language });
    if (!isLoaded) this.#backOut(true);
    return isLoaded;
  }

  #backOut(isMissed = isWaiting(this.#loop.state)): void {
    if (!isMissed) return;
    const { view, loaded } = this.#loop.state;
    const notice: Notice = { about: "notLoaded" };
    if (loaded.Dialog) return this.#loop.change({ notice });
    const leaveLesson: Message[] = view.screen === "lesson" ? [{ go: "back" }] : [];
    this.#loop.send([...leaveLesson, { review: "stopAnalysis" }], { dialogs: [], notice });
  }
}
