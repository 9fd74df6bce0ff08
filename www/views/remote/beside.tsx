// What stands by the board in a match with a distant friend: the link to send, a phrase, or what has been refused.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Awaits, Saying } from "../../generated/remote.js";
import type { Name } from "../../generated/app.js";
import { nameOf } from "../../strings/phrases.js";
import { IconButton } from "../widgets/icon.js";
import { LinkField } from "./controls.js";
import type { Line, Mishap } from "./line.js";
import type { Means } from "./means.js";
import { callOf, needsLink, statusOf } from "./status.js";

export interface Remarks {
  saying?: { saying: Saying; isOwn: boolean };
  mishap?: Mishap;
  /** A match that is not in view waits for the player. */
  summons?: { line: Line; name: Name; awaits: Awaits };
}

interface Props {
  means: Means;
  remarks: Remarks;
  /** Whether the match is on show, and whether a dialog has the link. */
  isPlaying: boolean;
  isLinkInDialog: boolean;
  onRemark: (changes: Remarks) => void;
}

export function Beside({
  means,
  remarks: { saying, mishap, summons },
  isPlaying,
  isLinkInDialog,
  onRemark,
}: Props): JSX.Element {
  const { words, office, actions, linkTo } = means;
  const { line } = office;
  // A receipt is not worth sending by hand, so the field keeps the last link that was.
  const last = useRef("");
  const report = line?.report;
  if (report && (report.delivery !== "received" || report.awaits === "guest" || !last.current))
    last.current = linkTo(report.link);
  return (
    <>
      <div class="link-strip" hidden={!(isPlaying && line && needsLink(line))}>
        <LinkField words={words} link={last.current} isInvitation={report?.awaits === "guest"} isPart={!isLinkInDialog}>
          <button name="paste-link" onClick={() => actions.open({ kind: "link", text: "" })}>
            {words.paste}
          </button>
        </LinkField>
      </div>
      <div class="remarks">
        <div role="alert">
          {mishap && (
            <div class="mishap">
              <p>{words.mishaps[mishap]}</p>
              <IconButton
                icon="close"
                name="dismiss"
                label={words.close}
                onClick={() => onRemark({ mishap: undefined })}
              />
            </div>
          )}
        </div>
        <div role="status">
          {summons && (
            <div class="mishap summons">
              <p>{`${nameOf(words, summons.name)}: ${callOf(words, summons.awaits)}`}</p>
              <button name="go-to-match" onClick={() => office.sitAt(summons.line)}>
                {words.open}
              </button>
              <IconButton icon="close" label={words.close} onClick={() => onRemark({ summons: undefined })} />
            </div>
          )}
          {saying && <p class={saying.isOwn ? "saying own" : "saying"}>{words.sayings[saying.saying]}</p>}
        </div>
      </div>
    </>
  );
}

/** For the result's dialog, which would hide a last link that is still to be sent. */
export function Reminder({ means: { words, office, linkTo } }: { means: Means }): JSX.Element | null {
  const { line } = office;
  if (!line?.report || office.isTableOld) return null;
  return (
    <>
      <p class="verdict" role="status">
        {statusOf(words, line, true)}
      </p>
      {needsLink(line) && line.report.delivery !== "received" && (
        <LinkField words={words} link={linkTo(line.report.link)} isInvitation={false} isPart={false} />
      )}
    </>
  );
}
