// Loads a long match and one ten times as long, each in a wasm of its own, so that its memory can be read.

import { mock } from "node:test";
import init, { Game } from "../../../dist/engine.js";

/** About a match of Tawla 31, which is the longest that the page offers. */
const LONG_MATCH_TURNS = 1_000;

/** @param {"shesh-besh" | "tawla-31"} variant @param {number} turns */
function played(variant, turns) {
  const game = new Game({ variant, triple: variant === "shesh-besh", matchTo: 0, seed: "long" });
  for (let turn = 0; turn < turns; turn++) {
    if (game.state().result) game.nextGame();
    game.roll();
    const moves = game.legalMoves();
    game.apply(moves[turn % moves.length]);
  }
  return game;
}

/** @param {() => void} action */
function leastTime(action) {
  const times = Array.from({ length: 15 }, () => {
    const began = performance.now();
    action();
    return performance.now() - began;
  });
  return Math.min(...times).toFixed(1);
}

export default async function run() {
  await init();
  const instantiate = mock.method(WebAssembly, "instantiate");
  console.log("Loading a save");
  for (const turns of [LONG_MATCH_TURNS, 10 * LONG_MATCH_TURNS]) {
    const [save, engine] = [played("tawla-31", turns).save(), await import(`../../../dist/engine.js?${turns}`)];
    await engine.default();
    const instance = /** @type {WebAssembly.Instance} */ (await instantiate.mock.calls.at(-1)?.result);
    const bytes = () => /** @type {WebAssembly.Memory} */ (instance.exports.memory).buffer.byteLength;
    const empty = bytes();
    const time = leastTime(() => engine.Game.load(save).free());
    console.log(
      `  ${turns} turns, ${(save.length / 1e3).toFixed(0)} KB: ${time} ms, ${((bytes() - empty) / 1e6).toFixed(2)} MB`,
    );
  }
  instantiate.mock.restore();
  console.log("Reading a .mat file");
  for (const turns of [LONG_MATCH_TURNS, 10 * LONG_MATCH_TURNS, 100 * LONG_MATCH_TURNS]) {
    const text = played("shesh-besh", turns).toMat();
    const time = leastTime(() => Game.fromMat(text).game.free());
    console.log(`  ${turns} turns, ${(text.length / 1e3).toFixed(0)} KB: ${time} ms`);
  }
}
