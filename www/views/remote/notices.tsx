// What stands by the board in a match with a distant friend: the link to send, a phrase, or what has been refused.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Awaits, ChatPhrase } from "../../generated/remote.js";
import type { Name } from "../../generated/app.js";
import { nameOf } from "../../strings/phrases.js";
import { IconButton } from "../widgets/icon.js";
import { LinkField } from "./controls.js";
import type { Channel, ChannelError } from "../../platform/remote/channel.js";
import type { Deps } from "./deps.js";
import { alertText, needsLink, statusOf } from "./status.js";

export interface Notices {
  phrase?: { phrase: ChatPhrase; isOwn: boolean };
  error?: ChannelError;
  /** A match that is not in view waits for the player. */
  waitingMatch?: { channel: Channel; name: Name; awaits: Awaits };
}

interface Props {
  deps: Deps;
  notices: Notices;
  /** Whether the match is on show, and whether a dialog has the link. */
  isPlaying: boolean;
  isLinkInDialog: boolean;
  onNotices: (changes: Notices) => void;
}

export function LinkAndNotices({
  deps,
  notices: { phrase, error, waitingMatch },
  isPlaying,
  isLinkInDialog,
  onNotices,
}: Props): JSX.Element {
  const { words, remoteMatches, actions, linkTo } = deps;
  const { channel } = remoteMatches;
  // A receipt is not worth sending by hand, so the field keeps the last link that was.
  const last = useRef("");
  const report = channel?.report;
  if (report && (report.delivery !== "received" || report.awaits === "guest" || !last.current))
    last.current = linkTo(report.link);
  return (
    <>
      <div class="link-strip" hidden={!(isPlaying && channel && needsLink(channel))}>
        <LinkField words={words} link={last.current} isInvitation={report?.awaits === "guest"} isPart={!isLinkInDialog}>
          <button name="paste-link" onClick={() => actions.open({ kind: "link", text: "" })}>
            {words.paste}
          </button>
        </LinkField>
      </div>
      <div class="remote-notices">
        <div role="alert">
          {error && (
            <div class="remote-notice">
              <p>{words.remoteErrors[error]}</p>
              <IconButton
                icon="close"
                name="dismiss"
                label={words.close}
                onClick={() => onNotices({ error: undefined })}
              />
            </div>
          )}
        </div>
        <div role="status">
          {waitingMatch && (
            <div class="remote-notice waiting-match">
              <p>{`${nameOf(words, waitingMatch.name)}: ${alertText(words, waitingMatch.awaits)}`}</p>
              <button name="go-to-match" onClick={() => void remoteMatches.openMatch(waitingMatch.channel)}>
                {words.open}
              </button>
              <IconButton icon="close" label={words.close} onClick={() => onNotices({ waitingMatch: undefined })} />
            </div>
          )}
          {phrase && <p class={phrase.isOwn ? "chat-phrase own" : "chat-phrase"}>{words.chatPhrases[phrase.phrase]}</p>}
        </div>
      </div>
    </>
  );
}

/** For the result's dialog, which would hide a last link that is still to be sent. */
export function ResultStatus({ deps: { words, remoteMatches, linkTo } }: { deps: Deps }): JSX.Element | null {
  const { channel } = remoteMatches;
  if (!channel?.report || remoteMatches.isTableOld) return null;
  return (
    <>
      <p class="verdict" role="status">
        {statusOf(words, channel, true)}
      </p>
      {needsLink(channel) && channel.report.delivery !== "received" && (
        <LinkField words={words} link={linkTo(channel.report.link)} isInvitation={false} isPart={false} />
      )}
    </>
  );
}
