// The end of a game or of the match.

import type { Play } from "../activities/play.js";
import { startReview } from "../activities/review.js";
import type { App } from "../element/app.js";
import { button, h } from "../element/dom.js";
import { opposite } from "../engine/sides.js";
import type { Side, State } from "../engine/types.js";
import type { Dialog } from "./dialogs.js";
import { checker } from "./widgets.js";

export function endingTitle({ words, activity }: App, { result, phase, matchTo }: State): string {
  if (!result?.winner) return words.voidGame;
  return (phase === "match-over" && matchTo > 1 ? words.winsMatch : words.winsGame)(activity.nameOf(result.winner));
}

export function ending(play: Play): Dialog {
  return (app) => {
    const { words, table } = app;
    const state = table.state();
    const seat = (side: Side): HTMLElement =>
      h(
        "p",
        { class: side === state.result?.winner ? "winner" : "" },
        checker(side),
        h("b", {}, String(state.score[side])),
        play.nameOf(side) ?? words.you,
      );
    return {
      kind: "ending",
      title: endingTitle(app, state),
      body: [
        h(
          "div",
          { class: "scores" },
          seat(play.viewer),
          h("span", {}, words.length(state.matchTo)),
          seat(opposite(play.viewer)),
        ),
        h("p", {}, words.endings[table.view().ending ?? "single"](state.result?.points ?? 0)),
      ],
      footer: [
        !play.isPractice && state.lastMove && button(words.review, () => startReview(app), { name: "review" }),
        button(...play.onward(), { class: "primary", name: "onward", "data-first": true }),
      ],
    };
  };
}
