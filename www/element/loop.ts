// The one way round: a message goes to the app, its effects are carried out, and what has changed is drawn, once.

import type { App } from "#app-wasm";
import type { Effect } from "../generated/app.js";
import { Clock } from "../views/table/clock.js";
import { changesBy, type Screen } from "./screen.js";

/** The effects that are events of the element. */
type Told = Extract<Effect, { type: "tell" | "answer" }>;

export interface World {
  /** Gives what that changes on the screen. */
  carryOut(effect: Effect, screen: Screen): Partial<Screen> | undefined;
  draw(screen: Screen): void;
  paint(): void;
  tell(news: Told[]): void;
}

export class Loop {
  readonly #app: App;
  readonly #world: World;
  readonly #clock = new Clock((now) => this.#frame(now));
  #screen: Screen;
  #drawn: Screen | undefined;
  #isClosed = false;

  constructor(app: App, screen: Screen, world: World) {
    this.#app = app;
    this.#screen = screen;
    this.#world = world;
  }

  get screen(): Screen {
    return this.#screen;
  }

  /** Tells the app something, and makes `changes` to the screen with it. Once closed, it does nothing. */
  send<T>(message: (app: App) => T, changes?: Partial<Screen>): T | undefined {
    if (this.#isClosed) return undefined;
    const result = message(this.#app);
    this.#apply(changes);
    this.#clock.wake();
    this.#update();
    return result;
  }

  change(changes: Partial<Screen>): void {
    this.send(() => {}, changes);
  }

  close(): void {
    this.#isClosed = true;
    this.#clock.stop();
  }

  #frame(now: number): number | undefined {
    // The table's clock stands still behind a dialog, so that nothing is missed.
    const wait = this.#screen.dialogs.length ? undefined : this.#app.tick(now);
    this.#world.paint();
    this.#update();
    return wait;
  }

  #update(): void {
    const { effects, view, labels } = this.#app.takeUpdate();
    if (view) this.#apply({ view });
    if (labels) this.#apply({ labels });
    for (const effect of effects) {
      this.#apply(changesBy(effect, this.#screen));
      this.#apply(this.#world.carryOut(effect, this.#screen));
    }
    if (this.#screen !== this.#drawn) this.#world.draw((this.#drawn = this.#screen));
    // Last, since the page's listeners may do anything to the element.
    const news = effects.filter((effect) => effect.type === "tell" || effect.type === "answer");
    if (news.length) this.#world.tell(news);
  }

  #apply(changes: Partial<Screen> | undefined): void {
    if (changes) this.#screen = { ...this.#screen, ...changes };
  }
}
