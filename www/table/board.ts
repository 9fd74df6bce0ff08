// The canvas with its clock and its pointer, and the buttons that lie over it for keys and screen readers.

import { type Colour, type Place, type Rect, Table, type View } from "#wasm";
import type { App } from "../element/app.js";
import { h, setAttribute } from "../element/dom.js";
import { FONT } from "../element/host.js";
import { SIDES } from "../engine/sides.js";
import type { Words } from "../strings/index.js";

const COLOURS: Colour[] = ["frame", "field", "dark-point", "light-point", "pearl", "brass", "target", "white", "black"];
const PARTS = [...Array.from({ length: 24 }, (_, index) => `point-${index + 1}`), "bar", "off"];
/** A click this soon after a pointer's release is that same tap. */
const ECHO_MS = 800;

export class Board {
  readonly table: Table;
  readonly element: HTMLElement;
  readonly #app: App;
  readonly #canvas = h("canvas", { "aria-hidden": "true" });
  readonly #places = PARTS.map((part, index) => this.#overlay(part, () => this.table.tap(index)));
  readonly #dice = [0, 1].map((index) => this.#overlay(`die-${index + 1}`, () => this.table.tapDie(index)));
  readonly #surface = h("div", { class: "surface", role: "group" }, this.#canvas, ...this.#places, ...this.#dice);
  /** Each has one of the custom properties as its colour, which resolves it and tells when it changes. */
  readonly #swatches = COLOURS.map((colour) => h("i", { class: `swatch swatch-${colour}` }));
  readonly #resizes = new ResizeObserver(() => this.fit());
  #size = [1, 1];
  #laidOutFor = "";
  #density: MediaQueryList | undefined;
  #frame = 0;
  #timer = 0;
  #wasAnimating = false;
  #pointer: number | undefined;
  #releasedAt = -Infinity;

  constructor(app: App) {
    this.#app = app;
    this.table = new Table(this.#canvas);
    this.element = h(
      "div",
      { class: "board", part: "board", ontransitionend: () => this.fit() },
      this.#surface,
      ...this.#swatches,
    );
    this.#resizes.observe(this.element);
    this.#listenToPointer();
    // A canvas whose pixels the browser has dropped to save memory is blank until it is drawn again.
    this.#canvas.addEventListener("contextrestored", () => this.fit(0.5).fit());
  }

  /** Sizes the canvas to the room and the screen, and paints it before the browser shows it empty. */
  fit(sharpness = 1): this {
    const { clientWidth: width, clientHeight: height } = this.element;
    if (!width || !height || this.#app.lifetime.signal.aborted) return this;
    const colours = COLOURS.map((colour, index) => [
      colour,
      getComputedStyle(this.#swatches[index] ?? this.element).color,
    ]);
    const zoom = Math.round((20 * this.element.getBoundingClientRect().width) / width) / 20;
    this.#size = this.table.fit({
      ...(Object.fromEntries(colours) as Record<Colour, string>),
      width,
      height,
      pixelRatio: sharpness * devicePixelRatio * Math.max(1, zoom),
      home: this.#app.settings.home,
      viewer: this.#app.activity.viewer,
      font: `${FONT}, system-ui, sans-serif`,
    });
    const [fitWidth = 0, fitHeight = 0] = this.#size;
    const centred = (spare: number): number => Math.round((spare / 2) * devicePixelRatio) / devicePixelRatio;
    place(this.#surface, {
      x: centred(width - fitWidth),
      y: centred(height - fitHeight),
      width: fitWidth,
      height: fitHeight,
    });
    this.#layOverlay();
    this.table.paint();
    this.#watchDensity();
    return this;
  }

  /** Asks for a frame. More follow only for as long as something moves. */
  wake(): void {
    clearTimeout(this.#timer);
    this.#frame ||= requestAnimationFrame((now) => this.#draw(now));
  }

  mirror(view: View): void {
    const { words } = this.#app;
    setAttribute(this.#surface, "aria-label", words.board);
    view.places.forEach((place, index) => {
      const button = this.#places[index];
      if (!button) return;
      setAttribute(button, "aria-label", describe(words, place));
      setAttribute(button, "aria-pressed", String(place.isSelected));
      button.className = `place${place.isMovable ? " movable" : ""}${place.isTarget ? " target" : ""}`;
      // Tab visits what can be played, and the arrow keys reach the rest.
      button.tabIndex = place.isMovable || place.isTarget || (index === 0 && !view.isMoving) ? 0 : -1;
    });
    this.#dice.forEach((button, index) => {
      const pips = view.call?.[index];
      button.hidden = !view.canPickDie || !pips;
      setAttribute(button, "aria-label", words.dieFirst(pips ?? 0));
      setAttribute(button, "aria-pressed", String(pips === view.preferredDie));
    });
    // The tray and the dice are those of the side on turn.
    const moment = `${view.side} ${view.canRoll} ${view.isMoving}`;
    if (moment !== this.#laidOutFor) this.#layOverlay();
    this.#laidOutFor = moment;
  }

  close(): void {
    cancelAnimationFrame(this.#frame);
    clearTimeout(this.#timer);
    this.#resizes.disconnect();
    this.table.free();
  }

  #draw(now: number): void {
    // The table's clock stands still behind a dialog, so that nothing is missed.
    const wait = this.#app.dialogs.isOpen ? undefined : this.table.tick(now);
    const [events, isAnimating] = [this.table.takeEvents(), wait === 0];
    const isBetweenCues = !(isAnimating && this.#wasAnimating);
    [this.#frame, this.#wasAnimating] = [0, isAnimating];
    this.table.paint();
    if (isAnimating) this.wake();
    else if (wait !== undefined) this.#timer = setTimeout(() => this.wake(), wait);
    if (events.length || isBetweenCues) this.#app.show(events);
  }

  #overlay(part: string, tap: () => void): HTMLButtonElement {
    // Keys and screen readers click with no pointer.
    const onclick = (event: Event): void => {
      if ((event as MouseEvent).detail === 0 || event.timeStamp - this.#releasedAt > ECHO_MS) this.#app.act(tap);
    };
    return h("button", { type: "button", class: "die", part, onclick });
  }

  #layOverlay(): void {
    const { places, dice } = this.table.overlay();
    const buttons = [...this.#places, ...this.#dice];
    [...places, ...dice].forEach((rect, index) => buttons[index] && place(buttons[index], rect));
  }

  #watchDensity(): void {
    if (this.#density?.matches) return;
    this.#density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    this.#density.addEventListener("change", () => this.fit(), { once: true, signal: this.#app.lifetime.signal });
  }

  #listenToPointer(): void {
    const [surface, app] = [this.#surface, this.#app];
    // From the canvas's box on the screen, so that scrolling, zoom and CSS scaling all cancel out.
    const at = ({ clientX, clientY }: PointerEvent): [number, number] => {
      const [box, [width = 0, height = 0]] = [surface.getBoundingClientRect(), this.#size];
      return [((clientX - box.left) * width) / box.width, ((clientY - box.top) * height) / box.height];
    };
    const end = (event: PointerEvent, action: () => void): void => {
      if (event.pointerId !== this.#pointer) return;
      [this.#pointer, this.#releasedAt] = [undefined, event.timeStamp];
      surface.classList.remove("dragging");
      app.act(action);
    };
    surface.addEventListener("pointerdown", (event) => {
      if (event.button !== 0 || (this.#pointer !== undefined && !event.isPrimary)) return;
      this.#pointer = event.pointerId;
      this.table.press(...at(event));
      if (event.isTrusted) surface.setPointerCapture(event.pointerId);
    });
    surface.addEventListener("pointermove", (event) => {
      if (event.pointerId !== this.#pointer || !this.table.drag(...at(event))) return;
      if (surface.classList.contains("dragging")) return this.wake();
      surface.classList.add("dragging");
      app.act(() => {});
    });
    surface.addEventListener("pointerup", (event) => end(event, () => this.table.release(...at(event))));
    surface.addEventListener("pointercancel", (event) => end(event, () => this.table.deselect()));
    surface.addEventListener("contextmenu", (event) => this.#pointer === undefined || event.preventDefault());
  }
}

function place({ style }: HTMLElement, { x, y, width, height }: Rect): void {
  Object.assign(style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
}

function describe(words: Words, { number, checkers, pinned, isMovable, isTarget }: Place): string {
  const stacks = SIDES.filter((side) => checkers[side]).map((side) =>
    words.stack(checkers[side], side, pinned === side),
  );
  const state = isTarget ? [words.placeStates.target] : isMovable ? [words.placeStates.movable] : [];
  return `${words.place(number)}: ${[...(stacks.length ? stacks : [words.placeStates.empty]), ...state].join(words.comma)}`;
}
