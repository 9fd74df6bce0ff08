// A button that has just changed under a finger or the focus does not fire until its cooldown is over.

import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Longer than the gap in a double click, and shorter than anyone takes to read a new label and press it. */
export const COOLDOWN_MS = 400;
/** How soon and how near the second click of a double one ends. */
const REPEAT_MS = 500;
const REPEAT_PIXELS = 24;

/** Whether `meaning` has changed in the last moment. With `isNew`, its first value counts as a change. */
export function useCooldown(meaning: unknown, { isNew = false, milliseconds = COOLDOWN_MS } = {}): boolean {
  // An object for each change, so that one that goes and comes back is still noticed.
  const latest = useRef({ meaning });
  if (latest.current.meaning !== meaning) latest.current = { meaning };
  const change = latest.current;
  const [cooled, setCooled] = useState(isNew ? undefined : change);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setCooled(change), milliseconds);
    return () => clearTimeout(timer);
  }, [change, milliseconds]);
  return cooled !== change;
}

/** The props of a button that may be cooling down. It keeps the focus and its looks, and a host's script can still press it. */
export function unlessCoolingDown(
  isCoolingDown: boolean,
  press: () => void,
): { "aria-disabled"?: true; onClick: (event: Event) => void } {
  const onClick = (event: Event): void => {
    if (!isCoolingDown || !event.isTrusted) press();
  };
  return { "aria-disabled": isCoolingDown || undefined, onClick };
}

/** Drops the second half of a double click if the first has put something else under it, and a held key's repeats. */
export function dropRepeatedPresses(frame: HTMLElement, signal: AbortSignal): void {
  let last: { click: MouseEvent; control: Element | null; wasInDialog: boolean } | undefined;
  const isRepeat = (event: MouseEvent, control: Element | null): boolean => {
    if (!last || !event.isTrusted || control === last.control) return false;
    const { timeStamp, clientX, clientY } = last.click;
    const isNear = Math.hypot(event.clientX - clientX, event.clientY - clientY) < REPEAT_PIXELS;
    // The board acts on the pointer, whose events do not count the clicks.
    const isSecond = event.detail > 1 || (last.wasInDialog && control?.matches(".surface") === true);
    return isNear && isSecond && event.timeStamp - timeStamp < REPEAT_MS;
  };
  const onPress = (event: MouseEvent): void => {
    const target = event.target as Element;
    const control = target.closest(".surface") ?? target.closest("label, button, a, summary");
    if (isRepeat(event, control)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === "click") {
      last = event.detail ? { click: event, control, wasInDialog: target.closest(".backdrop") !== null } : undefined;
    }
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const pressesButton = event.key === "Enter" || (event.key === " " && (event.target as Element).matches("button"));
    if (event.repeat && pressesButton) event.preventDefault();
  };
  for (const type of ["pointerdown", "click"] as const)
    frame.addEventListener(type, onPress, { capture: true, signal });
  frame.addEventListener("keydown", onKeyDown, { capture: true, signal });
}
