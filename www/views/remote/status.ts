// Puts the client's statuses into words.

import type { MatchSummary } from "../../generated/app.js";
import type { Awaits, ChannelView } from "../../generated/remote.js";
import type { Words } from "../../strings/index.js";
import { nameOf } from "../../strings/phrases.js";
import type { RemoteWords } from "../../strings/remote.js";

export function statusText(words: RemoteWords, { error, state }: ChannelView, isAtResult = false): string | undefined {
  if (error) return words.remoteErrors[error];
  const status = isAtResult ? state?.statusAtResult : state?.status;
  return status ? words.remoteStatuses[status] : undefined;
}

/** The status of an invitation's latest match, for its row in the list of matches. */
export function rowText(
  words: Words & RemoteWords,
  { error, state }: ChannelView,
  summary: MatchSummary,
): string | undefined {
  if (error || !state) return error ? words.cannotGoOn : undefined;
  const friendsTurn = words.turn(nameOf(words, summary.names[1]));
  return {
    invited: words.invited,
    playersTurn: words.turn(),
    friendsTurn,
    friendsTurnOnceLinkIsSent: words.onceLinkIsSent(friendsTurn),
    unsent: words.remoteStatuses.unsent,
    rematchAsked: words.remoteStatuses.rematchAsked,
    rematchOffered: words.awaitsRematch,
    ended: summary.isOver ? undefined : words.hasEnded,
  }[state.rowStatus];
}

/** The line that calls the player to a match that is not in view. */
export function alertText(words: Words & RemoteWords, awaits: Awaits): string {
  if (awaits === "player") return words.turn();
  return awaits === "playersRematch" ? words.remoteStatuses.rematchAsked : words.hasEnded;
}
