// Answers the app's requests with one bot for each game. It runs in the worker, or on the page where workers are forbidden.

import { BotWorker } from "#bot-wasm";
import type { Variant } from "../../generated/engine.js";

/** After this long the search settles for the depth that it has reached. */
const BUDGET_MS = 1_200;

/** The bytes of an answer, which only the app reads. */
export type Answer = Uint8Array | undefined;

export interface Task {
  variant: Variant;
  /** The app's request, which only the wasm reads. */
  request: Uint8Array;
  /** The game's net, which comes only with that game's first task. */
  net: Uint8Array | undefined;
}

export class TaskRunner {
  readonly #bots = new Map<Variant, BotWorker>();

  answer({ variant, request, net }: Task): Answer {
    if (net) this.#bots.set(variant, new BotWorker(net));
    return this.#bots.get(variant)?.respond(request, BUDGET_MS);
  }

  free(): void {
    for (const bot of this.#bots.values()) bot.free();
    this.#bots.clear();
  }
}
