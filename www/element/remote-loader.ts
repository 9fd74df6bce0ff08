// Loads the part for play with a distant friend when the page needs it, and brings it the link that opened the page.

import { importPart } from "#assets";
import { isRemote } from "../views/dialogs/kinds.js";
import { once } from "../engine/once.js";
import type { Remote } from "../views/remote/index.js";
import { compileExtras } from "../platform/extras-wasm.js";
import { pageUrl } from "../platform/host.js";
import { hasRemoteLink } from "../platform/remote-link.js";
import type { Sounds } from "../platform/sounds.js";
import type { Actions } from "./root.js";
import type { PageState } from "./page-state.js";

const loadPart = once(async () => {
  const [part, module] = await Promise.all([
    importPart("remote", () => import("../views/remote/index.js")),
    compileExtras(),
  ]);
  await part.start(module);
  return part;
});

const RETRY_MS = 5_000;

function setFragment(fragment: string): void {
  history.replaceState(history.state, "", location.pathname + location.search + fragment);
}

export class RemoteLoader {
  readonly #actions: Actions;
  readonly #sounds: Sounds;
  readonly #state: () => PageState;
  readonly #closed: AbortSignal;
  #held: string | undefined;
  #loading: Promise<Remote | undefined> | undefined;

  constructor(actions: Actions, sounds: Sounds, state: () => PageState, closed: AbortSignal) {
    this.#actions = actions;
    this.#sounds = sounds;
    this.#state = state;
    this.#closed = closed;
  }

  /**
   * A link stays in the address while its dialog is open, for a reload or for "Open in browser", and in no other entry of
   * the history.
   */
  watchAddress(): void {
    const readAddress = (): void => {
      const text = location.hash;
      if (!hasRemoteLink(text) || pageUrl(this.#actions.host)?.pathname !== location.pathname) return;
      setFragment("");
      this.#actions.change({ dialogs: [{ kind: "link", text }] });
      setFragment((this.#held = text));
    };
    addEventListener("hashchange", readAddress, { signal: this.#closed });
    readAddress();
  }

  /** A friend may have played in a match that is not on the table. */
  async watchMatches(): Promise<void> {
    const entries = await this.#actions.library.read((all) => all.objectStore("summaries").index("address").getAll());
    if (entries?.some(({ summary }) => summary && Date.now() < summary.watchedUntil)) await this.load();
  }

  follow(state: PageState): void {
    if (this.#held === location.hash && !state.dialogs.some(isRemote)) {
      this.#held = undefined;
      setFragment("");
    }
    if (state.remote) state.remote.play.follow(state);
    else if (state.view.address !== null || state.dialogs.some(isRemote)) void this.load();
  }

  load(): Promise<Remote | undefined> {
    return (this.#loading ??= this.#start());
  }

  async #start(): Promise<Remote | undefined> {
    const part = await loadPart().catch(() => undefined);
    const { change } = this.#actions;
    if (this.#closed.aborted) return undefined;
    if (!part) {
      change({ notice: { about: "notLoaded" } });
      setTimeout(() => {
        this.#loading = undefined;
        change({});
      }, RETRY_MS);
      return undefined;
    }
    // The page is drawn again only for a new object.
    const redraw = (): void => change({ remote: { play, css: part.css } });
    const chime = (): void => void this.#sounds.play("call");
    const play = new part.Remote(this.#state(), this.#actions, { redraw, chime }, this.#closed);
    redraw();
    return play;
  }
}
