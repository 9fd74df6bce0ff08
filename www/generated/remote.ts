// Generated from the Rust source by scripts/types. Do not edit.

import type { GameOptions, Side } from "./engine.js";

export type { GameOptions, Side };

export const CHAT_PHRASES = ["hello","wellPlayed","whatLuck","badDice","takeYourTime","teaIsCold","backSoon","goodGame"] as const;

export type Arrival = { error: RemoteError | null, phrase: ChatPhrase | null,
/**
 * Whether the sender lacks something that this player's letter has, if only a receipt.
 */
wantsAnswer: boolean, };

export type Awaits = "guest" | "player" | "friend" | "playersRematch" | "friendsRematch" | "nothing";

/**
 * The café's phrases, which each reader gets in their own language.
 */
export type ChatPhrase = "hello" | "wellPlayed" | "whatLuck" | "badDice" | "takeYourTime" | "teaIsCold" | "backSoon" | "goodGame";

/**
 * What a player says on inviting or joining.
 */
export type Choices = { name: string, relays: Array<string>, isByLinks: boolean, };

/**
 * Of this player's last word.
 */
export type Delivery = "unsent" | "sent" | "received";

/**
 * What can be told of a parcel without any secret.
 */
export type LinkInfo = {
/**
 * Of the correspondence that it belongs to.
 */
address: string,
/**
 * Nothing, for a letter.
 */
proposal: Proposal | null, };

/**
 * An invitation, as the guest is shown it.
 */
export type Proposal = { options: GameOptions,
/**
 * The guest's.
 */
side: Side, host: string, relays: Array<string>, isByLinks: boolean, };

/**
 * What this player's last word is for.
 */
export type Purpose = "seat" | "turn" | "askingForDice" | "givingDice";

export type RemoteError = "noLink" | "cutShort" | "damaged" | "tooLarge" | "newer" | "unknown" | "ownLink" | "stale" | "ahead" | "forged" | "illegal" | "secondVersion" | "seatTaken" | "intruder" | "chainUsedUp" | "badRelay" | "noRandomness";

export type Report = { address: string,
/**
 * Of the match that the player sits at.
 */
seed: string,
/**
 * The fragment of the link to send now: the invitation, and then the letter.
 */
link: string, revision: number, delivery: Delivery,
/**
 * Nothing, if the friend has spoken since.
 */
purpose: Purpose | null, awaits: Awaits,
/**
 * Those to connect to, unless `is_by_links`.
 */
relays: Array<string>, isByLinks: boolean, cameByLink: boolean,
/**
 * The tags of the letters to this player, and of those to the friend.
 */
inbox: string, outbox: string, };
