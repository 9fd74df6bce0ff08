// The evidence about the match's dice.

import type { Fairness, Tally } from "#wasm";
import type { App } from "../element/app.js";
import { type Child, h } from "../element/dom.js";
import { SIDES } from "../engine/sides.js";
import { ltr, roll } from "../strings/format.js";
import type { Dialog } from "./dialogs.js";
import { copyable, grid } from "./widgets.js";

export const fairDice: Dialog = (app) => {
  const { words, table, activity } = app;
  const [{ commitment, seed }, { tallies, isManual, proof }] = [table.state(), table.fairness()];
  const line = (label: string, cell: (tally: Tally) => Child): Child[] => [
    label,
    ...SIDES.map((side) => cell(tallies[side])),
  ];
  const against = (seen: number, expected: number): Child =>
    h("span", {}, h("b", {}, String(seen)), " ", h("small", {}, words.expected(expected.toFixed(1))));
  const counts = grid(
    ["", ...SIDES.map((side) => activity.nameOf(side) ?? words.you)],
    [
      line(words.rolls, ({ rolls }) => String(rolls)),
      line(words.doubles, ({ doubles, expectedDoubles }) => against(doubles, expectedDoubles)),
      line(words.usualRange, ({ usualDoubles }) => ltr(usualDoubles.join("–"))),
      ...[1, 2, 3, 4, 5, 6].map((pips) =>
        line(words.face(pips), ({ faces, expectedFace }) => against(faces[pips - 1] ?? 0, expectedFace)),
      ),
    ],
  );
  return {
    kind: "fair-dice",
    title: words.fairDice,
    body: [
      h("p", {}, isManual ? words.manualDice : words.fairProves),
      copyable(app, "commitment", words.commitment, commitment),
      ...(seed && proof ? revealed(app, seed, proof) : [h("p", { class: "quiet" }, words.seedLater)]),
      counts,
      h("p", { class: "quiet" }, words.usualMeans),
      h("p", {}, words.fairLimits),
    ],
  };
};

function revealed(app: App, seed: string, { throws, command }: NonNullable<Fairness["proof"]>): Child[] {
  const { words } = app;
  const items = throws.map(({ dice, matches }) => h("li", {}, `${roll(dice)} ${matches ? "✓" : "✗"}`));
  return [
    copyable(app, "seed", words.seed, seed),
    h(
      "p",
      { class: "verdict" },
      throws.every(({ matches }) => matches) ? words.allMatch(throws.length) : words.someDiffer,
    ),
    h("details", {}, h("summary", {}, words.everyThrow), h("ol", { class: "throws" }, ...items)),
    copyable(app, "command", words.command, command),
  ];
}
