// Puts a screen into the element: its DOM, its canvas and its focus.

import { render } from "preact";
import type { App } from "#app-wasm";
import { keepArrowKeysInside } from "../views/table/arrow-keys.js";
import type { Geometry } from "../views/table/board.js";
import { BoardCanvas } from "../views/table/canvas.js";
import { Focus } from "../views/table/focus.js";
import { listenToBoard } from "../views/table/pointer.js";
import { guardAgainstEchoes } from "../views/widgets/rest.js";
import { adoptStyles } from "../views/widgets/sheets.js";
import { type Actions, Root } from "./root.js";
import type { Screen } from "./screen.js";

export class Display {
  readonly #frame: HTMLElement;
  readonly #app: App;
  readonly #actions: Actions;
  readonly #focus: Focus;
  #canvas: BoardCanvas | undefined;
  #screen: Screen | undefined;
  #geometry: Geometry | undefined;

  constructor(frame: HTMLElement, app: App, actions: Actions, closed: AbortSignal) {
    this.#frame = frame;
    this.#app = app;
    this.#actions = actions;
    this.#focus = new Focus(frame, closed);
    guardAgainstEchoes(frame, closed);
    keepArrowKeysInside(frame, closed);
    closed.addEventListener("abort", () => {
      this.#screen = undefined;
      this.#canvas?.close();
      render(null, frame);
    });
  }

  draw(screen: Screen): void {
    const pose = (of?: Screen): string =>
      [of?.view.mode, of?.view.cards[0].side, of?.settings.home, of?.settings.board].join();
    const hasTurned = pose(screen) !== pose(this.#screen);
    this.#screen = screen;
    const parts = [screen.loaded.Dialog && screen.loaded, screen.study, screen.remote];
    for (const part of parts) if (part) adoptStyles(this.#frame.getRootNode() as ShadowRoot, part.css);
    this.#focus.around(screen.dialogs.length, () => this.#render(screen));
    this.#canvas ??= this.#openCanvas(screen.view.mode === "diagram");
    if (hasTurned) this.fit();
  }

  takeFocus(): void {
    this.#focus.take();
  }

  paint(): void {
    this.#canvas?.painter?.paint(this.#app);
  }

  #render(screen: Screen): void {
    render(<Root screen={screen} geometry={this.#geometry} actions={this.#actions} />, this.#frame);
  }

  /** Paints the canvas afresh for its room, which is known only once the rest has been laid out. */
  fit(): void {
    if (!this.#screen) return;
    const { home, board } = this.#screen.settings;
    this.#geometry = this.#canvas?.fit(this.#app, home, board) ?? this.#geometry;
    this.#render(this.#screen);
  }

  #openCanvas(isStill: boolean): BoardCanvas {
    const room = this.#frame.querySelector(".board") as HTMLElement;
    const canvas = new BoardCanvas(room, isStill, () => this.fit());
    if (canvas.painter) listenToBoard(room.firstElementChild as HTMLElement, canvas.painter, this.#actions.send);
    return canvas;
  }
}
