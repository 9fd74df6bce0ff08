import type { State } from "../generated/engine.js";

export type * from "../engine/types.js";
export type * from "../generated/engine.js";

/** They bubble and are composed. */
export type SheshBeshEvents = Record<"ready" | "roll" | "move" | "game-over" | "match-over", CustomEvent<State>>;

/** The `<shesh-besh>` element. */
export interface SheshBeshElement extends HTMLElement {
  /** The engine's state, ahead of any animation. It is `null` until the first `ready` event. */
  readonly state: State | null;
  addEventListener<Type extends keyof (SheshBeshEvents & HTMLElementEventMap)>(
    type: Type,
    listener: (event: (SheshBeshEvents & HTMLElementEventMap)[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "shesh-besh": SheshBeshElement;
  }
}
