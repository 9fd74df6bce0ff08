// The matches on this device. Each has a slot of its own, and a key only points to the slot that it resumes, so starting
// a match never replaces another. Nothing here is deleted unless the player asks.

import { Shelf } from "./shelf.js";

export interface Slot {
  id: string;
  /** What this tab last saw in the slot. */
  text: string | null;
}

export type Outcome = "saved" | "copied" | "refused";

export class Matches {
  readonly #device: Shelf;
  /** Remembers this tab's own match across a reload, when another tab has since played under the same key. */
  readonly #tab: Shelf;
  readonly #pointers: string[];
  /** The slots of the sitting's matches, by its keys for them. */
  readonly #slots = new Map<number, Slot>();
  #inPlay: Slot | undefined;

  /** The first key is the one that is read. With no key, nothing is saved. */
  constructor(keys: string[]) {
    this.#device = new Shelf(keys.length ? "localStorage" : undefined);
    this.#tab = new Shelf(keys.length ? "sessionStorage" : undefined);
    this.#pointers = keys.map((key) => `current:${key}`);
  }

  /** The slot to resume. Its text is missing if the pointer to it is damaged. */
  current(): Slot | undefined {
    const ids = [this.#tab, this.#device].map((shelf) => shelf.read(this.#pointers[0] ?? ""));
    const [own, shared] = ids.map((id) => (id ? this.#slot(id) : undefined));
    return own?.text ? own : shared;
  }

  all(): Slot[] {
    return this.#device.list("match:").map((id) => this.#slot(id));
  }

  isInPlay(slot: Slot): boolean {
    return slot.id === this.#inPlay?.id;
  }

  /** Notes that this slot's match is the one in play. */
  resume(key: number, slot: Slot): void {
    this.adopt(key, slot);
    this.#inPlay = slot;
  }

  /** Notes that the sitting has opened this slot's match. */
  adopt(key: number, slot: Slot): void {
    this.#slots.set(key, slot);
  }

  /** If another tab has played on in the slot, this tab's match goes on as a copy. */
  save(key: number, text: string): Outcome {
    const slot = this.#slots.get(key) ?? { id: newId(), text: null };
    this.resume(key, slot);
    const stored = this.#slot(slot.id).text;
    const isTaken = stored !== null && stored !== slot.text && stored !== text;
    const id = isTaken ? newId() : slot.id;
    if (!this.#device.write(`match:${id}`, text)) return "refused";
    Object.assign(slot, { id, text });
    this.#pointers.forEach((pointer) => this.#tab.write(pointer, id));
    if (!this.#pointers.every((pointer) => this.#device.write(pointer, id))) return "refused";
    return isTaken ? "copied" : "saved";
  }

  /** Rewrites a match that may no longer be the current one, unless it has been changed or deleted since. */
  amend(key: number, text: string): void {
    const slot = this.#slots.get(key);
    if (slot?.text && this.#slot(slot.id).text === slot.text && this.#device.write(`match:${slot.id}`, text))
      slot.text = text;
  }

  forget(key: number): void {
    const slot = this.#slots.get(key);
    if (slot) this.remove(slot);
  }

  /** Deletes a match, unless another tab has changed it since. */
  remove({ id, text }: Slot): void {
    if (this.#slot(id).text !== text) return;
    this.#device.remove(`match:${id}`);
    const pointers = this.#device.list("current:").map((key) => `current:${key}`);
    pointers.filter((pointer) => this.#device.read(pointer) === id).forEach((pointer) => this.#device.remove(pointer));
  }

  #slot(id: string): Slot {
    return { id, text: this.#device.read(`match:${id}`) };
  }
}

function newId(): string {
  return [Date.now(), ...crypto.getRandomValues(new Uint32Array(1))].map((part) => part.toString(36)).join("-");
}
