// Keeps the canvas fitted to its room, its screen and its colours.

import { BoardPainter, type App } from "#app-wasm";
import type { Ornament } from "../../generated/app.js";
import { paletteIn } from "../widgets/colours.js";
import type { Geometry } from "./board.js";

/** How long the shared painter is kept: long enough for a page's diagrams to be laid out and their font to arrive. */
const SHARING_MS = 3_000;

let shared: { canvas: HTMLCanvasElement; painter: BoardPainter; timer?: number } | undefined;

/** Still pictures are painted on one painter, which keeps the wood between them and is then let go. */
function borrowPainter(): NonNullable<typeof shared> {
  const canvas = shared?.canvas ?? document.createElement("canvas");
  const lent = (shared ??= { canvas, painter: new BoardPainter(canvas) });
  clearTimeout(lent.timer);
  lent.timer = setTimeout(() => {
    lent.painter.free();
    shared = undefined;
  }, SHARING_MS);
  return lent;
}

export class BoardCanvas {
  /** A still picture borrows a shared painter instead. */
  readonly painter: BoardPainter | undefined;
  readonly #canvas: HTMLCanvasElement;
  readonly #room: HTMLElement;
  readonly #onStale: () => void;
  readonly #closed = new AbortController();
  readonly #resizes: ResizeObserver;
  #density: MediaQueryList | undefined;
  #restoring = 0;

  /** `onStale` is called when the canvas must be fitted again. */
  constructor(room: HTMLElement, isStill: boolean, onStale: () => void) {
    this.#canvas = room.querySelector("canvas") as HTMLCanvasElement;
    this.painter = isStill ? undefined : new BoardPainter(this.#canvas);
    this.#room = room;
    this.#onStale = onStale;
    this.#resizes = new ResizeObserver(onStale);
    this.#resizes.observe(room);
    room.addEventListener("transitionend", onStale, { signal: this.#closed.signal });
    // A browser that drops the canvases restores them blank, and one by one. Safari says nothing of it.
    const { signal } = this.#closed;
    const restore = (): void => void (this.#restoring ||= requestAnimationFrame(() => this.#restore()));
    for (const each of this.painter?.canvases() ?? [this.#canvas])
      each.addEventListener("contextrestored", restore, { signal });
    document.addEventListener("visibilitychange", () => document.hidden || restore(), { signal });
  }

  /** Sizes the canvas, and paints it before the browser shows it empty. Returns `undefined` while it has no room. */
  fit(app: App, home: string, ornament: Ornament): Geometry | undefined {
    const { clientWidth: width, clientHeight: height } = this.#room;
    if (!width || !height) return undefined;
    const zoom = Math.round((20 * this.#room.getBoundingClientRect().width) / width) / 20;
    const pixelRatio = devicePixelRatio * Math.max(1, zoom);
    const { painter, canvas } = this.painter ? { painter: this.painter, canvas: undefined } : borrowPainter();
    const overlay = painter.fit(app, width, height, pixelRatio, home, paletteIn(this.#room, ornament));
    painter.paint(app);
    if (canvas)
      Object.assign(this.#canvas, { width: canvas.width, height: canvas.height })
        .getContext("2d")
        ?.drawImage(canvas, 0, 0);
    this.#watchDensity();
    const centred = (spare: number): number => Math.round((spare / 2) * devicePixelRatio) / devicePixelRatio;
    return { ...overlay, x: centred(width - overlay.width), y: centred(height - overlay.height) };
  }

  close(): void {
    this.#closed.abort();
    cancelAnimationFrame(this.#restoring);
    this.#resizes.disconnect();
    this.painter?.free();
  }

  #restore(): void {
    this.#restoring = 0;
    this.painter?.forget();
    this.#onStale();
  }

  #watchDensity(): void {
    if (this.#density?.matches) return;
    this.#density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    this.#density.addEventListener("change", this.#onStale, { once: true, signal: this.#closed.signal });
  }
}
