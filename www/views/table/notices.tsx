// What the player is told besides the play: one notice at a time.

import type { JSX } from "preact";
import type { AppNotice, Fault } from "../../generated/app.js";
import { LANGUAGES, type Words } from "../../strings/index.js";
import { IconButton } from "../widgets/icon.js";

type Subject = AppNotice | "settingsSetAside" | "journalNotSaved" | "notLoaded" | "notImported" | "cutShort";

/** A notice stays until it is dismissed, or no longer holds. */
export type Notice = { fault?: Fault; line?: number } & ({ about: Subject } | { attribute: string });

export function isAbout(notice: Notice | undefined, subject: Subject): boolean {
  return notice !== undefined && "about" in notice && notice.about === subject;
}

export function NoticeBar(props: {
  words: Words;
  notice?: Notice;
  onDismiss: () => void;
  onStartAgain: () => void;
}): JSX.Element {
  const { words, notice, onDismiss, onStartAgain } = props;
  const isOffer = isAbout(notice, "resumedProblem");
  return (
    <div class="notice" role={isOffer ? "note" : "alert"}>
      {notice && (
        <p>
          {"about" in notice ? words[notice.about] : LANGUAGES[words.code].badAttribute(notice.attribute)}
          {notice.fault && (
            <small>
              {[notice.line && words.line?.(notice.line), words.fault?.(notice.fault)].filter(Boolean).join(": ")}
            </small>
          )}
        </p>
      )}
      {isOffer && (
        <button name="start-again" onClick={onStartAgain}>
          {words.startAgain}
        </button>
      )}
      {notice && <IconButton icon="close" label={words.close} onClick={onDismiss} />}
    </div>
  );
}
