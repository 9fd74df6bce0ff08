import type { Side, State } from "../generated/engine.js";

export type * from "../engine/types.js";
export type * from "../generated/engine.js";

/** The element's events, which bubble and are composed. */
export interface SheshBeshEvents extends Record<PlayEvent, CustomEvent<State>> {
  answer: CustomEvent<QuizAnswer>;
  /** A replay has come to this turn. Both count from 1. */
  step: CustomEvent<{ game: number; turn: number }>;
  /** The attributes that ask for the editor's position, or `null` while it cannot be played. */
  edit: CustomEvent<Record<string, string> | null>;
}

type PlayEvent = "ready" | "roll" | "move" | "cube" | "game-over" | "match-over";

/** A reader's answer to a quiz. Both texts are a move, or `double`, `no double`, `take` or `drop`. */
export interface QuizAnswer {
  text: string;
  best: string;
  /** The equity that it loses against `best`. */
  loss: number;
  correct: boolean;
}

/** The `<shesh-besh>` element. */
export interface SheshBeshElement extends HTMLElement {
  /** The engine's state, ahead of any animation. It is `null` until the first `ready` event. */
  readonly state: State | null;
  /** The colour of the player at this device, or of the one whose home is nearest. It is `null` until the first `ready` event. */
  readonly side: Side | null;
  /** A PNG of what is on the board, with its dice, cube, score and arrows. It rejects if the element cannot start. */
  toPicture(): Promise<Blob>;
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
