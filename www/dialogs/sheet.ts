// The score sheet, and each game's moves.

import type { Sheet } from "#wasm";
import { type Child, h } from "../element/dom.js";
import { SIDES } from "../engine/sides.js";
import type { Turn } from "../engine/types.js";
import { ltr, roll } from "../strings/format.js";
import type { Dialog } from "./dialogs.js";
import { grid } from "./widgets.js";

export const sheet: Dialog = ({ words, table, activity }) => {
  const [sheets, { score, matchTo }] = [table.sheets(), table.state()];
  const head = ["", ...SIDES.map((side) => activity.nameOf(side) ?? words.you)];
  const results = sheets.flatMap(({ result }, game) =>
    result
      ? [
          [
            words.gameNumber(game + 1),
            ...SIDES.map((side) => (result.winner === side ? ltr(`+${result.points}`) : "–")),
          ],
        ]
      : [],
  );
  const entry = (turn: Turn | undefined): Child =>
    turn && h("span", {}, h("b", {}, roll(turn.dice)), " ", turn.text ? ltr(turn.text) : words.pass);
  const moves = ({ turns }: Sheet): Child => {
    const cells = turns[0]?.side === "black" ? [undefined, ...turns] : turns;
    const rows = Array.from({ length: Math.ceil(cells.length / 2) }, (_, row) => [
      String(row + 1),
      entry(cells[2 * row]),
      entry(cells[2 * row + 1]),
    ]);
    return rows.length ? grid(head, rows) : h("p", {}, words.noMoves);
  };
  const games = sheets.map((each, game) =>
    h("details", { open: game === sheets.length - 1 }, h("summary", {}, words.gameNumber(game + 1)), moves(each)),
  );
  return {
    kind: "sheet",
    title: words.sheet,
    body: [
      h("h3", {}, words.length(matchTo)),
      grid(head, [...results, [words.score, ...SIDES.map((side) => h("b", {}, String(score[side])))]]),
      ...games.reverse(),
    ],
  };
};
