// A button that has just changed under a finger or the focus does not fire.

import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Longer than the gap in a double click, and shorter than anyone takes to read a new label and press it. */
export const REST_MS = 400;

/** Whether `meaning` has changed in the last moment. With `isNew`, its first value counts as a change. */
export function useRest(meaning: unknown, { isNew = false, milliseconds = REST_MS } = {}): boolean {
  // An object for each change, so that one that goes and comes back is still noticed.
  const latest = useRef({ meaning });
  if (latest.current.meaning !== meaning) latest.current = { meaning };
  const change = latest.current;
  const [rested, setRested] = useState(isNew ? undefined : change);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setRested(change), milliseconds);
    return () => clearTimeout(timer);
  }, [change, milliseconds]);
  return rested !== change;
}

/** The props of a button that may be resting. It keeps the focus and its looks. */
export function unlessResting(
  isResting: boolean,
  onClick: () => void,
): { "aria-disabled"?: true; onClick?: () => void } {
  return isResting ? { "aria-disabled": true } : { onClick };
}

/** Drops the second click of a double one if the first has put another control under it, and a held Enter's repeats. */
export function guardAgainstEchoes(frame: HTMLElement, signal: AbortSignal): void {
  let pressed: Element | null = null;
  const onClick = (event: MouseEvent): void => {
    const [before, target] = [pressed, event.target as Element];
    pressed = target.closest(".surface, label, button, a, summary");
    if (event.detail < 2 || pressed === before) return;
    event.preventDefault();
    event.stopPropagation();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  };
  frame.addEventListener("click", onClick, { capture: true, signal });
  frame.addEventListener("keydown", onKeyDown, { capture: true, signal });
}
