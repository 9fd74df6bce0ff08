// The one loop: a message goes to the app, its effects are carried out, and what has changed is drawn, once.

import type { App } from "#app-wasm";
import type { Effect, Message } from "../generated/app.js";
import { Clock } from "../views/table/clock.js";
import { changesBy, type PageState } from "./page-state.js";

/** The effects that are public events of the element. */
export type Emitted = Extract<Effect, { type: "emit" | "emit-answer" }>;

export interface Outputs {
  /** Returns what the effect changes on the page. */
  carryOut(effect: Effect, state: PageState): Partial<PageState> | undefined;
  draw(state: PageState): void;
  paint(): void;
  emit(events: Emitted[]): void;
}

export class Loop {
  readonly #app: App;
  readonly #outputs: Outputs;
  readonly #clock = new Clock((now) => this.#frame(now));
  #state: PageState;
  #drawn: PageState | undefined;
  #isClosed = false;

  constructor(app: App, state: PageState, outputs: Outputs) {
    this.#app = app;
    this.#state = state;
    this.#outputs = outputs;
  }

  get state(): PageState {
    return this.#state;
  }

  /** Sends the app messages, and makes `changes` to the page with them. Once the loop is closed, it does nothing. */
  send(messages: Message[], changes?: Partial<PageState>): void {
    if (this.#isClosed) return;
    const effects = messages.flatMap((message) => this.#app.update(message));
    // A dialog reads the app when it is drawn, so any message may have changed what it shows.
    this.#apply(changes ?? (this.#state.dialogs.length ? {} : undefined));
    this.#clock.wake();
    this.#present(effects);
  }

  change(changes: Partial<PageState>): void {
    this.send([], changes);
  }

  close(): void {
    this.#isClosed = true;
    this.#clock.stop();
  }

  #frame(now: number): number | undefined {
    // The table's clock stands still behind a dialog, so that nothing is missed.
    const effects = this.#state.dialogs.length ? [] : this.#app.update({ tick: now });
    this.#outputs.paint();
    this.#present(effects);
    return effects.find((effect) => effect.type === "wake")?.after;
  }

  #present(effects: Effect[]): void {
    const [view, labels] = [this.#app.changedView(), this.#app.changedLabels()];
    if (view) this.#apply({ view });
    if (labels) this.#apply({ labels });
    for (const effect of effects) {
      this.#apply(changesBy(effect, this.#state));
      this.#apply(this.#outputs.carryOut(effect, this.#state));
    }
    if (this.#state !== this.#drawn) this.#outputs.draw((this.#drawn = this.#state));
    // The events go last, since the host page's listeners may do anything to the element.
    const events = effects.filter((effect) => effect.type === "emit" || effect.type === "emit-answer");
    if (events.length) this.#outputs.emit(events);
  }

  #apply(changes: Partial<PageState> | undefined): void {
    if (changes) this.#state = { ...this.#state, ...changes };
  }
}
