// Reviews the match files of a folder, and has GNU Backgammon analyse the same files, cube and all.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import init, { Bot, Game } from "../../../dist/engine.js";
import { Gnubg } from "../gnubg.js";

const PLAYERS = /** @type {const} */ ([
  ["white", "X"],
  ["black", "O"],
]);
/** Below this, one doubtful move would swing the ratio. */
const LEAST_LOSS = 0.2;

/** @param {number[]} values */
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** @param {{ folder: string, plies: number }} options */
export default async function run({ folder, plies }) {
  await init();
  const [bot, gnubg] = [await Bot.load(), new Gnubg()];
  const losses = [];
  for (const name of readdirSync(folder).filter((name) => /\.(mat|txt)$/i.test(name))) {
    const { game, warnings } = Game.fromMat(readFileSync(join(folder, name), "utf8"));
    if (warnings.length) continue;
    // Through our export, so that both judge the same plays whatever the file's dialect.
    const [ours, theirs] = [bot.review(game), await gnubg.lossesIn(game.toMat(), plies)];
    const both = PLAYERS.map(([side, player]) => ({ ours: ours[side].loss, theirs: theirs[player] }));
    console.log(`  ${name}: ${both.map(({ ours, theirs }) => `${ours.toFixed(3)} (${theirs.toFixed(3)})`).join(", ")}`);
    losses.push(...both);
  }
  gnubg.close();
  const gaps = losses
    .filter(({ theirs }) => theirs >= LEAST_LOSS)
    .map(({ ours, theirs }) => Math.abs(ours / theirs - 1));
  const ratio = sum(losses.map(({ ours }) => ours)) / sum(losses.map(({ theirs }) => theirs));
  console.log(`Each player's whole loss, beside GNU Backgammon's at ${plies}-ply`);
  console.log(`  in all, for ${losses.length} players: ratio ${ratio.toFixed(3)}`);
  console.log(
    `  mean gap, for the ${gaps.length} who lost ${LEAST_LOSS} or more: ${((100 * sum(gaps)) / gaps.length).toFixed(1)}%`,
  );
}
