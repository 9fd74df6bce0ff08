// An embed does nothing to a reader who only passes by. Our own page is attended from the start.

import type { App } from "#app-wasm";
import type { Matches } from "../platform/storage/matches.js";
import { faultOf } from "../platform/faults.js";

/** Calls `attend` at the first tap, click or key. A swipe across the game and a Tab through it are none. */
export function awaitAttention(frame: HTMLElement, attend: () => void, closed: AbortSignal): void {
  let isAttended = false;
  const listener = (event: Event): void => {
    if (isAttended || (event instanceof KeyboardEvent && PASSING_KEYS.test(event.key))) return;
    isAttended = true;
    attend();
  };
  for (const type of ["pointerup", "click", "keydown"])
    frame.addEventListener(type, listener, { capture: true, signal: closed });
}

const PASSING_KEYS = /^(Tab|Shift|Page)/;

/** Has the matches counted, and those judged that were closed before they could be. */
export function takeStock(app: App, matches: Matches): void {
  for (const slot of matches.all()) {
    if (!app.survey(slot.text) || matches.isInPlay(slot.id)) continue;
    // One that is damaged is reported when it is opened.
    faultOf(() => matches.adopt(app.rate(slot.text), slot));
  }
}
