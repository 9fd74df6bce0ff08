// Letters as the events of Nostr (NIP-01). A letter is sealed already, so the signature is only for the relay.

import { etc, hashes, schnorr } from "@noble/secp256k1";
import { sha256 } from "#extras-wasm";

/** A regular kind, which relays store, and which no NIP has taken. */
const KIND = 6565;
/** The newest letter says all, but others may have written under the same tag. */
const HISTORY = 50;

export interface NostrEvent {
  id: string;
  pubkey: string;
  created_at: number;
  kind: number;
  tags: string[][];
  content: string;
  sig: string;
}

hashes.sha256 = (bytes) => sha256(bytes) as Uint8Array<ArrayBuffer>;

export function eventOf(content: string, topic: string, key: Uint8Array): NostrEvent {
  const pubkey = etc.bytesToHex(schnorr.getPublicKey(key));
  // A relay does not pass on again an event that it has, so each must differ.
  const tags = [
    ["t", topic],
    ["salt", etc.bytesToHex(crypto.getRandomValues(new Uint8Array(4)))],
  ];
  const time = Math.floor(Date.now() / 1000);
  const id = sha256(new TextEncoder().encode(JSON.stringify([0, pubkey, time, KIND, tags, content])));
  const sig = etc.bytesToHex(schnorr.sign(id, key));
  return { id: etc.bytesToHex(id), pubkey, created_at: time, kind: KIND, tags, content, sig };
}

export function filterFor(topic: string): object {
  return { kinds: [KIND], "#t": [topic], limit: HISTORY };
}

/** A relay's frame as a list, which is empty if it is none. */
export function readFrame(data: unknown): unknown[] {
  try {
    const frame: unknown = JSON.parse(data as string);
    return Array.isArray(frame) ? frame : [];
  } catch {
    return [];
  }
}

export function isEvent(value: unknown): value is Pick<NostrEvent, "id" | "content" | "created_at"> {
  const event = value as Partial<NostrEvent> | null | undefined;
  return typeof event?.id === "string" && typeof event.content === "string" && typeof event.created_at === "number";
}
