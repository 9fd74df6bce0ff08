// Answers the sitting's requests with each game's adviser. It runs in the worker, or on the page where workers are forbidden.

import { BotWorker } from "#thinker-wasm";
import type { Variant } from "../generated/engine.js";

/** After this long the search settles for the depth that it has reached. */
const BUDGET_MS = 1_200;

export interface Task {
  variant: Variant;
  /** Only the wasm reads it. */
  request: unknown;
  /** Comes with the first task of its game. */
  net: Uint8Array | undefined;
}

export class Mind {
  readonly #advisers = new Map<Variant, BotWorker>();

  answer({ variant, request, net }: Task): unknown {
    if (net) this.#advisers.set(variant, new BotWorker(net));
    return this.#advisers.get(variant)?.respond(request, BUDGET_MS);
  }

  free(): void {
    for (const adviser of this.#advisers.values()) adviser.free();
    this.#advisers.clear();
  }
}
