// The sitting's requests on their way to the thinker, which is itself loaded at the first of them.

import { importPart } from "#assets";
import { causeOf } from "../engine/errors.js";
import { once } from "../engine/once.js";
import type { Variant } from "../generated/table.js";
import type { Thinker } from "../thinker/index.js";

const loadThinker = once(() => importPart("thinker", () => import("../thinker/index.js")));

export class Requests {
  readonly #reply: (ticket: number, answer: unknown) => void;
  readonly #searches = new Map<number, AbortController>();
  #thinker: Thinker | undefined;
  readonly #load = once(async () => (this.#thinker = new (await loadThinker()).Thinker()));

  /** `reply` gets no answer if none could be had, and is not called for a request that was cancelled. */
  constructor(reply: (ticket: number, answer: unknown) => void) {
    this.#reply = reply;
  }

  /** A failure shows when an answer is needed. */
  prepare(variant: Variant): void {
    this.#load().then(
      (thinker) => thinker.expect(variant),
      () => {},
    );
  }

  async ask(ticket: number, variant: Variant, request: unknown): Promise<void> {
    const search = new AbortController();
    this.#searches.set(ticket, search);
    let answer: unknown;
    try {
      answer = await (await this.#load()).ask(variant, request, search.signal);
    } catch (error) {
      if (!search.signal.aborted) console.warn(`<shesh-besh>: ${causeOf(error)}`);
    }
    this.#searches.delete(ticket);
    if (!search.signal.aborted) this.#reply(ticket, answer);
  }

  cancel(ticket: number): void {
    this.#searches.get(ticket)?.abort();
  }

  close(): void {
    for (const search of this.#searches.values()) search.abort();
    this.#thinker?.close();
  }
}
