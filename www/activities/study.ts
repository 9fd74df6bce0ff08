// The coach's verdicts on a match's finished games. They are kept, so a review that is cancelled can go on later.

import type { Verdict } from "#wasm";
import type { App } from "../element/app.js";
import type { Turn } from "../engine/types.js";

export interface JudgedTurn extends Turn {
  game: number;
  turn: number;
  verdict: Verdict;
}

export class Study {
  /** In the order of play. */
  readonly turns: JudgedTurn[] = [];
  readonly #app: App;

  constructor(app: App) {
    this.#app = app;
  }

  /** Judges what is left of the match on the table. It reads the table at once, and needs it no longer. */
  async complete(signal: AbortSignal, onProgress?: (share: number) => void): Promise<void> {
    const { table, thinker } = this.#app;
    const played = table
      .sheets()
      .flatMap(({ result, turns }, game) => (result ? turns.map((each, turn) => ({ ...each, game, turn })) : []));
    const questions = played.map(({ game, turn }) => table.question(game, turn));
    for (;;) {
      const index = this.turns.length;
      const [turn, question] = [played[index], questions[index]];
      if (!turn || !question) return;
      onProgress?.(index / played.length);
      // Two reviews can run at once, and whichever is first with a turn fills it in.
      this.turns[index] = {
        ...turn,
        verdict: await thinker.ask({ kind: "verdict", question, played: turn.text }, signal),
      };
    }
  }
}
