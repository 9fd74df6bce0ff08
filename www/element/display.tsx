// Puts the page's state into the element: its DOM, its canvas and its focus.

import { render } from "preact";
import type { App } from "#app-wasm";
import { keepArrowKeysInside } from "../views/table/arrow-keys.js";
import type { Geometry } from "../views/table/board.js";
import { BoardCanvas } from "../views/table/canvas.js";
import { Focus } from "../views/table/focus.js";
import { listenToBoard } from "../views/table/pointer.js";
import { dropRepeatedPresses } from "../views/widgets/cooldown.js";
import { adoptStyles } from "../views/widgets/adopt-styles.js";
import { type Actions, Root } from "./root.js";
import type { PageState } from "./page-state.js";

export class Display {
  readonly #frame: HTMLElement;
  readonly #app: App;
  readonly #actions: Actions;
  readonly #focus: Focus;
  #canvas: BoardCanvas | undefined;
  #state: PageState | undefined;
  #geometry: Geometry | undefined;

  constructor(frame: HTMLElement, app: App, actions: Actions, closed: AbortSignal) {
    this.#frame = frame;
    this.#app = app;
    this.#actions = actions;
    this.#focus = new Focus(frame, closed);
    dropRepeatedPresses(frame, closed);
    keepArrowKeysInside(frame, closed);
    closed.addEventListener("abort", () => {
      this.#state = undefined;
      this.#canvas?.close();
      render(null, frame);
    });
  }

  draw(state: PageState): void {
    const canvasKey = (of?: PageState): string =>
      [of?.view.screen, of?.view.cards[0].side, of?.settings.home, !of?.view.facing, of?.settings.board].join();
    const needsFit = canvasKey(state) !== canvasKey(this.#state);
    this.#state = state;
    const parts = [state.replay, state.loaded.Dialog && state.loaded, state.study, state.remote];
    for (const part of parts) if (part) adoptStyles(this.#frame.getRootNode() as ShadowRoot, part.css);
    this.#focus.around(state.dialogs.length, () => this.#render(state));
    this.#canvas ??= this.#openCanvas(state.view.screen === "diagram");
    if (needsFit) this.fit();
  }

  takeFocus(): void {
    this.#focus.take();
  }

  paint(): void {
    this.#canvas?.painter?.paint(this.#app);
  }

  #render(state: PageState): void {
    render(<Root state={state} geometry={this.#geometry} actions={this.#actions} />, this.#frame);
  }

  /** Paints the canvas afresh for its room, which is known only once the rest has been laid out. */
  fit(): void {
    if (!this.#state) return;
    const { home, board } = this.#state.settings;
    this.#geometry = this.#canvas?.fit(this.#app, home, board) ?? this.#geometry;
    this.#render(this.#state);
  }

  #openCanvas(isStill: boolean): BoardCanvas {
    const room = this.#frame.querySelector(".board") as HTMLElement;
    const canvas = new BoardCanvas(room, isStill, () => this.fit());
    if (canvas.painter) listenToBoard(room.firstElementChild as HTMLElement, this.#actions.send);
    return canvas;
  }
}
