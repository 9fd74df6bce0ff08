// An embed's live preview. It is also the embed's check: what starts here starts on the author's page.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Fault, TurnId } from "../../generated/app.js";
import { LiveElement } from "./live-element.js";
import { childrenOf, type Embed } from "./snippet.js";
import type { ShareWords } from "./words.js";

interface Refusal {
  attribute?: string;
  /** `undefined` if something could not be fetched. */
  fault?: Fault;
}

interface Preview {
  preview: JSX.Element | undefined;
  isReady: boolean;
  /** Why the embed does not start. */
  problem: string | undefined;
  /** The turn that a replay is at. */
  turn: TurnId | undefined;
}

export function usePreview(words: ShareWords, embed: Embed | undefined, firstDecision?: number): Preview {
  const [lastStart, setLastStart] = useState<{ identity: string; refusal?: Refusal }>();
  const [turn, setTurn] = useState<TurnId>();
  // The preview is never saved, whatever the snippet says.
  const attributes: Embed["attributes"] = { ...embed?.attributes, "storage-key": "none" };
  const identity = JSON.stringify([attributes, embed?.match]);
  const start = embed && lastStart?.identity === identity ? lastStart : undefined;
  const refusal = start?.refusal;
  // An author who is half way through typing an answer must still see the board.
  const isAnswerLeftOut = refusal?.attribute === "answer";
  if (isAnswerLeftOut) delete attributes.answer;
  const onEvent = (type: string, detail: unknown): void => {
    if (type === "ready" && !isAnswerLeftOut) setLastStart({ identity });
    if (type === "refused") setLastStart({ identity, refusal: detail as Refusal });
    if (type === "step") setTurn(detail as TurnId);
  };
  return {
    preview: embed && (
      <LiveElement
        // An element reads the match inside it only as it starts.
        key={embed.match}
        class="preview"
        attributes={{ ...attributes, ...embed.looks }}
        content={childrenOf(embed)}
        firstDecision={firstDecision}
        onEvent={onEvent}
      />
    ),
    isReady: start !== undefined && !refusal,
    problem: refusal && (refusal.fault ? words.fault(refusal.fault) : words.notFetched),
    turn,
  };
}
