// Carries out the app's effects with the browser's storage, worker and sound.

import type { Effect } from "../generated/app.js";
import { BotRequests } from "../platform/bot-requests.js";
import { Sounds } from "../platform/sounds.js";
import type { Keys } from "../platform/storage/keys.js";
import { Matches } from "../platform/storage/matches.js";
import { isAbout } from "../views/table/notices.js";
import type { Screen } from "./screen.js";

export class EffectRunner {
  readonly matches: Matches;
  readonly sounds = new Sounds();
  readonly #requests: BotRequests;
  /** The player is told once that saving fails, and not at every move. */
  #hasWarned = false;

  constructor(storageKeys: Keys, reply: (ticket: number, answer: unknown) => void) {
    this.matches = new Matches(storageKeys);
    this.#requests = new BotRequests(reply);
  }

  /** Gives what that changes on the screen. */
  carryOut(effect: Effect, screen: Screen): Partial<Screen> | undefined {
    switch (effect.type) {
      case "save":
        return this.#save(effect, screen);
      case "amend":
        this.matches.amend(effect.key, effect.record);
        // The list of matches may be on show.
        return {};
      case "leave":
        if (!effect.isKept) this.matches.forget(effect.key);
        this.#hasWarned = false;
        break;
      case "prepare":
        this.#requests.prepare(effect.variant);
        break;
      case "ask":
        void this.#requests.ask(effect.ticket, effect.variant, effect.request);
        break;
      case "cancel":
        this.#requests.cancel(effect.ticket);
        break;
      case "sound":
        if (screen.settings.sound) void this.sounds.play(effect.sound);
    }
    return undefined;
  }

  close(): void {
    this.#requests.close();
    this.sounds.close();
  }

  #save({ key, record, isShared }: Effect & { type: "save" }, { notice }: Screen): Partial<Screen> | undefined {
    const outcome = this.matches.save(key, record, isShared);
    const hadWarned = this.#hasWarned;
    this.#hasWarned = outcome === "refused";
    if (outcome === "copied") return { notice: { about: "keptAsCopy" } };
    if (this.#hasWarned) return hadWarned ? undefined : { notice: { about: "notSaved" } };
    return isAbout(notice, "notSaved") ? { notice: undefined } : undefined;
  }
}
