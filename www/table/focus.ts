// Keeps the focus on what is of use as the screen changes. It is never taken from the page around.

const PLAYABLE = ".movable, .target";

export class Focus {
  readonly #frame: HTMLElement;
  /** Whether the last input was by key or screen reader, and not by pointer. */
  #isByKeys = false;
  /** What had the focus before the first dialog. */
  #opener: HTMLElement | null = null;

  constructor(frame: HTMLElement, signal: AbortSignal) {
    this.#frame = frame;
    const options = { capture: true, signal };
    frame.addEventListener("pointerdown", () => (this.#isByKeys = false), options);
    frame.addEventListener("click", (event) => (this.#isByKeys ||= event.detail === 0), options);
    frame.addEventListener("keydown", () => (this.#isByKeys = true), options);
    // Even where there was nothing to let go of, Escape leads to what comes next.
    frame.addEventListener("keydown", (event) => event.key === "Escape" && this.around(() => {}), { signal });
  }

  /** Draws, and then moves the focus on if what had it is no longer of use. */
  around(draw: () => void): void {
    const focused = (this.#frame.getRootNode() as ShadowRoot).activeElement as HTMLElement | null;
    const oldDialog = this.#find(".veil > *");
    const wasPlacing = this.#find(".target");
    const wasPlayable = focused?.matches(PLAYABLE);
    draw();
    const dialog = this.#find(".veil > *");
    if (!oldDialog) this.#opener = focused;
    if (!focused) return;
    if (dialog) {
      if (dialog !== oldDialog || !isUsable(focused)) move(dialog.querySelector<HTMLElement>("[data-first]") ?? dialog);
      return;
    }
    if (oldDialog && this.#opener && isUsable(this.#opener)) return move(this.#opener);
    const hasPicked = !wasPlacing && this.#find(".target");
    const isSpent = wasPlayable && !focused.matches(PLAYABLE);
    if (!isUsable(focused) || (this.#isByKeys && (hasPicked || isSpent || focused.matches(".layout")))) {
      const wanted = this.#isByKeys ? [".target", ".movable", ".actions .primary:enabled", ".layout"] : [".layout"];
      move(wanted.map((selector) => this.#find(selector)).find(Boolean));
    }
  }

  #find(selector: string): HTMLElement | null {
    return this.#frame.querySelector(selector);
  }
}

function isUsable(element: HTMLElement): boolean {
  return element.isConnected && !element.matches(":disabled, [hidden]");
}

function move(to: HTMLElement | null | undefined): void {
  to?.focus({ preventScroll: true });
}
