// A match as the page keeps it: its record, its place in storage, and what the coach has found in it.

import { Game, rate } from "#wasm";
import type { App } from "../element/app.js";
import type { Side } from "../engine/types.js";
import { Slot } from "../storage/matches.js";
import { type Notes, openRecord, type Players, writeRecord } from "../storage/record.js";
import { parseFields } from "../storage/shelf.js";
import { isolated } from "../strings/format.js";
import type { Words } from "../strings/index.js";
import { Study } from "./study.js";

export class Match {
  readonly notes: Notes;
  readonly slot: Slot;
  readonly study: Study;
  /** The record as it stands, whether or not it could be stored. */
  text = "";
  readonly #app: App;
  #progress: "untouched" | "under-way" | "over" = "untouched";
  #hasWarned = false;

  /** Takes the game over. */
  private constructor(app: App, game: Game, notes: Notes, slot = new Slot()) {
    this.#app = app;
    this.notes = notes;
    this.slot = slot;
    this.study = new Study(app);
    this.#note(game);
    game.free();
  }

  static start(app: App, game: Game, players: Players): Match {
    return new Match(app, game, { players, started: Date.now(), pr: null });
  }

  /** Throws if the record cannot be opened. */
  static open(app: App, text: string, slot?: Slot): Match {
    const { game, notes } = openRecord(text);
    return new Match(app, game, notes, slot);
  }

  get isUnderWay(): boolean {
    return this.#progress === "under-way";
  }

  get isOver(): boolean {
    return this.#progress === "over";
  }

  /** The match as it stands, to put on the table. */
  game(): Game {
    return Game.load(this.text);
  }

  /** Takes in what has been played on the table, and saves it. */
  follow(): void {
    this.#note(this.#app.table);
    this.save();
  }

  save(): void {
    const outcome = this.#app.matches.save(this.slot, this.text);
    if (outcome === "copied") this.#app.panel.notify((words) => words.keptAsCopy);
    if (outcome === "refused" && !this.#hasWarned) this.#app.panel.notify((words) => words.notSaved);
    if (outcome === "saved" && this.#hasWarned) this.#app.panel.dismissNotice();
    this.#hasWarned = outcome === "refused";
  }

  /** Judges the finished games, which must be on the table. A finished match then keeps its PR. */
  async review(signal: AbortSignal, onProgress?: (share: number) => void): Promise<void> {
    await this.study.complete(signal, onProgress);
    if (!this.isOver || this.notes.pr) return;
    const pr = (side: Side): number | null =>
      rate(this.study.turns.filter((turn) => turn.side === side).map((turn) => turn.verdict)).pr;
    this.notes.pr = { white: pr("white"), black: pr("black") };
    const game = this.game();
    this.#note(game);
    game.free();
    this.#app.matches.amend(this.slot, this.text);
  }

  /** A match in which nobody has rolled is not worth keeping once another takes its place. */
  leave(): void {
    if (this.#progress === "untouched") this.#app.matches.remove(this.slot);
  }

  #note(source: Pick<Game, "save" | "state">): void {
    const [state, save] = [source.state(), parseFields(source.save())];
    const isUntouched = Array.isArray(save.actions) && !save.actions.length;
    this.#progress = state.phase === "match-over" ? "over" : isUntouched ? "untouched" : "under-way";
    this.text = writeRecord(save, this.notes, state);
  }
}

/** Nothing stands for the player who faces the computer and has given no name. */
export function nameOf(words: Words, { opponent, side: own, names }: Players, side: Side): string | undefined {
  if (opponent !== "human" && side !== own) return words.levels[opponent - 1];
  if (names[side]) return isolated(names[side]);
  return opponent === "human" ? words.sides[side] : undefined;
}
