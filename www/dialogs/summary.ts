// The review's progress, and then what it found.

import { rate, type Rating } from "#wasm";
import { replayFrom } from "../activities/review.js";
import type { JudgedTurn } from "../activities/study.js";
import { button, h } from "../element/dom.js";
import { opposite } from "../engine/sides.js";
import type { Side } from "../engine/types.js";
import { ltr, roll, signed } from "../strings/format.js";
import { chanceGraph } from "../table/graph.js";
import type { Dialog } from "./dialogs.js";
import { choices, grid } from "./widgets.js";

const WHOLE_MATCH = -1;
const SIGNS = { doubtful: "?!", bad: "?", "very-bad": "??" };

/** Runs the review for as long as it is open. */
export function progress(onDone: () => void): Dialog {
  const bar = h("progress", { value: 0 });
  let state: "new" | "running" | "failed" = "new";
  return ({ words, match, dialogs }, closed) => {
    const become = (next: typeof state): void => {
      state = next;
      if (!closed.aborted) dialogs.redraw();
    };
    if (state === "new") {
      state = "running";
      match
        .review(closed, (share) => (bar.value = share))
        .then(
          () => closed.aborted || onDone(),
          () => become("failed"),
        );
    }
    bar.setAttribute("aria-label", words.reviewing);
    const hasFailed = state === "failed";
    return {
      kind: "progress",
      title: words.review,
      body: [h("p", { role: "status" }, hasFailed ? words.netFailed : words.reviewing), bar],
      footer: [
        button(words.cancel, () => dialogs.back(), { name: "cancel" }),
        hasFailed && button(words.retry, () => become("new"), { class: "primary" }),
      ],
    };
  };
}

export function summary(): Dialog {
  let picked: number | undefined;
  return (app) => {
    const { words, match, activity, dialogs } = app;
    const games = [...new Set(match.study.turns.map((turn) => turn.game))];
    const shown = (picked ??= games.at(-1) ?? 0);
    const turns = match.study.turns.filter((turn) => shown === WHOLE_MATCH || turn.game === shown);
    const sides = [activity.viewer, opposite(activity.viewer)];
    const name = (side: Side): string => activity.nameOf(side) ?? words.you;
    const ratings = sides.map((side) => rate(turns.filter((turn) => turn.side === side).map((turn) => turn.verdict)));
    const line = (label: string, figure: (rating: Rating) => string): string[] => [label, ...ratings.map(figure)];
    const error = (turn: JudgedTurn): HTMLElement | false => {
      const { side, dice, text, verdict } = turn;
      return (
        verdict.mark !== null &&
        h(
          "button",
          { type: "button", class: `row slip ${verdict.mark}`, onclick: () => replayFrom(app, turn) },
          h("b", { dir: "ltr", role: "img", "aria-label": words.marks[verdict.mark] }, SIGNS[verdict.mark]),
          h(
            "span",
            {},
            `${name(side)} · ${roll(dice)} · ${ltr(text)}`,
            h("small", {}, `${words.better}: ${ltr(verdict.best.text)}`),
          ),
          h("small", {}, signed(-verdict.loss)),
        )
      );
    };
    const scopes = games.map((game): [number, string] => [game, String(game + 1)]);
    const pick = (game: number): void => {
      picked = game;
      dialogs.redraw();
    };
    const [first, graph] = [turns[0], words.graph(name(activity.viewer))];
    return {
      kind: "summary",
      title: words.review,
      body: [
        games.length > 1 &&
          choices("scope", words.gameOfMatch, [...scopes, [WHOLE_MATCH, words.wholeMatch]], shown, pick),
        h("h3", {}, graph),
        chanceGraph(turns, activity.viewer, graph),
        grid(
          ["", ...sides.map(name)],
          [
            line(words.skill, ({ pr }) => pr?.toFixed(1) ?? "–"),
            line(words.luck, ({ luck }) => signed(luck)),
            line(words.errors, ({ errors }) => String(errors)),
          ],
        ),
        h("p", { class: "quiet" }, words.ratingsMean),
        h("div", { class: "slips" }, ...turns.map(error)),
      ],
      footer: [
        first &&
          button(words.stepThrough, () => replayFrom(app, first), {
            class: "primary",
            name: "replay",
            "data-first": true,
          }),
      ],
    };
  };
}
