// Play by keys. They are heard only from inside the element.

import type { Part } from "../generated/table.js";

/** By the key's place, so that they work with an Arabic layout too. */
const SHORTCUTS: Record<string, Part> = {
  KeyR: "roll",
  KeyU: "undo",
  Backspace: "undo",
  KeyC: "confirm",
  KeyH: "hint",
};
const ARROWS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export interface Keys {
  isReview: boolean;
  /** Gives whether there was such a button to press. */
  press: (part: Part) => boolean;
  letGo: () => void;
}

/** Takes a key that was pressed inside `root`. Gives whether it was used. */
export function handleKey(event: KeyboardEvent, root: HTMLElement, { isReview, press, letGo }: Keys): boolean {
  const focused = event.target as HTMLElement;
  if (event.altKey) return false;
  if (event.ctrlKey || event.metaKey) return event.code === "KeyZ" && press("undo");
  const part = SHORTCUTS[event.code];
  if (part) return !event.repeat && press(part);
  if (event.key === "Escape") letGo();
  const arrow = ARROWS[event.key];
  if (!arrow || focused.matches("input")) return false;
  if (isReview && arrow[0] && !focused.matches(".place")) {
    return press(arrow[0] > 0 === (root.dir === "ltr") ? "forward" : "previous");
  }
  travel([...root.querySelectorAll<HTMLElement>(".place")], focused, arrow);
  return true;
}

/** Moves the focus to the nearest place that way on the screen, whichever way the board is turned. */
function travel(places: HTMLElement[], from: HTMLElement, [x, y]: [number, number]): void {
  const cost = (to: HTMLElement): number => {
    if (!places.includes(from)) return to.matches(".movable") ? 0 : 1;
    const right = to.offsetLeft - from.offsetLeft + (to.offsetWidth - from.offsetWidth) / 2;
    const down = to.offsetTop - from.offsetTop + (to.offsetHeight - from.offsetHeight) / 2;
    const along = right * x + down * y;
    // Sideways, what counts is the gap between the two boxes, so the long bar lies in line with both rows.
    const reach = (x ? from.offsetHeight + to.offsetHeight : from.offsetWidth + to.offsetWidth) / 2;
    const aside = Math.abs(x ? down : right);
    return along > 2 && aside < reach - 2 ? along + aside / 100 : Infinity;
  };
  const nearest = places.reduce((best, place) => (cost(place) < cost(best) ? place : best));
  if (cost(nearest) < Infinity) nearest.focus({ preventScroll: true });
}
