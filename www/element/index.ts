// Defines <shesh-besh>: its life on a page, from loading to removal.

// First, so that the worker's copy of the wasm glue lies beside the page's, where gzip sees that they are alike.
import "../thinker/index.js";
import css from "#styles";
import { causeOf } from "../engine/errors.js";
import { startWasm } from "../engine/runtime.js";
import type { State } from "../engine/types.js";
import { languageOf, WORDS, type Words } from "../strings/index.js";
import { App } from "./app.js";
import { BadAttribute, GAME_ATTRIBUTES, readSetUp } from "./attributes.js";
import { button, type Child, h } from "./dom.js";
import { browserIsFit, loadFonts, surroundingLanguage } from "./host.js";

/** A page that is rendered on a server can import this module, where it does nothing. */
const Base = (globalThis as Partial<typeof globalThis>).HTMLElement ?? (Object as unknown as typeof HTMLElement);

let sheet: CSSStyleSheet | undefined;

class SheshBesh extends Base {
  static observedAttributes = [...GAME_ATTRIBUTES, "storage-key", "lang", "theme"];

  readonly #shadow = this.attachShadow({ mode: "open" });
  readonly #frame = h("div", { class: "frame" });
  #app: App | undefined;
  /** Whether the match no longer follows the attributes. */
  #isStale = true;

  get state(): State | null {
    return this.#app?.table.state() ?? null;
  }

  connectedCallback(): void {
    void this.#update();
  }

  disconnectedCallback(): void {
    // An element that is only being moved is back by then, and keeps its match.
    queueMicrotask(() => this.isConnected || this.#stop());
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (before === after) return;
    if (name === "lang" || name === "theme") return this.#app?.followAttribute(name);
    this.#isStale = true;
    void this.#update();
  }

  /** It always waits once, so attributes that are set together count as one change. */
  async #update(): Promise<void> {
    if (!this.isConnected) return;
    const words = WORDS[languageOf(this.lang) ?? surroundingLanguage(this)];
    if (!browserIsFit()) {
      const notes = Object.values(WORDS).map(({ code, direction, tooOld }) =>
        h("p", { lang: code, dir: direction }, tooOld),
      );
      this.#shadow.textContent = "";
      return this.#shadow.append(h("div", { role: "alert" }, ...notes));
    }
    if (!this.#app) {
      if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(css);
      this.#shadow.adoptedStyleSheets = [sheet];
      this.#shadow.replaceChildren(h("div", { class: "shape" }), this.#frame);
      this.#say(words, "status", h("p", { class: "loading" }, words.loading));
    }
    try {
      void loadFonts(languageOf(words.code) ?? "en");
      await startWasm();
      if (this.isConnected && this.#isStale) this.#start();
    } catch (error) {
      this.#stop();
      const isAttribute = error instanceof BadAttribute;
      this.#say(
        words,
        "alert",
        h("h2", {}, isAttribute ? words.badAttribute(error.attribute) : words.engineFailed),
        h("p", { lang: "en", dir: "ltr" }, causeOf(error)),
        !isAttribute && button(words.retry, () => void this.#update(), { class: "primary", part: "retry" }),
      );
    }
  }

  #start(): void {
    const setUp = readSetUp(this);
    this.#stop();
    this.#isStale = false;
    this.#app = new App(this, this.#frame, setUp);
    this.dispatchEvent(new CustomEvent("ready", { detail: this.state, bubbles: true, composed: true }));
  }

  #stop(): void {
    this.#app?.close();
    this.#app = undefined;
    this.#isStale = true;
  }

  #say(words: Words, role: string, ...message: Child[]): void {
    const theme = this.getAttribute("theme") ?? "dark";
    const card = h("div", { class: "splash", role }, ...message);
    this.#frame.replaceChildren(
      h("div", { class: "root", lang: words.code, dir: words.direction, "data-theme": theme }, card),
    );
  }
}

if (typeof customElements === "object" && !customElements.get("shesh-besh"))
  customElements.define("shesh-besh", SheshBesh);
