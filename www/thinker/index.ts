// Queues the page's questions for the opponent and the coach, and fetches a net when it is first needed.

import { loadNet } from "../engine/runtime.js";
import type { Variant } from "../engine/types.js";
import { type Channel, openChannel } from "./channel.js";
import type { Answers, Request } from "./mind.js";

type Question = Exclude<Request, { kind: "learn" }>;

export class Thinker {
  #channel: Channel | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #hasFailed = false;
  readonly #nets = new Map<Variant, Promise<Uint8Array>>();
  /** The games whose nets the open channel has been given. */
  readonly #learnt = new Set<Variant>();

  /** Starts the download of a net that will soon be needed. A failure shows when it is. */
  expect(variant: Variant): void {
    this.#net(variant).catch(() => this.#nets.delete(variant));
  }

  /** Aborting `signal` stops the search, and fails the promise. */
  ask<Q extends Question>(request: Q, signal: AbortSignal): Promise<Answers[Q["kind"]]> {
    const answer = this.#queue.then(() => this.#answer(request, signal));
    this.#queue = answer.catch(() => {});
    return answer as Promise<Answers[Q["kind"]]>;
  }

  close(): void {
    this.#channel?.close();
    this.#channel = undefined;
    this.#learnt.clear();
  }

  async #answer(request: Question, signal: AbortSignal): Promise<unknown> {
    const { variant } = request.question;
    // A search cannot be interrupted, so its worker is ended.
    const stop = (): void => this.close();
    signal.throwIfAborted();
    signal.addEventListener("abort", stop);
    try {
      const net = await this.#net(variant);
      const channel = (this.#channel ??= await openChannel());
      signal.throwIfAborted();
      if (!this.#learnt.has(variant)) await channel.send({ kind: "learn", variant, net });
      this.#learnt.add(variant);
      const answer = await channel.send(request);
      signal.throwIfAborted();
      return answer;
    } catch (error) {
      this.close();
      if (!signal.aborted) {
        this.#nets.delete(variant);
        this.#hasFailed = true;
      }
      throw error;
    } finally {
      signal.removeEventListener("abort", stop);
    }
  }

  #net(variant: Variant): Promise<Uint8Array> {
    const net = this.#nets.get(variant) ?? loadNet(variant, this.#hasFailed);
    this.#nets.set(variant, net);
    return net;
  }
}
