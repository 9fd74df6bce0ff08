// Gets the player's latest letter onto one relay. Each letter takes the place of the last, so there is never a queue.

import { Connection } from "./connection.js";
import type { NostrEvent } from "./nostr.js";

export type Standing = "connecting" | "open" | "unreachable" | "limiting" | "refusing";

/** A receipt waits this long, in case the next turn makes it needless. */
const RECEIPT_MS = 700;
/** Where the rate has been limited, turns come first. */
const SPARING_RECEIPT_MS = 20_000;
const VERDICT_MS = 10_000;
const PAUSES_MS = { limiting: { first: 2_000, last: 20_000 }, refusing: { first: 5_000, last: 300_000 } };

export interface Sender {
  /** Nothing, if there is no letter yet. */
  sign(): { event: NostrEvent; revision: number } | undefined;
  isReceived(): boolean;
  onTaken(revision: number): void;
  onLetter(text: string, relay: Relay): void;
  onStanding(): void;
}

export class Relay {
  readonly url: string;
  readonly #sender: Sender;
  readonly #connection: Connection;
  #standing: Standing = "connecting";
  /** When the letter is to go, unless it has gone. */
  #dueAt: number | undefined;
  #awaited: { id: string; revision: number } | undefined;
  #timer = 0;
  #restsUntil = 0;
  #refusals = 0;
  #hasLimited = false;
  /** Since the letter last changed. */
  #pulses = 0;

  constructor(url: string, topic: string, sender: Sender) {
    this.url = url;
    this.#sender = sender;
    this.#connection = new Connection(url, topic, {
      onCaughtUp: (isFirst) => (isFirst ? this.#greet() : this.#remind()),
      onLost: () => {
        this.#stopWaiting();
        this.#stand("unreachable");
      },
      onLetter: (text) => sender.onLetter(text, this),
      onVerdict: (id, isTaken, reason) => id === this.#awaited?.id && this.#hear(isTaken, reason),
    });
  }

  get standing(): Standing {
    return this.#standing;
  }

  send(): void {
    this.#pulses = 0;
    this.#sendIn(0);
  }

  answer(): void {
    this.#sendIn(this.#hasLimited ? SPARING_RECEIPT_MS : RECEIPT_MS);
  }

  renew(): void {
    this.#stopWaiting();
    this.#connection.renew();
  }

  close(): void {
    this.#stopWaiting();
    this.#connection.close();
  }

  /** The relay may have forgotten everything. A friend who is there also learns what this side still lacks. */
  #greet(): void {
    this.#stand("open");
    if (this.#sender.isReceived()) this.answer();
    else this.send();
  }

  /** Ever more seldom, since the friend may be away for days. */
  #remind(): void {
    if (!this.#sender.isReceived() && Number.isInteger(Math.log2(++this.#pulses))) this.#sendIn(0);
  }

  #sendIn(milliseconds: number): void {
    this.#dueAt = Math.min(this.#dueAt ?? Infinity, performance.now() + milliseconds);
    this.#proceed();
  }

  #proceed(): void {
    if (this.#dueAt === undefined || this.#awaited || !this.#connection.isUp) return;
    clearTimeout(this.#timer);
    const wait = Math.max(this.#dueAt, this.#restsUntil) - performance.now();
    if (wait > 0) {
      this.#timer = setTimeout(() => this.#proceed(), wait);
      return;
    }
    this.#dueAt = undefined;
    const signed = this.#sender.sign();
    if (!signed) return;
    this.#awaited = { id: signed.event.id, revision: signed.revision };
    this.#timer = setTimeout(() => this.#connection.giveUp(), VERDICT_MS);
    this.#connection.publish(signed.event);
  }

  #hear(isTaken: boolean, reason: string): void {
    const revision = this.#awaited?.revision ?? 0;
    this.#stopWaiting();
    if (isTaken) {
      this.#refusals = 0;
      this.#stand("open");
      this.#sender.onTaken(revision);
      return this.#proceed();
    }
    const standing = reason.startsWith("rate-limited") ? "limiting" : "refusing";
    const { first, last } = PAUSES_MS[standing];
    this.#restsUntil = performance.now() + Math.min(first * 2 ** this.#refusals++, last);
    this.#hasLimited ||= standing === "limiting";
    this.#stand(standing);
    if (this.#sender.isReceived()) this.answer();
    else this.#sendIn(0);
  }

  #stopWaiting(): void {
    clearTimeout(this.#timer);
    this.#awaited = undefined;
  }

  #stand(standing: Standing): void {
    if (this.#standing === standing) return;
    this.#standing = standing;
    this.#sender.onStanding();
  }
}
