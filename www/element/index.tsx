// Defines <shesh-besh>: its life on a page, from loading to removal.

import { render } from "preact";
import { appWasm } from "#assets";
import css from "#styles";
import instantiate from "#app-wasm";
import { isRefused } from "../platform/faults.js";
import { Preferences, LOOK_ATTRIBUTES } from "./preferences.js";
import { openApp, type OpenedApp } from "./open-app.js";
import { type FirstParts, Session } from "./session.js";
import { load, loadReplay } from "./parts.js";
import { causeOf } from "../engine/errors.js";
import { once } from "../engine/once.js";
import { GAME_ATTRIBUTES, type Side, type State } from "../generated/app.js";
import { loadFonts } from "../platform/fonts.js";
import { emit, hasWebAssembly, isBrowserSupported } from "../platform/host.js";
import { warmUpDatabase } from "../platform/storage/database.js";
import { modeOf } from "../platform/storage/keys.js";
import { ownsWindow } from "../platform/whole-page.js";
import { loadAllWords } from "../platform/words.js";
import { loadShare } from "../views/share/load.js";
import { adoptStyles } from "../views/widgets/adopt-styles.js";
import { readAttributes } from "./attributes.js";
import { sizingBoxes } from "./box.js";
import { BadAttribute, Loading, NotLoaded, TooOld } from "./splash.js";

/** A page that is rendered on a server can import this module, where it does nothing. */
const Base = (globalThis as Partial<typeof globalThis>).HTMLElement ?? (Object as unknown as typeof HTMLElement);

const startWasm = once(async () => instantiate({ module_or_path: await appWasm() }));

class SheshBesh extends Base {
  static observedAttributes = [...GAME_ATTRIBUTES, ...LOOK_ATTRIBUTES, "storage-key"];

  readonly #shadow = this.attachShadow({ mode: "open", slotAssignment: "manual" });
  readonly #frame = Object.assign(document.createElement("div"), { className: "frame" });
  #session: Session | undefined;
  /** Whether the match no longer follows the attributes. */
  #isStale = true;
  /** Only the latest of several updates under way is finished. */
  #updates = 0;
  #latestUpdate: Promise<void> | undefined;

  get state(): State | null {
    return this.#session?.app.state() ?? null;
  }

  get side(): Side | null {
    return this.#session?.loop.state.view.cards[0].side ?? null;
  }

  async toPicture(): Promise<Blob> {
    const { toPicture } = await loadShare();
    await Promise.all([this.#latestUpdate, loadFonts(new Preferences(this).language, true)]);
    if (!this.#session) throw new Error("<shesh-besh> has no board to make a picture of");
    const { loaded, view, settings } = this.#session.loop.state;
    return toPicture({ app: this.#session.app, host: this, words: loaded.words, view, settings });
  }

  connectedCallback(): void {
    this.#latestUpdate = this.#update();
  }

  disconnectedCallback(): void {
    // An element that is only being moved is back by then, and keeps its match.
    queueMicrotask(() => this.isConnected || this.#stop());
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (before === after) return;
    const look = LOOK_ATTRIBUTES.find((each) => each === name);
    if (this.#session && look) return this.#session.loader.apply([look]);
    this.#isStale = true;
    this.#latestUpdate = this.#update();
  }

  /** Starts the app afresh. It always waits once, so attributes that are set together count as one change. */
  async #update(): Promise<void> {
    if (!this.isConnected || !this.#isStale) return;
    if (!isBrowserSupported()) return render(<TooOld />, this.#shadow);
    const update = ++this.#updates;
    const isLatest = (): boolean => this.isConnected && update === this.#updates;
    const { language, settings } = new Preferences(this);
    const look = { language, theme: settings.theme };
    if (!this.#frame.parentNode) this.#fillShadowRoot();
    if (!this.#session) render(<Loading {...look} />, this.#frame);
    if (!this.#session && ownsWindow(this)) warmUpDatabase();
    try {
      const [loaded, replay, attributes] = await Promise.all([
        this.#session?.loop.state.loaded ?? load(language, settings.facing),
        ["quiz", "daily", "replay"].includes(modeOf(this)) ? loadReplay() : undefined,
        Promise.resolve(this).then(readAttributes),
        startWasm(),
      ]);
      const opened = await openApp(this, attributes);
      if (isLatest()) await this.#start({ loaded, replay }, opened);
      else opened.app.free();
    } catch (error) {
      if (!isLatest()) return;
      this.#stop();
      // For the builder of embeds, whose preview this may be.
      this.dispatchEvent(new CustomEvent("refused", { detail: error }));
      if (isRefused(error) && error.attribute) {
        const words = await loadAllWords(language).catch(() => undefined);
        const cause = error.fault ? words?.fault(error.fault) : words?.notFetched;
        if (isLatest()) render(<BadAttribute {...look} name={error.attribute} cause={cause} />, this.#frame);
      } else {
        console.warn(`<shesh-besh>: ${causeOf(error)}`);
        const cause = hasWebAssembly() ? undefined : (await loadAllWords(language).catch(() => undefined))?.lockdown;
        if (isLatest()) render(<NotLoaded {...look} cause={cause} onRetry={() => void this.#update()} />, this.#frame);
      }
    }
  }

  #fillShadowRoot(): void {
    adoptStyles(this.#shadow, css);
    this.#shadow.append(...sizingBoxes(), this.#frame);
  }

  async #start(parts: FirstParts, opened: OpenedApp): Promise<void> {
    this.#stop();
    const session = (this.#session = new Session(this, this.#frame, parts, opened));
    this.#isStale = false;
    // The problem of the day comes from the bot.
    if (modeOf(this) === "daily") await session.botAnswer;
    if (session === this.#session) emit(this, "ready", this.state);
  }

  #stop(): void {
    this.#session?.close();
    this.#session = undefined;
    this.#isStale = true;
  }
}

if (typeof customElements === "object" && !customElements.get("shesh-besh")) {
  customElements.define("shesh-besh", SheshBesh);
}
