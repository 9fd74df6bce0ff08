// What is happening, in a place of fixed size. Words that are too long for it are set smaller.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Panel } from "../../generated/app.js";
import type { Words } from "../../strings/index.js";
import { say } from "../../strings/phrases.js";

/** A status of up to this many letters never overflows, so most turns need no measuring. */
const SURE_TO_FIT = 36;
const SHRINKINGS = [0.9, 0.8, 0.72];

export function Status({ words, panel, ...props }: { words: Words; panel: Panel; detail?: string }): JSX.Element {
  const [headline, note] = [say(words, panel.headline), say(words, panel.note)];
  const detail = props.detail ?? say(words, panel.detail);
  const box = useRef<HTMLDivElement>(null);
  const text = `${headline}${note}${detail}`;
  useLayoutEffect(() => {
    const { current } = box;
    current?.style.removeProperty("--shrink");
    if (!current || text.length <= SURE_TO_FIT) return;
    for (const shrink of SHRINKINGS) {
      if (current.scrollHeight <= current.clientHeight + 2) break;
      current.style.setProperty("--shrink", String(shrink));
    }
  }, [text]);
  return (
    <div class="status" part="status" tabIndex={-1} ref={box}>
      <p class="headline">
        <span>{headline}</span>
        <small>{note || undefined}</small>
      </p>
      <p class={`detail${panel.isWarning ? " warning" : ""}`}>{detail}</p>
    </div>
  );
}
