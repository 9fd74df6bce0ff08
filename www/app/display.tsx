// Puts a screen into the element: its DOM, its canvas and its focus.

import { render } from "preact";
import type { Sitting } from "#table-wasm";
import type { Geometry } from "../table/board.js";
import { Canvas } from "../table/canvas.js";
import { Focus } from "../table/focus.js";
import { listenToBoard } from "../table/pointer.js";
import { guardAgainstEchoes } from "../ui/rest.js";
import { adoptStyles } from "../ui/sheets.js";
import { type Actions, Root } from "./root.js";
import type { Screen } from "./screen.js";

export class Display {
  readonly #frame: HTMLElement;
  readonly #sitting: Sitting;
  readonly #actions: Actions;
  readonly #focus: Focus;
  #canvas: Canvas | undefined;
  #screen: Screen | undefined;
  #geometry: Geometry | undefined;

  constructor(frame: HTMLElement, sitting: Sitting, actions: Actions, closed: AbortSignal) {
    this.#frame = frame;
    this.#sitting = sitting;
    this.#actions = actions;
    this.#focus = new Focus(frame, closed);
    guardAgainstEchoes(frame, closed);
    closed.addEventListener("abort", () => {
      this.#screen = undefined;
      this.#canvas?.close();
      render(null, frame);
    });
  }

  draw(screen: Screen): void {
    const pose = (of?: Screen): string => [of?.view.mode, of?.view.cards[0].side, of?.settings.home].join();
    const hasTurned = pose(screen) !== pose(this.#screen);
    this.#screen = screen;
    if (screen.loaded.Dialog) adoptStyles(this.#frame.getRootNode() as ShadowRoot, screen.loaded.css);
    this.#focus.around(screen.dialogs.length, () => this.#render(screen));
    this.#canvas ??= this.#openCanvas();
    if (hasTurned) this.fit();
  }

  takeFocus(): void {
    this.#focus.take();
  }

  paint(): void {
    this.#canvas?.easel.paint(this.#sitting);
  }

  #render(screen: Screen): void {
    render(<Root screen={screen} geometry={this.#geometry} actions={this.#actions} />, this.#frame);
  }

  /** Paints the canvas afresh for its room, which is known only once the rest has been laid out. */
  fit(): void {
    if (!this.#screen) return;
    this.#geometry = this.#canvas?.fit(this.#sitting, this.#screen.settings.home) ?? this.#geometry;
    this.#render(this.#screen);
  }

  #openCanvas(): Canvas {
    const room = this.#frame.querySelector(".board") as HTMLElement;
    const canvas = new Canvas(room, () => this.fit());
    listenToBoard(room.firstElementChild as HTMLElement, canvas.easel, this.#actions.send);
    return canvas;
  }
}
