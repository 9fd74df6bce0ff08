// Playing a match, or practising from one of its turns.

import type { Game, TableEvent, View } from "#wasm";
import { enterDice } from "../dialogs/enter-dice.js";
import { ending, endingTitle } from "../dialogs/ending.js";
import type { App } from "../element/app.js";
import { causeOf } from "../engine/errors.js";
import { opposite } from "../engine/sides.js";
import type { Side, State } from "../engine/types.js";
import type { Players } from "../storage/record.js";
import { roll } from "../strings/format.js";
import type { Controls } from "../table/panel.js";
import type { Activity } from "./activity.js";
import { Coach } from "./coach.js";
import { type Match, nameOf } from "./match.js";
import { startReview } from "./review.js";

export class Play implements Activity {
  readonly mode = "play";
  readonly viewer: Side;
  readonly #app: App;
  /** Nothing, in practice. */
  readonly #match: Match | undefined;
  readonly #players: Players;
  readonly #coach: Coach;
  /** The search for the computer's move. */
  #thinking: AbortController | undefined;
  #hasNoOpponent = false;

  constructor(app: App, game: Game, match?: Match) {
    this.#app = app;
    this.#match = match;
    this.#players = app.match.notes.players;
    this.#coach = new Coach(app);
    this.viewer = this.#players.side;
    app.table.open(game, this.#players.opponent === "human" ? null : opposite(this.viewer));
  }

  get isPractice(): boolean {
    return !this.#match;
  }

  nameOf(side: Side): string | undefined {
    return nameOf(this.#app.words, this.#players, side);
  }

  react(events: TableEvent[], view: View): void {
    const app = this.#app;
    const has = (...types: TableEvent["type"][]): boolean => events.some((event) => types.includes(event.type));
    if (has("changed", "roll", "move")) this.#coach.dismiss();
    if (has("changed", "roll", "move") || (has("opened") && !this.#match?.slot.text)) {
      this.#match?.follow();
      app.refresh();
    }
    if (has("roll") && this.#players.opponent !== "human") app.thinker.expect(app.table.state().variant);
    if (view.awaitsComputer && !this.#hasNoOpponent) void this.#think();
    if (has("changed") && view.canConfirm && app.settings.autoConfirm && app.settings.tutor) this.#coach.confirm();
    // A quick player may already have started the next game.
    if (has("ended") && view.ending) app.dialogs.open(ending(this));
    if (has("game-over")) this.#rate();
    if (this.#match && has("roll", "move", "game-over")) this.#tellPage(events, app.table.state());
  }

  controls(view: View): Controls {
    const { words, table, dialogs } = this.#app;
    const act = (can: boolean, action: () => void): (() => void) | false => can && (() => this.#app.act(action));
    if (view.prompt === "over") return this.#afterGame(view);
    const buttons: Controls["buttons"] = {
      undo: [words.undo, act(view.canUndo, () => table.undo())],
      hint: [words.hint, act(view.isMoving, () => this.#coach.hint())],
    };
    if (this.isPractice) buttons.back = [words.toMatch, () => this.#app.returnToMatch()];
    if (this.#hasNoOpponent) buttons.retry = [words.retry, act(true, () => (this.#hasNoOpponent = false))];
    else if (view.isMoving)
      buttons.confirm = [
        this.#coach.isWarning ? words.playAnyway : words.confirm,
        act(view.canConfirm, () => this.#coach.confirm()),
      ];
    else if (view.awaitsDice) buttons.roll = [words.enterDice, () => dialogs.open(enterDice(this.nameOf(view.side)))];
    else buttons.roll = [words.roll, act(view.canRoll, () => table.roll())];
    const failure = this.#hasNoOpponent && { detail: words.netFailed, isWarning: true };
    return { ...this.#status(view), ...this.#coach.controls(), ...failure, buttons };
  }

  /** Goes on from a finished game: to the next one, to a rematch, or from practice back to the match. */
  onward(): [label: string, action: () => void] {
    const app = this.#app;
    if (!this.#match) return [app.words.backToMatch, () => app.returnToMatch()];
    if (this.#match.isOver) return [app.words.rematch, () => app.startMatch(app.table.options(), this.#players)];
    return [app.words.nextGame, () => app.act(() => (app.table.nextGame(), app.dialogs.closeAll()))];
  }

  close(): void {
    this.#thinking?.abort();
    this.#coach.dismiss();
  }

  #status({ prompt, side, call, presetRoll }: View): Omit<Controls, "buttons"> {
    const { words } = this.#app;
    const [name, { prompts }] = [this.nameOf(side), words];
    if (prompt === "opening" || prompt === "tie") return { headline: "", detail: prompts[prompt] };
    if (prompt === "starts") return { headline: words.starts(name), detail: "" };
    const details = {
      roll: presetRoll ? words.toPlay(presetRoll) : this.isPractice ? words.practice : words.rollNow,
      "enter-dice": prompts.enterDice,
      "no-play": prompts.noPlay,
      waiting: call ? words.turn(name) : "",
      over: "",
    };
    const detail = { ...prompts, ...details }[prompt];
    return call ? { headline: words.call(call), aside: roll(call), detail } : { headline: words.turn(name), detail };
  }

  #afterGame(view: View): Controls {
    const app = this.#app;
    const state = app.table.state();
    const buttons: Controls["buttons"] = { next: this.onward() };
    if (this.#match) buttons.back = [app.words.review, Boolean(state.lastMove) && (() => startReview(app))];
    return {
      headline: endingTitle(app, state),
      detail: app.words.endings[view.ending ?? "single"](state.result?.points ?? 0),
      buttons,
    };
  }

  async #think(): Promise<void> {
    const [app, level] = [this.#app, this.#players.opponent];
    if (this.#thinking || level === "human") return;
    const { signal } = (this.#thinking = new AbortController());
    try {
      const move = await app.thinker.ask({ kind: "move", question: app.table.question(), level }, signal);
      if (!signal.aborted) app.table.play(move);
    } catch (error) {
      if (signal.aborted) return;
      this.#hasNoOpponent = true;
      app.panel.announce(app.words.netFailed);
      console.warn(`<shesh-besh>: ${causeOf(error)}`);
    }
    this.#thinking = undefined;
    app.refresh();
  }

  /** The list of matches shows PR over time, so it is worked out while the player reads the result. */
  #rate(): void {
    if (!this.#match?.isOver || this.#players.opponent === "human") return;
    this.#match.review(this.#app.lifetime.signal).catch(() => {});
  }

  #tellPage(events: TableEvent[], state: State): void {
    const types: string[] = events
      .map((event) => event.type)
      .filter((type) => ["roll", "move", "game-over"].includes(type));
    if (types.includes("game-over") && state.phase === "match-over") types.push("match-over");
    for (const type of types)
      this.#app.host.dispatchEvent(new CustomEvent(type, { detail: state, bubbles: true, composed: true }));
  }
}
