// A question that is answered by going ahead or going back.

import type { JSX } from "preact";
import { Frame } from "../ui/frame.js";

type Props = Record<"title" | "question" | "yes" | "no", string> & Record<"onYes" | "onNo", () => void>;

export function Ask({ title, question, yes, no, onYes, onNo }: Props): JSX.Element {
  const footer = (
    <>
      <button name="no" data-first onClick={onNo}>
        {no}
      </button>
      <button name="yes" class="primary" onClick={onYes}>
        {yes}
      </button>
    </>
  );
  return (
    <Frame kind="ask" title={title} footer={footer}>
      <p>{question}</p>
    </Frame>
  );
}
