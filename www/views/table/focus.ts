// Keeps the focus on what is of use as the screen changes. It is never taken from the page around.

const PLAYABLE = ".movable, .target";
/** Where the focus waits, in view, while there is nothing to do. */
const IDLE = ".status";
const MAIN_BUTTON = ":is(.actions, .status-actions) .primary:enabled";
const NEXT_ON_THE_TABLE = [".target", ".movable", "[part=forward]:enabled", MAIN_BUTTON, IDLE];
const FIRST_IN_A_DIALOG = ["[data-first]", ".body :is(button:enabled, :checked, [type=checkbox], summary)", ".body"];

export class Focus {
  readonly #frame: HTMLElement;
  /** Whether the last input was by key or screen reader, and not by pointer. */
  #isByKeys = false;
  /** Whether the game was the last thing used. A browser drops the focus with a control that goes, or never gives it. */
  #isOurs = false;
  /** What opened each of the dialogs. Those under the top one are not drawn, so a control of theirs is kept by name. */
  readonly #openers: (HTMLElement | string | null)[] = [];

  constructor(frame: HTMLElement, signal: AbortSignal) {
    this.#frame = frame;
    const options = { capture: true, signal };
    // The document hears an event before the frame does.
    for (const type of ["pointerdown", "focusin"])
      document.addEventListener(type, () => (this.#isOurs = false), options);
    for (const type of ["pointerup", "focusin"]) frame.addEventListener(type, () => (this.#isOurs = true), options);
    frame.addEventListener("pointerdown", () => (this.#isByKeys = false), options);
    frame.addEventListener("click", (event) => (this.#isByKeys ||= event.detail === 0), options);
    frame.addEventListener("keydown", () => (this.#isByKeys = true), options);
    // From a place where they do nothing, Enter and Escape lead to what comes next.
    const leadOn = (event: KeyboardEvent): void => {
      const isIdle = (event.target as Element).matches(`.layout, ${IDLE}`);
      if (event.key === "Enter" && isIdle) this.#moveToFirst(NEXT_ON_THE_TABLE);
      if (event.key === "Escape") this.#settle(this.#focused, false);
    };
    frame.addEventListener("keydown", leadOn, { signal });
    this.#scrollWithFocus(signal);
  }

  /** Takes the focus, as a page of its own may. It gets a ring, unless the device has no keys to speak of. */
  take(): void {
    this.#isByKeys = matchMedia("(hover: hover)").matches;
    if (this.#find(".backdrop > *")) this.#enterDialog();
    else this.#settle(null, true);
  }

  /** Draws the page with `depth` dialogs, and then moves the focus on if what had it is no longer of use. */
  around(depth: number, draw: () => void): void {
    const focused = this.#focused;
    const [oldDialog, oldScreen] = [this.#find(".backdrop > *"), this.#find(".layout")?.dataset.screen];
    const [wasPlacing, wasPlayable] = [this.#find(".target"), focused?.matches(PLAYABLE)];
    while (this.#openers.length < depth)
      this.#openers.push(oldDialog ? (focused?.getAttribute("name") ?? null) : focused);
    const [opener] = this.#openers.splice(depth);
    draw();
    const isLoose = this.#isOurs && document.hasFocus() && document.activeElement === document.body;
    if (!focused && !isLoose) return;
    const dialog = this.#find(".backdrop > *");
    const isNewScreen = this.#find(".layout")?.dataset.screen !== oldScreen;
    const origin = typeof opener === "string" ? this.#find(`.dialog [name="${CSS.escape(opener)}"]`) : opener;
    if (isUsable(origin) && !isNewScreen) {
      move(origin);
      if (!dialog) this.#settle(origin, origin.matches(".place") && !origin.matches(PLAYABLE));
    } else if (dialog) {
      if (dialog !== oldDialog || !isUsable(focused)) this.#enterDialog();
    } else {
      const hasPicked = !wasPlacing && this.#find(".target") !== null;
      this.#settle(focused, isNewScreen || hasPicked || (wasPlayable === true && !focused?.matches(PLAYABLE)));
    }
  }

  /** The page follows the focus of a player who uses keys, until the player scrolls away from it. */
  #scrollWithFocus(signal: AbortSignal): void {
    let isFollowing = false;
    const inView = new IntersectionObserver((entries) => (isFollowing = entries.at(-1)?.isIntersecting === true));
    const follow = (event: FocusEvent): void => {
      const focused = event.target as Element;
      if (this.#isByKeys && isFollowing)
        focused.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
      inView.disconnect();
      inView.observe(focused);
    };
    this.#frame.addEventListener("keydown", () => (isFollowing = true), { capture: true, signal });
    this.#frame.addEventListener("focusin", follow, { signal });
    signal.addEventListener("abort", () => inView.disconnect());
  }

  get #focused(): HTMLElement | null {
    return (this.#frame.getRootNode() as ShadowRoot).activeElement as HTMLElement | null;
  }

  /** Moves the focus on if need be. `isDone` means that the focused control is still there, but has done its part. */
  #settle(focused: HTMLElement | null, isDone: boolean): void {
    if (!this.#isByKeys) {
      if (!isUsable(focused)) this.#moveToFirst([".layout"]);
    } else if (!isUsable(focused) || isDone || focused.matches(`.layout, ${IDLE}`)) {
      this.#moveToFirst(NEXT_ON_THE_TABLE);
    }
  }

  #enterDialog(): void {
    this.#moveToFirst([...(this.#isByKeys ? FIRST_IN_A_DIALOG : ["[data-first]"]), ".backdrop > *"]);
  }

  #moveToFirst(selectors: string[]): void {
    move(selectors.map((selector) => this.#find(selector)).find(Boolean));
  }

  #find(selector: string): HTMLElement | null {
    return this.#frame.querySelector(selector);
  }
}

function isUsable(element: HTMLElement | null | undefined): element is HTMLElement {
  return Boolean(element?.isConnected && !element.matches(":disabled, [hidden]"));
}

function move(to: HTMLElement | null | undefined): void {
  to?.focus({ preventScroll: true });
  // A dialog may have to scroll to it even for a pointer, which the page around does not follow.
  const body = to?.closest(".body");
  const below = body && to ? to.getBoundingClientRect().bottom - body.getBoundingClientRect().bottom : 0;
  if (body && below > 0) body.scrollTop += below;
}
