// A question that is answered by going ahead or going back.

import type { ComponentChildren, JSX } from "preact";
import { Frame } from "../ui/frame.js";

type Props = Record<"title" | "yes" | "no", string> &
  Record<"onYes" | "onNo", () => void> & { children: ComponentChildren };

export function Ask({ title, yes, no, onYes, onNo, children }: Props): JSX.Element {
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
      {children}
    </Frame>
  );
}
