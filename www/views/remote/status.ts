// Where things stand with the friend, in one sentence that is always true.

import type { Awaits } from "../../generated/remote.js";
import type { MatchSummary } from "../../generated/app.js";
import type { Words } from "../../strings/index.js";
import { nameOf } from "../../strings/phrases.js";
import type { RemoteWords } from "../../strings/remote.js";
import type { Channel } from "../../platform/remote/channel.js";

/** Whether every relay has been tried, and none takes letters. */
export function isCutOff({ relays, isInOtherTab }: Channel): boolean {
  return !isInOtherTab && relays.every(({ standing }) => standing === "unreachable" || standing === "refusing");
}

/** Whether the player may have to send a link, or to paste one, before the match can go on. */
export function needsLink(channel: Channel): boolean {
  const { report } = channel;
  if (!report || channel.error || report.awaits === "player") return false;
  if (report.awaits === "guest" || (report.awaits === "friend" && report.isByLinks)) return true;
  const isStuck = report.delivery === "unsent" ? isCutOff(channel) : channel.isLate;
  return report.delivery !== "received" && (report.isByLinks || report.cameByLink || isStuck);
}

/** Nothing, if the table says enough. `isOver` if it shows a game's result. */
export function statusOf(words: RemoteWords, channel: Channel, isOver = false): string | undefined {
  const { report, error } = channel;
  if (error) return words.remoteErrors[error];
  if (!report || report.awaits === "player") return undefined;
  const { awaits, delivery, purpose, isByLinks } = report;
  if (awaits === "guest") return words.awaitsGuest;
  if (awaits === "playersRematch") return words.rematchAsked;
  const isDeaf =
    !isByLinks && !channel.isInOtherTab && channel.relays.every(({ standing }) => standing === "unreachable");
  if (delivery === "received") {
    if (awaits === "friendsRematch") return words.rematchOffered;
    if (awaits === "nothing" || isOver) return undefined;
    if (isByLinks || isDeaf) return isByLinks ? words.askForLink : words.notListening;
    return purpose === "turn" ? words.received : undefined;
  }
  if (isByLinks) return awaits === "nothing" ? words.sendLastLink : words.sendLink[purpose ?? "seat"];
  if (delivery === "sent") return isDeaf ? words.sentNotListening : words.sent;
  return isCutOff(channel) ? words.cutOff : words.unsent;
}

/** The same for a line's latest match, in the list of matches. */
export function summaryOf(
  words: Words & RemoteWords,
  { report, error }: Channel,
  summary: MatchSummary,
): string | undefined {
  if (error || !report) return error && words.cannotGoOn;
  const { awaits, delivery, isByLinks } = report;
  const isUnsent = delivery === "unsent" && !isByLinks;
  const theirs = words.turn(nameOf(words, summary.names[1]));
  return {
    guest: words.invited,
    player: words.turn(),
    friend: isUnsent ? words.unsent : delivery === "unsent" ? words.onceLinkIsSent(theirs) : theirs,
    playersRematch: words.rematchAsked,
    friendsRematch: isUnsent ? words.unsent : words.awaitsRematch,
    nothing: isUnsent ? words.unsent : summary.isOver ? undefined : words.hasEnded,
  }[awaits];
}

/** What calls the player to a match that is not in view. */
export function alertText(words: Words & RemoteWords, awaits: Awaits): string {
  return awaits === "player" ? words.turn() : awaits === "playersRematch" ? words.rematchAsked : words.hasEnded;
}
