// A question that is answered by going ahead or going back.

import type { ComponentChildren, JSX } from "preact";
import { BODY, Frame } from "./frame.js";
import { unlessCoolingDown, useCooldown } from "./cooldown.js";

type Props = Record<"title" | "yes" | "no", string> &
  Record<"onYes" | "onNo", () => void> & { isRisky?: boolean; children: ComponentChildren };

export function Ask({ title, yes, no, onYes, onNo, isRisky, children }: Props): JSX.Element {
  const isCoolingDown = useCooldown(undefined, { isNew: true });
  const footer = (
    <>
      <button name="no" data-first aria-describedby={BODY} onClick={onNo}>
        {no}
      </button>
      <button name="yes" class={isRisky ? undefined : "primary"} {...unlessCoolingDown(isCoolingDown, onYes)}>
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
