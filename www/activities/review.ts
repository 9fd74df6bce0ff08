// Stepping through the judged turns of a match.

import { progress, summary } from "../dialogs/summary.js";
import type { App } from "../element/app.js";
import { h, iconButton } from "../element/dom.js";
import type { Side } from "../engine/types.js";
import { ltr, roll } from "../strings/format.js";
import type { Words } from "../strings/index.js";
import { chanceGraph } from "../table/graph.js";
import type { Controls } from "../table/panel.js";
import type { Activity } from "./activity.js";
import { nameOf } from "./match.js";
import { Play } from "./play.js";
import type { JudgedTurn } from "./study.js";

/** Has the match judged, and then shows the summary. */
export function startReview(app: App): void {
  if (!(app.activity instanceof Play) || app.activity.isPractice) app.returnToMatch();
  app.dialogs.open(progress(() => app.dialogs.replace(summary())));
}

export function replayFrom(app: App, turn: JudgedTurn): void {
  app.turnTo(() => new Review(app, turn));
}

class Review implements Activity {
  readonly mode = "review";
  readonly viewer: Side;
  readonly #app: App;
  readonly #turns: JudgedTurn[];
  #shown: JudgedTurn;
  #graph: { words: Words; game: number; element: HTMLElement; point(turn: number): void } | undefined;

  constructor(app: App, first: JudgedTurn) {
    this.#app = app;
    this.#turns = app.match.study.turns;
    this.#shown = first;
    this.viewer = app.match.notes.players.side;
    app.table.open(app.match.game(), null);
    this.#show(first);
  }

  get shown(): JudgedTurn {
    return this.#shown;
  }

  nameOf(side: Side): string | undefined {
    return nameOf(this.#app.words, this.#app.match.notes.players, side);
  }

  react(): void {}

  controls(): Controls {
    const [app, shown] = [this.#app, this.#shown];
    const { words } = app;
    const index = this.#turns.findIndex(({ game, turn }) => game === shown.game && turn === shown.turn);
    const goTo = (turn: JudgedTurn | undefined): (() => void) | false =>
      turn ? () => app.act(() => this.#show(turn)) : false;
    const { opponent } = app.match.notes.players;
    const isPersons = ({ side }: JudgedTurn): boolean => opponent === "human" || side === this.viewer;
    const again = (): void => app.turnTo(() => new Play(app, app.table.retry(shown.game, shown.turn)));
    return {
      headline: shown.text ? ltr(shown.text) : words.pass,
      aside: `${this.nameOf(shown.side) ?? words.you} · ${roll(shown.dice)}`,
      detail: describe(words, shown),
      isWarning: Boolean(shown.verdict.mark),
      extra: this.#graphOf(shown),
      buttons: {
        previous: [words.previousMove, goTo(this.#turns[index - 1]), "back"],
        forward: [words.nextMove, goTo(this.#turns[index + 1]), "forward"],
        error: [
          words.nextError,
          goTo(this.#turns.slice(index + 1).find((turn) => turn.verdict.mark && isPersons(turn))),
        ],
        next: [words.fromHere, again],
      },
    };
  }

  close(): void {}

  #show(shown: JudgedTurn): void {
    const { game, turn, text, verdict } = shown;
    this.#shown = shown;
    this.#app.table.show(game, turn, verdict.mark ? [verdict.best.text, text] : [text]);
    this.#app.panel.announce(`${roll(shown.dice)}: ${text}. ${describe(this.#app.words, shown)}`);
  }

  #graphOf({ game, turn }: JudgedTurn): HTMLElement {
    const app = this.#app;
    const { words } = app;
    if (this.#graph?.words !== words || this.#graph.game !== game) {
      const turns = this.#turns.filter((each) => each.game === game);
      const label = words.graph(this.nameOf(this.viewer) ?? words.you);
      const pick = (): void => app.act(() => this.#show(turns[slider.valueAsNumber] ?? this.#shown));
      const slider = h("input", { type: "range", max: turns.length - 1, "aria-label": label, oninput: pick });
      const element = h(
        "div",
        { class: "banner" },
        h("div", { class: "scrubber" }, chanceGraph(turns, this.viewer, label), slider),
        iconButton("close", words.backToMatch, () => app.returnToMatch()),
      );
      this.#graph = { words, game, element, point: (turn) => (slider.valueAsNumber = turn) };
    }
    this.#graph.point(turn);
    return this.#graph.element;
  }
}

function describe(words: Words, { text, verdict: { mark, isForced, loss, best } }: JudgedTurn): string {
  if (!mark) return isForced ? words.forced : best.text === text || !loss ? words.bestMove : words.closeEnough;
  const reason = best.reason ? words.comma + words.which(words.reason(best.reason)) : "";
  return `${words.marks[mark]} ${ltr(`(−${loss.toFixed(2)})`)}. ${words.better}: ${ltr(best.text)}${reason}.`;
}
