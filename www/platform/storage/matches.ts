// The matches on this device. Each has a slot of its own, and a key only points to the slot that it resumes, so starting
// a match never replaces another. Nothing here is deleted unless the player asks.

import type { Keys } from "./keys.js";
import { WebStorage } from "./web-storage.js";

export interface Slot {
  id: string;
  /** Empty if the slot is gone. */
  text: string;
}

/** A match that the device refused, with its slot as this tab last saw it. */
export interface Unsaved {
  slot: Slot;
  text: string;
}

export type Outcome = "saved" | "copied" | "refused";

export class Matches {
  /** Whether the last save was refused. */
  isFailing = false;
  readonly #device: WebStorage;
  /** Remembers this tab's own match across a reload, when another tab has since played under the same key. */
  readonly #tab: WebStorage;
  readonly #keys: Keys;
  /** The slots of the app's matches, by its keys for them. */
  readonly #ids = new Map<number, string>();
  /** What this tab last saw in each of those slots. */
  readonly #seen = new Map<string, string>();
  #inPlay: string | undefined;

  constructor(keys: Keys) {
    this.#device = new WebStorage(keys.own.length ? "localStorage" : undefined);
    this.#tab = new WebStorage(keys.own.length ? "sessionStorage" : undefined);
    this.#keys = keys;
  }

  /** Whether the match in play will still be here after it is left. */
  get isKeeping(): boolean {
    return this.#keys.own.length > 0 && !this.isFailing;
  }

  /** The slot to resume. */
  current(): Slot | undefined {
    return this.#pointedAt(this.#keys.own[0]) ?? this.#pointedAt(this.#keys.former);
  }

  /** The tab's storage has room of its own, so it holds across a reload what the device has refused. */
  unsaved(): Unsaved | undefined {
    const [id, seen, text] = this.#unsavedNames().map((name) => this.#tab.read(name));
    return id && text ? { slot: { id, text: seen ?? "" }, text } : undefined;
  }

  all(): Slot[] {
    return this.#device.list("match:").map((id) => this.slot(id));
  }

  slot(id: string): Slot {
    return { id, text: this.#device.read(`match:${id}`) ?? "" };
  }

  isInPlay(id: string): boolean {
    return id === this.#inPlay;
  }

  /** Notes that this slot's match is the one in play. */
  resume(key: number, slot: Slot): void {
    this.adopt(key, slot);
    this.#inPlay = slot.id;
  }

  /** Notes that the app has opened this slot's match. */
  adopt(key: number, { id, text }: Slot): void {
    this.#ids.set(key, id);
    this.#seen.set(id, text);
  }

  /** If another tab has played on in the slot, this tab's match goes on as a copy, unless all tabs share it. */
  save(key: number, text: string, isShared: boolean): Outcome {
    const own = this.#ids.get(key) ?? newId();
    const isTaken = !isShared && !["", text, this.#seen.get(own)].includes(this.slot(own).text);
    const id = isTaken ? newId() : own;
    const isWritten = this.#device.write(`match:${id}`, text);
    if (isWritten) this.adopt(key, { id, text });
    this.#inPlay = this.#ids.get(key);
    this.isFailing = !(isWritten && this.#pointTo(id));
    this.#holdUnsaved(this.isFailing ? { slot: { id, text: this.#seen.get(id) ?? "" }, text } : undefined);
    return this.isFailing ? "refused" : isTaken ? "copied" : "saved";
  }

  /** Rewrites a match that may no longer be the current one, unless it has been changed or deleted since. */
  amend(key: number, text: string): void {
    const id = this.#unchangedSlotOf(key);
    if (id && this.#device.write(`match:${id}`, text)) this.#seen.set(id, text);
  }

  /** Stores a match from a file, in a slot of its own unless one is named. Gives false if the browser refused. */
  add(text: string, id = newId()): boolean {
    return this.#keys.own.length > 0 && this.#device.write(`match:${id}`, text);
  }

  /** Deletes a match that was never begun, unless another tab has begun it since. */
  forget(key: number): void {
    const id = this.#unchangedSlotOf(key);
    if (id) this.remove(id);
  }

  remove(id: string): void {
    this.#device.remove(`match:${id}`);
    if (this.unsaved()?.slot.id === id) this.#holdUnsaved(undefined);
    const pointers = this.#device.list("current:").map((key) => `current:${key}`);
    pointers.filter((pointer) => this.#device.read(pointer) === id).forEach((pointer) => this.#device.remove(pointer));
  }

  #unsavedNames(): string[] {
    return ["id", "seen", "text"].map((part) => `unsaved-${part}:${this.#keys.own[0]}`);
  }

  /** The text is written last, so a half-written entry is none. */
  #holdUnsaved(unsaved: Unsaved | undefined): void {
    const names = this.#unsavedNames();
    names.forEach((name) => this.#tab.remove(name));
    const values = unsaved ? [unsaved.slot.id, unsaved.slot.text, unsaved.text] : [];
    values.every((value, index) => this.#tab.write(names[index] ?? "", value));
  }

  #unchangedSlotOf(key: number): string | undefined {
    const id = this.#ids.get(key);
    return id && this.slot(id).text === this.#seen.get(id) ? id : undefined;
  }

  #pointedAt(key: string | undefined): Slot | undefined {
    const ids = [this.#tab, this.#device].map((storage) => key && storage.read(`current:${key}`));
    const [own, shared] = ids.map((id) => (id ? this.slot(id) : undefined));
    return own?.text ? own : shared;
  }

  #pointTo(id: string): boolean {
    const { own, former } = this.#keys;
    own.forEach((key) => this.#tab.write(`current:${key}`, id));
    if (!own.every((key) => this.#device.write(`current:${key}`, id))) return false;
    // Several posts may have shared it. The first on which it is played keeps it.
    if (former) [this.#tab, this.#device].forEach((storage) => storage.remove(`current:${former}`));
    return true;
  }
}

function newId(): string {
  return [Date.now(), ...crypto.getRandomValues(new Uint32Array(1))].map((part) => part.toString(36)).join("-");
}
