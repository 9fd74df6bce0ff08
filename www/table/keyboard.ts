// Play by keys. They are heard only from inside the element, and the focus follows the play.

import type { View } from "#wasm";
import type { App } from "../element/app.js";
import type { Part } from "./panel.js";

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

export class Keyboard {
  readonly #app: App;
  readonly #root: HTMLElement;
  /** Whether the last input was by key or screen reader, and not by pointer. */
  #isInUse = false;
  #wasPlacing = false;

  constructor(app: App, root: HTMLElement) {
    this.#app = app;
    this.#root = root;
    root.addEventListener("pointerdown", () => (this.#isInUse = false), true);
    root.addEventListener("click", (event) => (this.#isInUse ||= event.detail === 0), true);
    root.addEventListener("keydown", (event) => {
      this.#isInUse = true;
      if (this.#handle(event)) event.preventDefault();
    });
  }

  /** Updates the page, and then moves the focus on if what had it is no longer of use. */
  keepingFocus(view: View, update: () => void): void {
    const { panel, dialogs } = this.#app;
    const [focused, wasPlacing] = [this.#focused, this.#wasPlacing];
    const wasPlayable = focused?.matches(".movable, .target");
    update();
    this.#wasPlacing = view.places.some((place) => place.isSelected);
    if (!focused || dialogs.isOpen) return;
    const isLost = !focused.isConnected || focused.matches(":disabled, [hidden]");
    const hasPicked = this.#wasPlacing && !wasPlacing;
    const isSpent = wasPlayable && !focused.matches(".movable, .target");
    if (!isLost && !(this.#isInUse && (hasPicked || isSpent || focused === panel.element))) return;
    const wanted = this.#isInUse ? [".target", ".movable", ".actions .primary:enabled"] : [];
    const next = wanted.map((selector) => panel.element.querySelector<HTMLElement>(selector)).find(Boolean);
    (next ?? panel.element).focus({ preventScroll: true });
  }

  get #focused(): HTMLElement | null {
    return (this.#root.getRootNode() as ShadowRoot).activeElement as HTMLElement | null;
  }

  #handle(event: KeyboardEvent): boolean {
    const { panel, dialogs, table, activity, words } = this.#app;
    if (dialogs.isOpen) return event.key === "Escape" && (dialogs.back(), true);
    if (event.altKey) return false;
    if (event.ctrlKey || event.metaKey) return event.code === "KeyZ" && panel.press("undo");
    const [part, arrow] = [SHORTCUTS[event.code], ARROWS[event.key]];
    if (part) return !event.repeat && panel.press(part);
    if (event.key === "Escape") this.#app.act(() => table.deselect());
    if (!arrow) return false;
    if (activity.mode === "review" && arrow[0] && !this.#focused?.matches(".place, input")) {
      return panel.press(arrow[0] > 0 === (words.direction === "ltr") ? "forward" : "previous");
    }
    return !this.#focused?.matches("input") && this.#travel(arrow);
  }

  /** Moves to the nearest place that way on the screen, whichever way the board is turned. */
  #travel([x, y]: [number, number]): boolean {
    const places = [...this.#root.querySelectorAll<HTMLElement>(".place")];
    const from = places.find((place) => place === this.#focused);
    const centre = (place: HTMLElement): [number, number] => [
      place.offsetLeft + place.offsetWidth / 2,
      place.offsetTop + place.offsetHeight / 2,
    ];
    const cost = (to: HTMLElement): number => {
      if (!from) return to.matches(".movable") ? 0 : 1;
      const [[fromX, fromY], [toX, toY]] = [centre(from), centre(to)];
      const along = (toX - fromX) * x + (toY - fromY) * y;
      // Sideways, what counts is the gap between the two boxes, so the long bar lies in line with both rows.
      const reach = (x ? from.offsetHeight + to.offsetHeight : from.offsetWidth + to.offsetWidth) / 2;
      const aside = Math.abs(x ? toY - fromY : toX - fromX);
      return along > 2 && aside < reach - 2 ? along + aside / 100 : Infinity;
    };
    const nearest = places.reduce((best, place) => (cost(place) < cost(best) ? place : best));
    if (cost(nearest) < Infinity) nearest.focus({ preventScroll: true });
    return true;
  }
}
