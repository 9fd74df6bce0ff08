// One correspondence at work: each change goes through the vault, and only then to the relays and the table.

import { RemoteMatch } from "#extras-wasm";
import type { Arrival, Report, ChatPhrase, RemoteError } from "../../generated/remote.js";
import { eventOf, type NostrEvent } from "./nostr.js";
import { Relay, type Sender } from "./relay.js";
import type { KeyStore } from "./key-store.js";

/** Besides the post's own: storage has failed, or does not have the correspondence. */
export type ChannelError = RemoteError | "notStored" | "otherBrowser";

export interface Owner {
  /** The record on the table, if it is of this channel, and otherwise the stored one. */
  recordInPlay(channel: Channel): string | undefined;
  storedRecord(channel: Channel): Promise<string | undefined>;
  /** `before` is the last report, and `isStored` says whether this tab has written anything. */
  onChange(channel: Channel, before: Report | undefined, isStored: boolean): void;
  onArrival(channel: Channel, arrival: Arrival): void;
  onStanding(): void;
}

const RETRY_MS = 5_000;
/** A friend who has not received a turn in this time is away, or is not using the relays. */
const LATE_MS = 20_000;

export function errorOf(error: unknown): ChannelError {
  return typeof error === "string" ? (error as ChannelError) : "notStored";
}

export class Channel {
  readonly address: string;
  /** As of the last change that was stored. */
  report: Report | undefined;
  /** What keeps the match from going on, if anything does. */
  error: ChannelError | undefined;
  relays: Relay[] = [];
  /** Whether the last word has waited long for its receipt. */
  isLate = false;
  #isInOtherTab = false;
  #lateness = 0;
  readonly #keyStore: KeyStore;
  readonly #owner: Owner;
  #match: RemoteMatch | undefined;
  /** Nothing, while the post may be ahead of the vault. */
  #stored: Uint8Array | undefined;
  #key: Uint8Array = new Uint8Array();
  #queue: Promise<unknown> = Promise.resolve();
  #signed: { event: NostrEvent; revision: number } | undefined;
  #retry = 0;
  #isClosed = false;

  constructor(address: string, keyStore: KeyStore, owner: Owner) {
    this.address = address;
    this.#keyStore = keyStore;
    this.#owner = owner;
  }

  /** The match for the table. It is asked for only from `onChange`, or straight after a change. */
  record(): string | undefined {
    return this.#stored && this.#match?.record();
  }

  /** Takes in what the table, or another tab, has done. */
  refresh(): Promise<void> {
    return this.#change(() => {});
  }

  /** Gives nothing if the line cannot be used. */
  async receive(text: string, from?: Relay): Promise<Arrival | undefined> {
    const arrival = await this.#change((match) => {
      const arrival = match.receive(text, !from);
      if (arrival.error === "seatTaken" || arrival.error === "chainUsedUp") this.error = arrival.error;
      else if (!arrival.error && from) this.error = undefined;
      return arrival;
    });
    if (arrival?.wantsAnswer) for (const relay of from ? [from] : this.relays) relay.answer();
    if (arrival) this.#owner.onArrival(this, arrival);
    return arrival;
  }

  async say(phrase: ChatPhrase): Promise<void> {
    await this.#change((match) => match.say(phrase));
    this.#send();
  }

  askForRematch(): Promise<void> {
    return this.#change((match) => match.askForRematch());
  }

  setByLinks(isByLinks: boolean): Promise<void> {
    return this.#change((match) => match.setByLinks(isByLinks));
  }

  /** Whether another tab is carrying the letters. */
  get isInOtherTab(): boolean {
    return this.#isInOtherTab;
  }

  setInOtherTab(isInOtherTab: boolean): void {
    this.#isInOtherTab = isInOtherTab;
    void this.refresh();
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#lateness);
    clearTimeout(this.#retry);
    this.#connect([]);
    void this.#queue.then(() => this.#match?.free());
  }

  /** Runs a task once those before it have ended, unless the channel has been closed. */
  enqueue<T>(task: () => Promise<T>): Promise<T | undefined> {
    const running = this.#queue.then(() => (this.#isClosed ? undefined : task()));
    this.#queue = running.catch(reportError);
    return running;
  }

  #change<T>(action: (match: RemoteMatch) => T): Promise<T | undefined> {
    return this.enqueue(() => this.#commit(action));
  }

  async #commit<T>(action: (match: RemoteMatch) => T): Promise<T | undefined> {
    const before = this.report;
    let result: T | undefined, next: Uint8Array | undefined;
    let isStored = false;
    try {
      const storedRecord = await this.#owner.storedRecord(this);
      await this.#keyStore.update(this.address, (stored) => {
        const match = this.#matchFor(stored);
        const record = this.#owner.recordInPlay(this) ?? storedRecord;
        if (record) match.follow(record);
        result = action(match);
        next = match.store();
        isStored = !isSame(next, stored);
        return isStored ? next : undefined;
      });
      this.#stored = next;
      this.report = this.#match?.report();
      if (this.error === "notStored" || this.error === "otherBrowser") this.error = undefined;
    } catch (error) {
      result = undefined;
      this.error = errorOf(error);
      clearTimeout(this.#retry);
      if (this.error === "notStored") this.#retry = setTimeout(() => void this.refresh(), RETRY_MS);
    }
    if (this.#isClosed) return undefined;
    const { report } = this;
    this.#connect(
      !report || report.isByLinks || this.#isInOtherTab || this.error === "otherBrowser" ? [] : report.relays,
    );
    if (report?.revision !== before?.revision) this.#awaitReceipt();
    if (report?.delivery === "unsent" && report.revision !== before?.revision) this.#send();
    this.#owner.onChange(this, before, isStored);
    return result;
  }

  #matchFor(stored: Uint8Array | undefined): RemoteMatch {
    // eslint-disable-next-line @typescript-eslint/only-throw-error -- the post throws its troubles as text too
    if (!stored) throw "otherBrowser" satisfies ChannelError;
    if (!this.#match || !isSame(stored, this.#stored)) {
      const restored = RemoteMatch.restore(stored);
      this.#match?.free();
      this.#match = restored;
      this.#key = restored.relayKey();
    }
    this.#stored = undefined;
    return this.#match;
  }

  #awaitReceipt(): void {
    this.isLate = false;
    clearTimeout(this.#lateness);
    this.#lateness = setTimeout(() => {
      this.isLate = true;
      this.#owner.onStanding();
    }, LATE_MS);
  }

  #send(): void {
    for (const relay of this.relays) relay.send();
  }

  #connect(urls: string[]): void {
    if (urls.length === this.relays.length) return;
    for (const relay of this.relays) relay.close();
    const sender: Sender = {
      sign: () => this.#sign(),
      isReceived: () => this.report?.delivery === "received",
      onTaken: (revision) =>
        this.report?.delivery === "unsent" && void this.#change((match) => match.noteSent(revision)),
      onLetter: (text, relay) => void this.receive(text, relay),
      onStanding: () => this.#owner.onStanding(),
    };
    this.relays = urls.map((url) => new Relay(url, this.report?.inbox ?? "", sender));
  }

  /** The relays that ask at one moment share a signature, which takes a slow phone a while. */
  #sign(): ReturnType<Sender["sign"]> {
    const { report } = this;
    // Until there is a guest the link is the invitation, which no relay may see.
    if (!report || report.awaits === "guest") return undefined;
    if (!this.#signed) queueMicrotask(() => (this.#signed = undefined));
    return (this.#signed ??= { event: eventOf(report.link, report.outbox, this.#key), revision: report.revision });
  }
}

function isSame(one: Uint8Array, other: Uint8Array | undefined): boolean {
  return one.length === other?.length && one.every((byte, index) => byte === other[index]);
}
