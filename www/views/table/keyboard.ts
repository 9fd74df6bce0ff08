// Play by keys. They are heard only from inside the element.

import type { Part } from "../../generated/app.js";
import { COOLDOWN_MS } from "../widgets/cooldown.js";

/** The shortcuts go by the key's place, so that they work with an Arabic layout too. */
const SHORTCUTS: Record<string, Part> = {
  KeyR: "roll",
  KeyU: "undo",
  Backspace: "undo",
  KeyC: "confirm",
  KeyH: "hint",
  KeyD: "double",
  KeyY: "take",
  KeyN: "drop",
};
const ARROWS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export interface Keys {
  isReview: boolean;
  isInDialog: boolean;
  press: (part: Part) => void;
  deselect: () => void;
  leaveDialog: () => void;
}

/** The key that last pressed a button, and when. */
let last = { code: "", time: -Infinity };

/** Takes any event of a key inside the root. The page around hears none that is the game's, whether or not it did anything. */
export function handleKey(event: KeyboardEvent, keys: Keys): void {
  const focused = event.target as HTMLElement;
  const action = actionOf(event, focused, keys);
  const pressesButton = focused.matches("button") && ["Enter", " "].includes(event.key);
  if (action ?? (keys.isInDialog || focused.matches("input, select") || pressesButton)) event.stopPropagation();
  if (!action || event.type !== "keydown") return;
  event.preventDefault();
  action();
}

function actionOf(event: KeyboardEvent, focused: HTMLElement, keys: Keys): (() => void) | undefined {
  const { isReview, isInDialog, press, deselect, leaveDialog } = keys;
  if (event.key === "Escape") return isInDialog ? leaveDialog : deselect;
  if (isInDialog || event.altKey || focused.matches("select") || !focused.closest(".root")) return undefined;
  const isChord = event.ctrlKey || event.metaKey;
  if (isChord && event.code !== "KeyZ") return undefined;
  const part = isChord ? "undo" : SHORTCUTS[event.code];
  if (part) return () => isRepeat(event, part) || press(part);
  const arrow = ARROWS[event.key];
  if (!arrow || focused.matches("input") || (arrow[1] && focused.closest(".notes, .study"))) return undefined;
  const root = event.currentTarget as HTMLElement;
  if (isReview && arrow[0] && !event.shiftKey) {
    return () => press(arrow[0] > 0 === (root.dir === "ltr") ? "forward" : "previous");
  }
  return () => moveFocus([...root.querySelectorAll<HTMLElement>(".place")], focused, arrow);
}

/** A held key presses once, and a second End turn or Double at once would skip the tutor. */
function isRepeat({ code, timeStamp, repeat }: KeyboardEvent, part: Part): boolean {
  const isAgain = code === last.code && timeStamp - last.time < COOLDOWN_MS;
  last = { code, time: timeStamp };
  return repeat || (["confirm", "double", "take", "drop"].includes(part) && isAgain);
}

/** Moves the focus to the nearest place that way on the screen, whichever way the board is turned. */
function moveFocus(places: HTMLElement[], from: HTMLElement, [x, y]: [number, number]): void {
  const cost = (to: HTMLElement): number => {
    if (!places.includes(from)) return to.matches(".movable") ? 0 : 1;
    const right = to.offsetLeft - from.offsetLeft + (to.offsetWidth - from.offsetWidth) / 2;
    const down = to.offsetTop - from.offsetTop + (to.offsetHeight - from.offsetHeight) / 2;
    const along = right * x + down * y;
    // Sideways, what counts is the gap between the two boxes, so the long bar lies in line with both rows.
    const reach = (x ? from.offsetHeight + to.offsetHeight : from.offsetWidth + to.offsetWidth) / 2;
    const note = Math.abs(x ? down : right);
    return along > 2 && note < reach - 2 ? along + note / 100 : Infinity;
  };
  const nearest = places.reduce((best, place) => (cost(place) < cost(best) ? place : best));
  if (cost(nearest) < Infinity) nearest.focus({ preventScroll: true });
}
