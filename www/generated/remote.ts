// Generated from the Rust source by scripts/types. Do not edit.

import type { GameOptions, Side } from "./engine.js";

export type { GameOptions, Side };

export const SAYINGS = ["hello","wellPlayed","whatLuck","badDice","takeYourTime","teaIsCold","backSoon","goodGame"] as const;

export type Arrival = { trouble: Trouble | null, saying: Saying | null,
/**
 * Whether the sender lacks something that this player's letter has, if only a receipt.
 */
wantsAnswer: boolean, };

export type Awaits = "guest" | "player" | "friend" | "playersRematch" | "friendsRematch" | "nothing";

/**
 * What a player says on inviting or joining.
 */
export type Choices = { name: string, relays: Array<string>, isByLinks: boolean, };

/**
 * What can be told of a parcel without any secret.
 */
export type Contents = {
/**
 * Of the correspondence that it belongs to.
 */
address: string,
/**
 * Nothing, for a letter.
 */
proposal: Proposal | null, };

/**
 * Of this player's last word.
 */
export type Delivery = "unsent" | "sent" | "received";

/**
 * What this player's last word is for.
 */
export type Errand = "seat" | "turn" | "askingForDice" | "givingDice";

/**
 * An invitation, as the guest is shown it.
 */
export type Proposal = { options: GameOptions,
/**
 * The guest's.
 */
side: Side, host: string, relays: Array<string>, isByLinks: boolean, };

export type Report = { address: string,
/**
 * Of the match that the player sits at.
 */
seed: string,
/**
 * The fragment of the link to send now: the invitation, and then the letter.
 */
link: string, edition: number, delivery: Delivery,
/**
 * Nothing, if the friend has spoken since.
 */
errand: Errand | null, awaits: Awaits,
/**
 * Those to connect to, unless `is_by_links`.
 */
relays: Array<string>, isByLinks: boolean, cameByLink: boolean,
/**
 * The tags of the letters to this player, and of those to the friend.
 */
inbox: string, outbox: string, };

/**
 * The café's phrases, which each reader gets in their own language.
 */
export type Saying = "hello" | "wellPlayed" | "whatLuck" | "badDice" | "takeYourTime" | "teaIsCold" | "backSoon" | "goodGame";

export type Trouble = "noLink" | "cutShort" | "damaged" | "tooLarge" | "newer" | "unknown" | "own" | "stale" | "ahead" | "forged" | "illegal" | "secondVersion" | "seatTaken" | "intruder" | "spent" | "badRelay" | "noRandomness";
