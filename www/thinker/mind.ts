// Answers the page's questions with the wasm's bots. It runs in the worker, or on the page where workers are forbidden.

import { Bot, type Hint, type Question, type Verdict } from "#wasm";
import type { Variant } from "../engine/types.js";

/** After this long the search settles for the depth that it has reached. */
const BUDGET_MS = 1_200;

export type Request =
  | { kind: "learn"; variant: Variant; net: Uint8Array }
  | { kind: "move"; question: Question; level: number }
  | { kind: "hints"; question: Question }
  | { kind: "verdict"; question: Question; played: string };

export interface Answers {
  learn: null;
  move: string;
  hints: Hint[];
  verdict: Verdict;
}

export class Mind {
  readonly #bots = new Map<Variant, Bot>();

  answer(request: Request): Answers[keyof Answers] {
    if (request.kind === "learn") {
      const bot = new Bot(request.variant, request.net);
      this.#bots.get(request.variant)?.free();
      this.#bots.set(request.variant, bot);
      return null;
    }
    const bot = this.#bots.get(request.question.variant);
    if (!bot) throw new Error("the net is not loaded");
    switch (request.kind) {
      case "move":
        return bot.answer(request.question, request.level, BUDGET_MS);
      case "hints":
        return bot.hints(request.question, BUDGET_MS);
      case "verdict":
        return bot.verdict(request.question, request.played);
    }
  }

  free(): void {
    for (const bot of this.#bots.values()) bot.free();
    this.#bots.clear();
  }
}
