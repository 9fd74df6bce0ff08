// An embed stores nothing and announces nothing to a reader who only passes by.

const PASSING_KEYS = /^(Tab|Shift|Page)/;

/** Calls `onInteraction` at the first tap, click or key. A swipe across the game or a Tab through it does not count. */
export function awaitInteraction(frame: HTMLElement, onInteraction: () => void, closed: AbortSignal): void {
  let hasInteracted = false;
  const listener = (event: Event): void => {
    if (hasInteracted || (event instanceof KeyboardEvent && PASSING_KEYS.test(event.key))) return;
    hasInteracted = true;
    onInteraction();
  };
  for (const type of ["pointerup", "click", "keydown"]) {
    frame.addEventListener(type, listener, { capture: true, signal: closed });
  }
}
