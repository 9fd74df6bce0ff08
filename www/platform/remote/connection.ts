// A subscription to one topic on one relay, which comes back by itself whatever happens to the socket.

import { filterFor, isEvent, type NostrEvent, readFrame } from "./nostr.js";

const SUBSCRIPTION = "letters";
/** A relay that has not answered in this time is taken to have hung. */
const PATIENCE_MS = 10_000;
/** It is asked again this often, which finds a dead socket and any event that it did not pass on. */
const PULSE_MS = 30_000;
const FIRST_PAUSE_MS = 500;
const LAST_PAUSE_MS = 30_000;
/** Far more than an event with a letter in it. */
const LARGEST_FRAME = 70_000;
const REMEMBERED = 500;

export interface Listener {
  /** It has delivered what it had stored. That is at each pulse, and `isFirst` for a new socket. */
  onCaughtUp(isFirst: boolean): void;
  onLost(): void;
  onLetter(text: string): void;
  onVerdict(id: unknown, isTaken: boolean, reason: string): void;
}

export class Connection {
  readonly #url: string;
  readonly #topic: string;
  readonly #listener: Listener;
  readonly #seen = new Set<string>();
  #socket: WebSocket | undefined;
  /** Events that come before the end of the stored ones. */
  #backlog: Pick<NostrEvent, "content" | "created_at">[] | undefined;
  #isUp = false;
  #timer = 0;
  #pause = FIRST_PAUSE_MS;

  constructor(url: string, topic: string, listener: Listener) {
    this.#url = url;
    this.#topic = topic;
    this.#listener = listener;
    this.renew();
  }

  get isUp(): boolean {
    return this.#isUp;
  }

  publish(event: NostrEvent): void {
    this.#socket?.send(JSON.stringify(["EVENT", event]));
  }

  renew(): void {
    this.close();
    this.#after(PATIENCE_MS, () => this.giveUp());
    try {
      this.#socket = Object.assign(new WebSocket(this.#url), {
        onopen: () => this.#subscribe(),
        onclose: () => this.giveUp(),
        onmessage: ({ data }: MessageEvent<string>) => data.length <= LARGEST_FRAME && this.#read(readFrame(data)),
      });
    } catch {
      // A page's policy may forbid it.
      this.#after(0, () => this.giveUp());
    }
  }

  /** Drops the socket, and tries again after a pause that grows. */
  giveUp(): void {
    this.close();
    this.#after(this.#pause, () => this.renew());
    this.#pause = Math.min(2 * this.#pause, LAST_PAUSE_MS);
    this.#listener.onLost();
  }

  close(): void {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onclose: null, onmessage: null }).close();
    this.#socket = undefined;
    this.#isUp = false;
    this.#seen.clear();
  }

  #subscribe(): void {
    this.#backlog = [];
    this.#after(PATIENCE_MS, () => this.giveUp());
    this.#socket?.send(JSON.stringify(["REQ", SUBSCRIPTION, filterFor(this.#topic)]));
  }

  #read([type, name, body, reason]: unknown[]): void {
    if (type === "OK") return this.#listener.onVerdict(name, body === true, typeof reason === "string" ? reason : "");
    if (name !== SUBSCRIPTION) return;
    if (type === "CLOSED") return this.giveUp();
    if (type === "EOSE") return this.#catchUp();
    if (type !== "EVENT" || !isEvent(body) || this.#seen.has(body.id)) return;
    if (this.#seen.size > REMEMBERED) this.#seen.clear();
    this.#seen.add(body.id);
    if (this.#backlog) this.#backlog.push(body);
    else this.#listener.onLetter(body.content);
  }

  #catchUp(): void {
    const [backlog, isFirst] = [this.#backlog ?? [], !this.#isUp];
    this.#backlog = undefined;
    this.#isUp = true;
    this.#after(PULSE_MS, () => {
      // Only now has it shown that it stays up.
      this.#pause = FIRST_PAUSE_MS;
      this.#subscribe();
    });
    // Relays give the newest first, and a seat goes to whoever asked first.
    backlog.reverse().sort((one, other) => one.created_at - other.created_at);
    for (const { content } of backlog) this.#listener.onLetter(content);
    this.#listener.onCaughtUp(isFirst);
  }

  #after(milliseconds: number, action: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, milliseconds);
  }
}
