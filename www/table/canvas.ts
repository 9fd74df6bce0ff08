// Keeps the canvas fitted to its room, its screen and its colours.

import { Easel, type Sitting } from "#table-wasm";
import type { Palette } from "../generated/table.js";
import { FONT } from "../services/fonts.js";
import type { Geometry } from "./board.js";

export class Canvas {
  readonly easel: Easel;
  readonly #room: HTMLElement;
  readonly #onStale: () => void;
  readonly #closed = new AbortController();
  readonly #resizes: ResizeObserver;
  #density: MediaQueryList | undefined;
  #isWiped = false;

  /** `onStale` is called when it must be fitted again. */
  constructor(room: HTMLElement, onStale: () => void) {
    const canvas = room.querySelector("canvas") as HTMLCanvasElement;
    this.easel = new Easel(canvas);
    this.#room = room;
    this.#onStale = onStale;
    this.#resizes = new ResizeObserver(onStale);
    this.#resizes.observe(room);
    room.addEventListener("transitionend", onStale, { signal: this.#closed.signal });
    // A canvas whose pixels the browser has dropped to save memory is blank until it is drawn again.
    const restore = (): void => {
      this.#isWiped = true;
      onStale();
    };
    canvas.addEventListener("contextrestored", restore, { signal: this.#closed.signal });
  }

  /** Sizes the canvas, and paints it before the browser shows it empty. Gives nothing while it has no room. */
  fit(sitting: Sitting, home: string): Geometry | undefined {
    const { clientWidth: width, clientHeight: height } = this.#room;
    if (!width || !height) return undefined;
    const zoom = Math.round((20 * this.#room.getBoundingClientRect().width) / width) / 20;
    const pixelRatio = devicePixelRatio * Math.max(1, zoom);
    // The kept pictures are drawn again only when something about them has changed.
    if (this.#isWiped) this.easel.fit(sitting, width, height, pixelRatio / 2, home, this.#palette());
    this.#isWiped = false;
    const overlay = this.easel.fit(sitting, width, height, pixelRatio, home, this.#palette());
    this.easel.paint(sitting);
    this.#watchDensity();
    const centred = (spare: number): number => Math.round((spare / 2) * devicePixelRatio) / devicePixelRatio;
    return { ...overlay, x: centred(width - overlay.width), y: centred(height - overlay.height) };
  }

  close(): void {
    this.#closed.abort();
    this.#resizes.disconnect();
    this.easel.free();
  }

  #palette(): Palette {
    const swatches = [...this.#room.querySelectorAll<HTMLElement>(".swatch")];
    const colours = swatches.map((swatch) => [swatch.dataset.colour, getComputedStyle(swatch).color]);
    return { ...(Object.fromEntries(colours) as Palette), font: `${FONT}, system-ui, sans-serif` };
  }

  #watchDensity(): void {
    if (this.#density?.matches) return;
    this.#density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    this.#density.addEventListener("change", this.#onStale, { once: true, signal: this.#closed.signal });
  }
}
