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

/** Beside a deeper analysis, GNU Backgammon's own usual one is the peer. */
const USUAL_PLIES = 2;

/** @param {{ folder: string, plies: number }} options */
export default async function run({ folder, plies }) {
  await init();
  const [bot, gnubg] = [await Bot.load(), new Gnubg()];
  const losses = [];
  for (const name of readdirSync(folder).filter((name) => /\.(mat|txt)$/i.test(name))) {
    const { game, warnings } = Game.fromMat(readFileSync(join(folder, name), "utf8"));
    if (warnings.length) continue;
    // Through our export, so that both judge the same plays whatever the file's dialect.
    const [ours, reference] = [bot.review(game), await gnubg.lossesIn(game.toMat(), plies)];
    const peer = plies > USUAL_PLIES ? await gnubg.lossesIn(game.toMat(), USUAL_PLIES) : reference;
    const both = PLAYERS.map(([side, player]) => ({
      ours: ours[side].loss,
      peer: peer[player],
      reference: reference[player],
    }));
    const figures = both.map(
      ({ ours, peer, reference }) => `${ours.toFixed(3)} (${peer.toFixed(3)}, ${reference.toFixed(3)})`,
    );
    console.log(`  ${name}: ${figures.join(", ")}`);
    losses.push(...both);
  }
  gnubg.close();
  console.log(`Each player's whole loss, beside GNU Backgammon's at ${plies}-ply`);
  report(
    "ours",
    losses.map(({ ours, reference }) => [ours, reference]),
  );
  if (plies > USUAL_PLIES)
    report(
      `its ${USUAL_PLIES}-ply`,
      losses.map(({ peer, reference }) => [peer, reference]),
    );
}

/** @param {string} name @param {[loss: number, reference: number][]} losses */
function report(name, losses) {
  const counted = losses.filter(([, reference]) => reference >= LEAST_LOSS);
  const gap = (100 * sum(counted.map(([loss, reference]) => Math.abs(loss / reference - 1)))) / counted.length;
  const ratio = sum(losses.map(([loss]) => loss)) / sum(losses.map(([, reference]) => reference));
  console.log(`  ${name}: ratio ${ratio.toFixed(3)} in all, for ${losses.length} players`);
  console.log(`  ${name}: mean gap ${gap.toFixed(1)}%, for the ${counted.length} who lost ${LEAST_LOSS} or more`);
}
